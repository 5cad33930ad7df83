"""The docks: quays, stacks of containers, a freighter, and the crane with its ferry."""

from typing import Final

from gta.builder.blocks import GROUND, STREET, Blocks
from gta.builder.houses import house
from gta.builder.numbers import Item, Model
from gta.builder.places import EAST, NORTH, WEST
from gta.builder.site import Area, Site
from gta.builder.structures import TURNS, cube, enclose, fence, hang, lay
from gta.builder.tiles import Facade, Surface
from gta.freeport.map.places import PLACES

FREIGHTER: Final = Area(154, 174, 157, 186)
COLOURS: Final = ("red", "blue", "yellow")
STACKS: Final = (
    Area(130, 177, 133, 178), Area(136, 177, 141, 178), Area(130, 181, 135, 182), Area(138, 181, 141, 182),
    Area(162, 168, 167, 169), Area(162, 172, 167, 174), Area(162, 181, 169, 182), Area(179, 181, 184, 182),
    Area(152, 167, 157, 167), Area(188, 181, 193, 183),
)  # fmt: skip


def plan_docks(site: Site) -> None:
    for quay in (Area(127, 167, 196, 184), Area(187, 159, 196, 166)):
        site.pave(quay, Surface.YARD)
    for basin in (Area(146, 172, 157, 184), Area(173, 167, 175, 184)):
        site.pave(basin, Surface.WATER)
    for stack in STACKS:
        _stack(site, stack)
    for shed in (Area(178, 168, 185, 173), Area(188, 168, 195, 173)):
        house(site, shed, 1, Facade.SHED, "tin", NORTH)
    site.later(_ferry)
    site.later(_ship, FREIGHTER)
    site.later(_bow, FREIGHTER)
    _stack(site, Area(155, 178, 156, 185))
    site.later(cube, Area(155, 175, 156, 176), "prop.cabin", "gravel.plain2")
    site.later(cube, Area(155, 175, 155, 175), "prop.beacon", "prop.chimney", 0, STREET - 1)
    for lane in (
        Area(128, 175, 144, 175),
        Area(128, 180, 144, 180),
        Area(130, 169, 161, 169),
        Area(177, 175, 195, 175),
    ):
        site.later(lay, lane, "prop.lane")
    for x, y in ((142.8, 172), (143.3, 172.4), (143, 173), (151, 170.7), (151.5, 170.9), (152.2, 170.8)):
        site.put(Item.PALLET if x < 150 else Item.OIL_DRUM, x, y)
    site.park(Model.LORRY, 129, 172, 0)
    site.park(Model.TANKER, 170, 169, 0)
    site.park(Model.BOAT, 149, 180, 0, GROUND)
    for x, y in ((143, 188), (160, 190), (119, 184), (125, 96), (92, 185), (174, 189)):
        site.put(Item.BUOY, x, y, 0, GROUND)
    site.clear[Area(133, 166, 150, 175).at] = site.clear[Area(127, 182, 129, 184).at] = True


def _stack(site: Site, area: Area) -> None:
    """Each container is two blocks long, and lies east to west."""
    site.clear[area.at] = True
    for x, y in area:
        if (x - area.west) % 2 == 0:
            for layer in range(STREET, STREET - site.chance.choice((1, 1, 2)), -1):
                name = f"box.{site.chance.choice(COLOURS)}"
                for half in (0, 1):
                    site.later(cube, Area(x + half, y, x + half, y), name, name, 2 * half, layer)


def _ship(blocks: Blocks, hull: Area) -> None:
    cube(blocks, hull, "prop.hull", "prop.deck", 0, GROUND)
    for face, turns in TURNS.items():
        lay(blocks, hull.side(face), "prop.gunwale", turns)
    enclose(blocks, hull, "railing")


def _bow(blocks: Blocks, hull: Area) -> None:
    """It points south, from a hull four blocks wide."""
    middle = Area(hull.west + 1, hull.south + 1, hull.east - 1, hull.south + 1)
    cube(blocks, middle, "prop.hull", "prop.deck", 0, GROUND)
    for row in (0, 1):
        hang(blocks, hull.west + row, hull.south + 1 + row, "prop.bow", 2, GROUND)
        hang(blocks, hull.east - row, hull.south + 1 + row, "prop.bow", 1, GROUND)


def _ferry(blocks: Blocks) -> None:
    crane = PLACES["crane"]
    _ship(blocks, Area(crane.x, crane.y, crane.x + 3, crane.y + 1))
    for y in range(crane.y - 3, crane.y + 2):
        hang(blocks, crane.x, y, "over.gantry")
    hang(blocks, crane.x, crane.y - 4, "over.cab")
    for face in (WEST, EAST):
        fence(blocks, Area(crane.x, crane.y - 4, crane.x, crane.y - 4), face, "leg")
