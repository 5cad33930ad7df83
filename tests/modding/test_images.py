import zlib
from io import BytesIO

import numpy as np
import png as pypng
import pytest
from PIL import Image

from gta.formats.errors import DataError
from gta.modding.images import read_png
from gta.modding.sources import Source
from tests.modding.exporting import png

NOISE = Image.fromarray(np.random.default_rng(1).integers(0, 256, (9, 11, 4), np.uint8))


def interlaced():
    stream = BytesIO()
    rows = np.asarray(NOISE).astype(int).reshape(9, -1) * 257
    pypng.Writer(11, 9, greyscale=False, alpha=True, bitdepth=16, interlace=True).write(stream, rows.tolist())
    return stream.getvalue()


KINDS = {
    **{mode: png(NOISE.convert(mode)) for mode in ("RGBA", "RGB", "LA", "L", "1", "P")},
    "16 colours": png(NOISE.convert("RGB").quantize(16), bits=4, transparency=3),
    "a clear colour": png(NOISE.convert("RGB"), transparency=NOISE.getpixel((2, 3))[:3]),
    "a clear grey": png(NOISE.convert("L"), transparency=NOISE.convert("L").getpixel((2, 3))),
    "16 bits, interlaced": interlaced(),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_png_reads_as_in_pillow(kind):
    with Image.open(BytesIO(KINDS[kind])) as image:
        assert np.array_equal(read_png(Source("a.png", KINDS[kind]), 11, 9), np.asarray(image.convert("RGBA")))


def test_a_small_png_that_inflates_without_end_is_not_decoded(monkeypatch):
    chunks = [
        (kind, zlib.compress(bytes(1 << 20)) if kind == b"IDAT" else body)
        for kind, body in pypng.Reader(bytes=KINDS["L"]).chunks()
    ]
    stream = BytesIO()
    pypng.write_chunks(stream, chunks)
    monkeypatch.setattr(pypng.Reader, "read", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(DataError, match="damaged"):
        read_png(Source("a.png", stream.getvalue()), 11, 9)
