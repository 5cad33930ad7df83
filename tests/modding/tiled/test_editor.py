"""Files that Tiled itself has saved."""

import pytest

from gta.formats.errors import DataError
from gta.modding.packing import pack
from tests.cli.running import gta
from tests.modding.tiled.editor import save_in_tiled

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    assert gta("new", folder).error is None
    return folder


@pytest.fixture(scope="module")
def original(starter, freeport):
    return pack({"city.tmx": (starter / "city.tmx").read_bytes()}, freeport)


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
@pytest.mark.parametrize(
    ("layer_format", "word"),
    [("CSV", b"0,"), ("Base64", b"base64"), ("Base64Gzip", b"gzip"), ("Base64Zlib", b"zlib")],
)
def test_each_format_gives_the_same_city(starter, original, freeport, suffix, layer_format, word):
    saved = save_in_tiled(starter / "city.tmx", starter / f"saved.{suffix}", layer_format)
    assert word in saved
    assert b"tiledversion" in saved
    assert pack({f"city.{suffix}": saved}, freeport) == original


@pytest.mark.parametrize("option", ["--embed-tilesets", "--resolve-types-and-properties", "--minimize"])
def test_each_way_to_export_gives_the_same_city(starter, original, freeport, option):
    saved = save_in_tiled(starter / "city.tmx", starter / "saved.tmx", options=[option])
    assert pack({"city.tmx": saved}, freeport) == original


@pytest.mark.parametrize(("layer_format", "word"), [("XML", "XML"), ("Base64Zstandard", "zstd")])
def test_another_format_is_refused_with_the_cure(starter, freeport, layer_format, word):
    saved = save_in_tiled(starter / "city.tmx", starter / "saved.tmx", layer_format)
    with pytest.raises(DataError, match=f'layer "Ground" is stored as {word}.* set Tile Layer Format to CSV'):
        pack({"city.tmx": saved}, freeport)


def test_a_mistake_is_named_where_tiled_has_it(starter, freeport):
    saved = save_in_tiled(
        starter / "city.tmx", starter / "saved.tmx", insert=[("Things", "phone", 32, 14, "wet", {})]
    )
    with pytest.raises(DataError, match='layer "Things", at 32, 14: the phone "wet" is in the water'):
        pack({"city.tmx": saved}, freeport)
