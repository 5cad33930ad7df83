"""Finds room for things near the map's named places."""

from collections.abc import Callable
from typing import Final

from gta.builder.script import Location
from gta.builder.tiles import BARRIER_PICTURE, DOOR_PICTURE, GARAGE_FLOOR
from gta.formats.citymap import CityMap
from gta.freeport.map.places import PLACES
from gta.sim.geometry import block_of
from gta.sim.map.blocks import Face
from gta.sim.map.cells import LAYER, ROW
from gta.sim.map.lanes import LANES, lane_heading
from gta.sim.map.terrain import PAVEMENT, Terrain

DOOR: Final = {"picture": DOOR_PICTURE, "floor": GARAGE_FLOOR}
BARRIER: Final = {"picture": BARRIER_PICTURE, "pictures": 8}
SEARCH: Final = 16
# A parked car is this far from the middle of the pavement, towards the road.
OVERHANG: Final = 0.25
# Where the nearest road to a place is not the one that serves it: so far east and south is.
FORECOURTS: Final = {"station1": (-11, 2), "station2": (13, -3), "plaza": (-4, -5)}


class Town:
    """`along` is in blocks, the way that the traffic goes on the place's side of its road."""

    def __init__(self, city_map: CityMap) -> None:
        self._terrain = Terrain(city_map)
        self._cluttered = {(block_of(each.x), block_of(each.y)) for each in city_map.placements}

    def at(self, name: str) -> Location:
        place = PLACES[name]
        return Location(place.x, place.y, place.z, place.heading)

    def lane(self, name: str, along: int = 0) -> Location:
        return _nearest(self._roadside(name), along, self._is_lane)

    def pavement(self, name: str, along: int = 0, row: int = 1) -> Location:
        """Where it can be seen from above. Rows are counted from the road."""
        return _nearest(self._roadside(name).moved(0, -row), along, self._is_free)

    def kerb(self, name: str, along: int = 0) -> Location:
        return self.pavement(name, along).moved(0, OVERHANG)

    def _roadside(self, name: str) -> Location:
        """The nearest lane with a pavement on its right."""
        place, (east, south) = PLACES[name], FORECOURTS.get(name, (0, 0))
        steps = sorted(
            (abs(dx) + abs(dy), dx, dy) for dx in range(-SEARCH, SEARCH) for dy in range(-SEARCH, SEARCH)
        )
        spots = (
            Location(place.x + east + dx, place.y + south + dy, PLACES["start"].z, int(lane_heading(lane)))
            for _, dx, dy in steps
            for lane in LANES
        )
        return next(spot for spot in spots if self._is_lane(spot) and self._is_pavement(spot.moved(0, -1)))

    def _is_lane(self, spot: Location) -> bool:
        lanes = self._terrain.lanes[_cell(spot)]
        return lanes in LANES and lane_heading(lanes) == spot.heading

    def _is_pavement(self, spot: Location) -> bool:
        return self._terrain.ground[_cell(spot)] == PAVEMENT

    def _is_free(self, spot: Location) -> bool:
        cell = _cell(spot)
        lids = (self._terrain.block(above).tiles[Face.LID.value] for above in range(cell, -1, -LAYER))
        in_the_open = not self._terrain.walled[cell] and not any(lids)
        return self._is_pavement(spot) and in_the_open and (spot.x, spot.y) not in self._cluttered


def across_the_avenue(lane: Location) -> Location:
    """From the nearside lane of a road with four, to the one that goes the other way."""
    return lane.moved(0, 3).turned(2)


def _cell(spot: Location) -> int:
    return spot.layer * LAYER + int(spot.y) * ROW + int(spot.x)


def _nearest(origin: Location, along: int, will_do: Callable[[Location], bool]) -> Location:
    """The nearest. A tie goes to the one further from `origin`."""
    shifts = sorted(range(along - SEARCH, along + SEARCH), key=lambda shift: (abs(shift - along), -abs(shift)))
    return next(spot for shift in shifts if will_do(spot := origin.moved(shift)))
