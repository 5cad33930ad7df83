"""The mod that `gta new` writes."""

from importlib.resources import files

from gta.formats.style import Style
from gta.modding.starter.pictures import tileset_png
from gta.modding.starter.tiled_files import project, tileset
from gta.modding.starter.town import herring_bay
from gta.modding.tiled.tileset import TILESET_NAME


def starter_files(style: Style) -> dict[str, bytes]:
    """The tileset is drawn with `style`, which is Freeport's."""
    return {
        "city.tmx": herring_bay().tmx(),
        "city.tiled-project": project(),
        f"{TILESET_NAME}.tsx": tileset(),
        f"{TILESET_NAME}.png": tileset_png(style),
        **{name: files(__name__).joinpath(name).read_bytes() for name in ("jobs.mission", "english.json")},
    }
