"""Buildings with pitched roofs."""

from gta.builder.tiles import Facade, Surface
from gta.freeport.map.site import Area, Site
from gta.freeport.map.structures import pitch
from gta.sim.map.blocks import Face


def house(site: Site, area: Area, storeys: int, facade: Facade, covering: str, ridge: Face) -> None:
    site.build(area, storeys, facade, Surface.TAR)
    site.later(pitch, area, storeys, facade, covering, ridge)
