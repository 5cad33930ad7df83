"""What a driver steers by. Each stands beside a main road."""

from typing import Final

from gta.builder.blocks import STREET, Blocks
from gta.builder.numbers import Item
from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST, Place
from gta.builder.site import Area, Site
from gta.builder.structures import TURNS, cube, fence, hang, lay, lay_quarters
from gta.builder.tiles import STATUE_LENGTH, WHEEL_PARTS, Facade, Surface

# The middle of each.
GASHOLDERS: Final = ((163, 153), (169, 153), (163, 160))


def plan_landmarks(site: Site) -> None:
    _clock_tower(site)
    _statue(site)
    _gasworks(site)
    site.later(_wheel, Area(105, 170, 106, 171))


def _clock_tower(site: Site) -> None:
    tower = Area(91, 89, 92, 90)
    site.open_lot(Area(89, 89, 96, 90), Surface.SETTS)
    site.build(tower, 1, Facade.STONE, Surface.COPPER)
    site.later(cube, tower, "prop.clock", "copper.plain", 0, ROOF)
    site.later(lay_quarters, tower.west, tower.north, "dial", ROOF)
    site.later(lay, Area(tower.east, tower.north, tower.east, tower.north), "quarter.hands", 1, ROOF)


def _statue(site: Site) -> None:
    west, y = 161, 127
    site.open_lot(Area(161, 122, 164, 128), Surface.GRANITE)
    for part in range(STATUE_LENGTH):
        site.later(cube, Area(west + part, y, west + part, y), "stone.blank", f"statue.{part}")
    site.later(lay, Area(west, y + 1, west + STATUE_LENGTH - 1, y + 1), "prop.flowers")
    site.later(lay_quarters, 162, 123, "fountain")


def _gasworks(site: Site) -> None:
    """The way between the holders cuts the corner from one street to the other."""
    site.open_lot(Area(161, 151, 172, 162), Surface.YARD)
    for x, y in GASHOLDERS:
        site.later(_gasholder, x, y)
    site.later(lay, Area(166, 151, 166, 162), "prop.lane", 1)
    site.later(lay, Area(161, 156, 165, 156), "prop.lane")
    site.later(fence, Area(172, 153, 172, 162), EAST, "railing")
    for drum in ((171.6, 161.5), (172, 161.9), (171.4, 162)):
        site.put(Item.OIL_DRUM, *drum)


def _gasholder(blocks: Blocks, x: int, y: int) -> None:
    cube(blocks, Area(x, y, x, y).grown(), "prop.gasholder", "gasholder.middle")
    for face, turns in TURNS.items():
        for part, at in (("edge", Place(x, y, face).ahead(1)), ("corner", Place(x, y, face).ahead(1, -1))):
            lay(blocks, Area(at.x, at.y, at.x, at.y), f"gasholder.{part}", turns, STREET)


def _wheel(blocks: Blocks, hub: Area) -> None:
    """It lies flat, four blocks across, and cars pass under its rim."""
    cube(blocks, hub, "prop.canvas", "prop.deck")
    for corner in (
        Place(hub.west, hub.north, NORTH), Place(hub.east, hub.north, EAST),
        Place(hub.east, hub.south, SOUTH), Place(hub.west, hub.south, WEST),
    ):  # fmt: skip
        cells = corner.ahead(1, -1), corner.ahead(1), corner.ahead(0, -1), corner
        for part, at in zip(WHEEL_PARTS, cells, strict=True):
            hang(blocks, at.x, at.y, part, TURNS[corner.face], ROOF)
