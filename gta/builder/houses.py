"""Buildings with pitched roofs."""

from gta.builder.site import Area, Site
from gta.builder.structures import pitch
from gta.builder.tiles import Facade, Surface
from gta.sim.map.blocks import Face


def house(site: Site, area: Area, storeys: int, facade: Facade, covering: str, ridge: Face) -> None:
    site.build(area, storeys, facade, Surface.TAR)
    site.later(pitch, area, storeys, facade, covering, ridge)
