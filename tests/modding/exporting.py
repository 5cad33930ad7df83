"""Ordinary files, as `gta export` and as people make them."""

import json
import wave
from io import BytesIO

import numpy as np
from PIL import Image

from gta.cli.exports import converted
from gta.formats.citymap import CityMap
from gta.formats.files import kind_of, read_file
from gta.modding.maps import export_map


def exported(files, *names):
    """Without a map's view from above, which is slow to draw."""
    ordinary = {}
    for name in names or files:
        if kind_of(name) not in (None, "movie"):
            stem, content = name.rpartition(".")[0].lower(), read_file(name, files)
            is_map = isinstance(content, CityMap)
            ordinary.update(
                export_map(stem, files[name], content) if is_map else converted(stem, name, files, content)
            )
    return ordinary


def typed(content):
    return json.dumps(content).encode()


def png(picture, **options):
    stream = BytesIO()
    (Image.fromarray(picture) if isinstance(picture, np.ndarray) else picture).save(stream, "PNG", **options)
    return stream.getvalue()


def filled(width, height, colour):
    return png(Image.new("RGBA", (width, height), colour))


def painted(data, colour, *places):
    with Image.open(BytesIO(data)) as image:
        for place in places:
            image.putpixel(place, colour)
        return png(image)


def wav(samples, rate, width, channels=1):
    stream = BytesIO()
    with wave.open(stream, "wb") as writer:
        writer.setparams((channels, width, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return stream.getvalue()
