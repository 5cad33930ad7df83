import pytest

from gta.formats.errors import DataError
from gta.formats.font import read_font, write_font
from gta.formats.picture import read_picture

FONT = bytes([2, 2, 1, 7, 8, 2, 1, 2, 3, 4]) + bytes(range(256)) * 3


def test_a_font_is_glyphs_of_one_height_and_a_palette():
    font = read_font("A.FON", FONT)
    assert [glyph.tolist() for glyph in font.glyphs] == [[[7], [8]], [[1, 2], [3, 4]]]
    assert (font.height, font.palette[1].tolist()) == (2, [3, 4, 5])
    assert write_font(font) == FONT


def test_a_font_with_bytes_left_over_is_some_other_kind_of_font():
    with pytest.raises(DataError, match=r"A\.FON: not a GTA font"):
        read_font("A.FON", FONT + b"more")


def test_a_picture_takes_its_size_from_its_name():
    picture = read_picture("F_BMG.RAW", bytes(300) + b"\1\2\3" * 4900)
    assert picture.shape == (50, 100, 3)
    assert picture[:2, 0].tolist() == [[0, 0, 0], [1, 2, 3]]


@pytest.mark.parametrize(("name", "cause"), [("CUT0.RAW", "921600 bytes, not 3"), ("X.RAW", "size is unknown")])
def test_a_picture_of_another_size_is_refused(name, cause):
    with pytest.raises(DataError, match=f"^{name}: .*{cause}"):
        read_picture(name, b"rgb")
