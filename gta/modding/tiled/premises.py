"""The objects that bring their own buildings: shops, garages, services, landmarks and stations."""

from typing import Final

import numpy as np

from gta.builder.grids import Mask, grown
from gta.builder.places import ROOF, Place
from gta.builder.premises import BUILDINGS, build_lock_up, build_premises, lock_up_walls, premises_walls
from gta.builder.railway import HALF_PLATFORM, build_station, platform_of, stairs_of
from gta.builder.site import Area, Site, between
from gta.builder.structures import TURNS
from gta.builder.tiles import Surface
from gta.modding.tiled.drawing import NO_TILE, Drawing, Thing
from gta.modding.tiled.tileset import SERVICES

LOCK_UP_SIGNS: Final = {"spray_shop": "RESPRAY", "bomb_shop": "BOMBS", "garage": ""}
PREMISES: Final = (*LOCK_UP_SIGNS, *SERVICES, "landmark", "station")
# In blocks, from the object to its road.
FURTHEST_ROAD: Final = 4
OBSTACLES: Final = "road, water, bridge, ramp, railway or other object's building"


class Premises:
    """`stops` has the track at each station."""

    def __init__(self, site: Site, drawing: Drawing) -> None:
        self._site, self._drawing = site, drawing
        self._taken = np.isin(site.plan.surface, (Surface.ROAD, Surface.WATER))
        for coat in (drawing.bridges, drawing.ramps, drawing.railway):
            self._taken |= coat.tiles != NO_TILE
        self.stops: Mask = np.zeros_like(self._taken)

    def build(self, thing: Thing) -> Place:
        """Returns the place that its name stands for."""
        if thing.kind == "station":
            return self._station(thing)
        fronts = self._fronts(thing)
        if thing.kind in LOCK_UP_SIGNS:
            doors = [front.ahead(1).turned() for front in fronts]
            door = self._claim(thing, {door: lock_up_walls(door) for door in doors})
            build_lock_up(self._site, door, LOCK_UP_SIGNS[thing.kind])
            return door
        kind = thing.kind if thing.kind in SERVICES else list(BUILDINGS)[thing.values["building"]]
        front = self._claim(thing, {front: premises_walls(front, kind) for front in fronts})
        build_premises(self._site, front, kind)
        return front

    def _fronts(self, thing: Thing) -> list[Place]:
        """Its block, looking away from each road that it can see. The nearest road is first."""
        plan, block = self._site.plan, thing.block
        fronts = []
        for reach in range(1, FURTHEST_ROAD + 1):
            for front in (Place(block.x, block.y, face) for face in TURNS):
                road = front.ahead(-reach)
                in_view = not plan.storeys[between(front, road).at].any()
                if in_view and plan.surface[road.y, road.x] == Surface.ROAD:
                    fronts.append(front)
        if not fronts or plan.surface[block.y, block.x] in (Surface.ROAD, Surface.WATER):
            raise self._drawing.thing_error(thing, "goes on the pavement beside a road. It is built behind that")
        return fronts

    def _claim(self, thing: Thing, choices: dict[Place, Area]) -> Place:
        for place, area in choices.items():
            if not self._taken[area.at].any():
                self._taken[area.at] = self._taken[thing.block.y, thing.block.x] = True
                return place
        area = next(iter(choices.values()))
        cause = f"needs {area.width} by {area.height} tiles behind it, with no {OBSTACLES}"
        raise self._drawing.thing_error(thing, cause)

    def _station(self, thing: Thing) -> Place:
        site, track = self._site, self._drawing.railway.of("railway")
        for middle in (Place(thing.block.x, thing.block.y, face, ROOF) for face in TURNS):
            if track[between(middle.ahead(1, -HALF_PLATFORM), middle.ahead(1, HALF_PLATFORM)).at].all():
                break
        else:
            cause = f"goes beside the middle of {2 * HALF_PLATFORM + 1} tiles of straight railway"
            raise self._drawing.thing_error(thing, cause)
        for end in (1, -1):
            land, foot = np.zeros_like(track), middle.ahead(0, end * (HALF_PLATFORM + 3))
            land[platform_of(middle).at] = land[stairs_of(middle, end).at] = True
            way_out = between(foot, foot.ahead(-1)).at
            blocked = (site.plan.storeys[way_out] > 0) | (site.plan.surface[way_out] == Surface.WATER)
            if not (self._taken[land].any() or blocked.all()):
                site.pave(land, Surface.GRANITE)
                site.clear |= grown(land)
                self._taken |= land
                self.stops[middle.ahead(1).y, middle.ahead(1).x] = True
                build_station(site, middle, end)
                return middle
        cause = f"needs 9 by 2 tiles, and 2 more for stairs that lead to open ground, with no {OBSTACLES}"
        raise self._drawing.thing_error(thing, cause)
