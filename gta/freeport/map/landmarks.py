"""What a driver steers by. Each stands beside a main road."""

from gta.builder.tiles import Facade, Surface
from gta.freeport.map.site import Area, Site


def plan_landmarks(site: Site) -> None:
    _clock_tower(site)
    _statue(site)
    _gasworks(site)


def _clock_tower(site: Site) -> None:
    site.open_lot(Area(89, 89, 96, 90), Surface.SETTS)
    site.build(Area(91, 89, 92, 90), 2, Facade.STONE, Surface.COPPER)


def _statue(site: Site) -> None:
    site.open_lot(Area(161, 122, 164, 128), Surface.GRANITE)
    site.build(Area(162, 126, 163, 127), 1, Facade.STONE, Surface.GRAVEL)


def _gasworks(site: Site) -> None:
    site.open_lot(Area(161, 151, 172, 162), Surface.YARD)
    for x, y in ((162, 152), (168, 152), (162, 159)):
        site.build(Area(x, y, x + 2, y + 2), 1, Facade.SHED, Surface.TAR)
