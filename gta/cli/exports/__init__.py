"""Game files as PNG, WAV and JSON."""

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import cast

import numpy as np
from PIL import Image

from gta.cli.exports.overview import overview
from gta.cli.output_folder import OutputFolder
from gta.cli.progress import progress_bar
from gta.formats.citymap import CityMap
from gta.formats.files import Content, read_file
from gta.formats.font import Font
from gta.formats.movie import Movie
from gta.formats.script import SCRIPT_NAME, Section
from gta.formats.style import Style, read_style, style_name
from gta.modding.banks import export_bank, write_wav
from gta.modding.fonts import export_font
from gta.modding.images import Pixels, write_png
from gta.modding.layouts import Exported
from gta.modding.maps import export_map
from gta.modding.scripts import export_script
from gta.modding.styles import export_style
from gta.modding.texts import export_text
from gta.platform import GameFiles
from gta_importer.entries import flat_name
from gta_importer.sources import files_at, game_name

FIRST_FRAME = "0001.png"


def export(file: Path, out: Path) -> tuple[Path, int]:
    """Gives the folder that was written to, and the number of files."""
    name, files = game_name(file), files_at(file)
    content = read_file(name, files)
    style = _style_beside(file, content.style) if isinstance(content, CityMap) else None
    source, stem = sha256(bytes(file.resolve())).hexdigest()[:16], file.stem.lower()
    folder = _folder_for_movie(out, stem, source) if isinstance(content, Movie) else OutputFolder(out)
    total = content.frame_count if isinstance(content, Movie) else None
    with progress_bar("Exporting") as show:
        names = folder.write(
            source, _counted(converted(stem, name, files, content, style), lambda done: show(done, total))
        )
    folder.remove_leftovers(source, names)
    return folder.path, len(names)


def _counted(files: Exported, tell: Callable[[int], object]) -> Exported:
    for done, file in enumerate(files):
        tell(done)
        yield file


def _folder_for_movie(out: Path, stem: str, source: str) -> OutputFolder:
    """Every movie's frames have the same names, so a folder holds only one movie's."""
    paths = chain([out, out / stem], (out / f"{stem}-{number}" for number in count(2)))
    return next(folder for folder in map(OutputFolder, paths) if folder.source_of(FIRST_FRAME) in (None, source))


def converted(stem: str, name: str, files: GameFiles, content: Content, style: Style | None = None) -> Exported:
    """The names and bytes for `content`, which was read from the file `name`. A map is drawn with `style`."""
    match content:
        case CityMap():
            yield f"{stem}.png", _png(overview(content, style))
            yield from export_map(stem, files[name], content)
        case Style():
            yield from export_style(stem, content)
        case Font():
            yield from export_font(stem, content)
        case Movie():
            if track := content.sound():
                yield f"{stem}.wav", write_wav(track)
            for number in range(1, content.frame_count + 1):
                pixels = np.frombuffer(content.next_picture(), np.uint8).reshape(content.height, content.width, 4)
                yield f"{number:04}.png", _png(pixels[:, :, :3])
        case np.ndarray():
            yield f"{stem}.png", write_png(content)
        case list():
            yield from export_bank(stem, content)
        case dict() if name == SCRIPT_NAME:
            yield from export_script(stem, files[name], cast("dict[int, Section]", content))
        case dict():
            yield from export_text(stem, files[name], cast("dict[str, str]", content))


def _style_beside(file: Path, number: int) -> Style | None:
    name = style_name(number)
    for path in sorted(file.parent.iterdir()):
        if flat_name(path.name) == name:
            return read_style(name, files_at(path)[name])
    return None


def _png(pixels: Pixels) -> bytes:
    """For what is only looked at. It is smaller than `write_png` makes it, and slower to pack."""
    stream = BytesIO()
    Image.fromarray(pixels).save(stream, "PNG", compress_level=3)
    return stream.getvalue()
