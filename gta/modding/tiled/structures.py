"""The painted bridges, ramps and railway."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from gta.builder.bridges import SIDES_OF, SLOPE, deck_of, flood, hump, truss
from gta.builder.grids import AROUND, Mask, neighbour, patches
from gta.builder.places import EAST, SOUTH, Place
from gta.builder.railway import corners_of, lay_track
from gta.builder.site import Area, Site, between, bounds
from gta.builder.structures import fence, ramp
from gta.builder.tiles import Surface
from gta.modding.tiled.drawing import NO_TILE, Coat, Drawing
from gta.modding.tiled.tileset import TILES, Bridge, Ramp
from gta.sim.map.blocks import Face

# In blocks. No furniture stands so far before or after a ramp.
RUN_UP: Final = 8
SHORTEST_LINE: Final = 20


def _rectangles(drawing: Drawing, coat: Coat, name: str, noun: str) -> Iterator[Area]:
    for patch in patches(coat.of(name)):
        area = bounds(patch)
        if len(patch) != area.width * area.height:
            raise drawing.tile_error(coat, *patch[0], f"a {noun} must be a rectangle")
        yield area


def lay_bridges(site: Site, drawing: Drawing) -> None:
    coat, surface = drawing.bridges, site.plan.surface
    drawing.refuse(coat, (coat.tiles != NO_TILE) & (site.plan.storeys > 0), "a bridge cannot go through a building")
    for name in [tile.name for tile in TILES if isinstance(tile, Bridge)]:
        for area in _rectangles(drawing, coat, name, "bridge"):
            way = _way_over(site, drawing, area)
            bank = surface[_beyond(area, Face(way.value ^ 1)).at]
            surface[area.at] = np.where(surface[area.at] == Surface.WATER, bank, surface[area.at])
            site.clear[area.at] = True
            if name != "humped":
                site.later(flood, area)
            if name == "truss":
                site.later(truss, area, way)
            elif name == "bridge":
                for face in SIDES_OF[way]:
                    site.later(fence, area, face, "parapet")
            elif (area.width if way is EAST else area.height) > 2 * SLOPE:
                site.later(hump, area, way)
                site.later(flood, deck_of(area, way))
            else:
                cause = f"a humped bridge must be at least {2 * SLOPE + 1} tiles long"
                raise drawing.tile_error(coat, area.west, area.north, cause)


def _beyond(area: Area, face: Face) -> Area:
    """The row or column that touches one of its sides."""
    side = area.side(face)
    return between(Place(side.west, side.north, face).ahead(1), Place(side.east, side.south, face).ahead(1))


def _way_over(site: Site, drawing: Drawing, area: Area) -> Face:
    """From land to land. If that is either way, it goes with the road, or else along its length."""
    plan, ways = site.plan, []
    for way, length in ((EAST, area.width), (SOUTH, area.height)):
        ends = [_beyond(area, face).at for face in (way, Face(way.value ^ 1))]
        if all((plan.surface[end] != Surface.WATER).all() and not plan.storeys[end].any() for end in ends):
            ways.append((all((plan.surface[end] == Surface.ROAD).any() for end in ends), length, way is EAST))
    if not ways:
        cause = "a bridge needs open ground along the whole of both its ends"
        raise drawing.tile_error(drawing.bridges, area.west, area.north, cause)
    return EAST if max(ways)[2] else SOUTH


def lay_ramps(site: Site, drawing: Drawing) -> None:
    coat, plan = drawing.ramps, site.plan
    ramps = coat.tiles != NO_TILE
    drawing.refuse(coat, ramps & (plan.storeys > 0), "a ramp cannot be in a building")
    drawing.refuse(coat, ramps & (drawing.bridges.tiles != NO_TILE), "a ramp cannot be on a bridge")
    drawing.refuse(coat, ramps & (plan.surface == Surface.ROAD), "a ramp cannot be on a road. Paint yard under it")
    site.pave(ramps & (plan.surface == Surface.WATER), Surface.YARD)
    for tile in [each for each in TILES if isinstance(each, Ramp)]:
        for area in _rectangles(drawing, coat, tile.name, "ramp"):
            if (area.width if tile.rising in SIDES_OF[SOUTH] else area.height) != SLOPE:
                cause = f"a ramp must be {SLOPE} tiles long, the way that its arrow points"
                raise drawing.tile_error(coat, area.west, area.north, cause)
            site.later(ramp, area, tile.rising, "prop.ramp", "prop.ramp")
            for corner in (Place(x, y, tile.rising) for x, y in area):
                site.clear[between(corner.ahead(-RUN_UP, -1), corner.ahead(RUN_UP, 1)).at] = True


def lay_railway(site: Site, drawing: Drawing, stops: Mask) -> None:
    """`stops` has the track at each station."""
    coat, track = drawing.railway, drawing.railway.of("railway")
    links = np.sum([neighbour(track, dx, dy) for dx, dy in AROUND], axis=0)
    drawing.refuse(coat, track & (links > 2), "a railway is one tile wide, and cannot branch or cross")
    in_the_way = (site.plan.storeys > 0) | drawing.bridges.of("truss") | drawing.bridges.of("humped")
    in_the_way |= drawing.ramps.tiles != NO_TILE
    drawing.refuse(coat, track & in_the_way, "a railway cannot pass a building, a ramp or a tall bridge")
    curved = np.zeros_like(track)
    for corner in corners_of(track):
        arms = [corner.ahead(-1), corner.ahead(0, 1)]
        if any(curved[at.y, at.x] or links[at.y, at.x] < 2 for at in [corner, *arms]):
            raise drawing.tile_error(coat, corner.x, corner.y, "a bend needs two straight tiles on each side")
        inside = corner.ahead(-1, 1)
        if in_the_way[inside.y, inside.x]:
            raise drawing.tile_error(coat, corner.x, corner.y, "a bend needs open ground on its inside")
        for at in [corner, *arms]:
            curved[at.y, at.x] = True
    for line in patches(track):
        if len(line) < SHORTEST_LINE:
            raise drawing.tile_error(coat, *line[0], f"a railway must be at least {SHORTEST_LINE} tiles long")
        has_ends = any(links[y, x] < 2 for x, y in line)
        if sum(stops[y, x] for x, y in line) < 1 + has_ends:
            cause = "a railway with ends needs two stations" if has_ends else "a loop of railway needs a station"
            raise drawing.tile_error(coat, *line[0], cause)
    site.later(lay_track, track)
