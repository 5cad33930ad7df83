"""The sections that a city gets for nothing, and the declarations of its objects."""

import re
from typing import Final

import numpy as np

from gta.builder.blocks import STREET
from gta.builder.grids import Mask, grown, neighbour
from gta.builder.lanes import LEFT, STEPS
from gta.builder.matches import GRID, Supply, stock, write_race
from gta.builder.numbers import Model
from gta.builder.script import STOP, Location, ScriptWriter
from gta.builder.tiles import DOOR_PICTURE, GARAGE_FLOOR
from gta.formats.citymap import SIDE
from gta.modding.tiled.city import City
from gta.sim.map.lanes import lane_heading
from gta.sim.map.terrain import PAVEMENT
from gta.sim.state.combat import Pickup

# A starting grid that faces away from the first checkpoint counts as this many blocks further off.
WRONG_WAY: Final = 6
# In blocks, east and south of the first start: where other players and guns go, if the author has placed none.
CORNERS: Final = ((7, 7), (-7, 7), (7, -7), (-7, -7))
GUNS: Final = (Pickup.PISTOL, Pickup.MACHINE_GUN, Pickup.ROCKET_LAUNCHER, Pickup.FLAMETHROWER)
ROUNDS: Final = 20


def declare(script: ScriptWriter, city: City) -> dict[str, int]:
    """Declares all but the crates, and gives the number of each name."""
    numbers = {}
    for thing, spot in city.things:
        if thing.kind == "phone":
            numbers[thing.key] = script.put("TELEPHONE", spot, True)
        elif thing.kind == "spray_shop":
            numbers[thing.key] = script.put("SPRAY", spot, True, colour=max(thing.values["paint"], 0))
        elif thing.kind == "bomb_shop":
            numbers[thing.key] = script.put("BOMBSHOP", spot, True)
        elif thing.kind == "garage":
            numbers[thing.key] = script.put("DOOR", spot, True, picture=DOOR_PICTURE, floor=GARAGE_FLOOR)
        elif thing.kind == "car" and thing.name:
            numbers[thing.key] = script.put("PARKED_PIXELS", spot, True, model=thing.values["model"])
        elif thing.kind != "crate" and thing.name:
            numbers[thing.key] = script.put("DUMMY", spot, True)
    return numbers


def furnish(script: ScriptWriter, city: City, players: int) -> dict[str, int]:
    """Declares everything, and puts the crates out in a process of their own. Gives the number of each name."""
    numbers = declare(script, city)
    if crates := city.all_of("crate"):
        script.do("KICKSTART", "crates", next="furnished")
        script.mark("crates")
        script.do("KEEP_THIS_PROC")
        for thing, spot in crates:
            numbers[thing.key] = script.put("POWERUP", spot, True, **dict[str, int | str](thing.values))
            script.do("POWERUP_ON", numbers[thing.key])
        script.do("SURVIVE", next=STOP)
        script.mark("furnished")
        # The process above is kept before the author's first command can be a RESET.
        script.do("SURVIVE")
    for spot in starts(city)[:players]:
        script.put("PLAYER", spot, True)
    return numbers


def _writer(city: City, number: int, title: str, police: bool = True) -> ScriptWriter:
    return ScriptWriter(number, re.sub(r"[][{},]", " ", title), city.map_name, police)


def open_city(city: City, number: int, free_roam: bool) -> ScriptWriter:
    script = _writer(city, number, city.title)
    furnish(script, city, 1)
    if free_roam:
        script.put("FREE_ROAM", starts(city)[0], True)
    script.do("DONOWT")
    return script


def deathmatch(city: City, number: int) -> ScriptWriter:
    script, places, crates = _writer(city, number, "Deathmatch", police=False), starts(city), _crates(city)
    declare(script, city)
    for spot in places:
        script.put("PLAYER", spot, True)
    if not any(prize in GUNS for _, prize, _ in crates):
        crates += [(_pavement_near(city, spot.x + 2, spot.y + 2), Pickup.PISTOL, ROUNDS) for spot in places]
    stock(script, crates)
    return script


def race(city: City, number: int) -> ScriptWriter | None:
    """None if there is no checkpoint, or no road with room for the grid."""
    course = [spot for _, spot in sorted(city.all_of("checkpoint"), key=lambda each: each[0].values["order"])]
    front = _grid(city, course[0]) if course else None
    if front is None:
        return None
    script = _writer(city, number, "Race", police=False)
    declare(script, city)
    write_race(script, front, Model.SUPERCAR, course, _crates(city), "Follow the arrow through every checkpoint.")
    return script


def _crates(city: City) -> list[Supply]:
    return [(spot, Pickup(thing.values["prize"]), thing.values["amount"]) for thing, spot in city.all_of("crate")]


def starts(city: City) -> list[Location]:
    """The author's, and then enough for a network game. With none, the first is near the middle."""
    rows, columns = np.nonzero(city.blocks.lanes[STREET])
    places = [spot for _, spot in city.all_of("start")] or [_pavement_near(city, columns.mean(), rows.mean())]
    return places + [_pavement_near(city, places[0].x + dx, places[0].y + dy) for dx, dy in CORNERS[len(places) :]]


def _pavement_near(city: City, x: float, y: float) -> Location:
    """Or the road, in a city with no pavement."""
    road = city.blocks.lanes[STREET] > 0
    pavement = (city.blocks.ground[STREET] == PAVEMENT) & (city.blocks.slope[STREET] == 0) & grown(road)
    return _nearest(pavement if pavement.any() else road, x, y)


def _nearest(mask: Mask, x: float, y: float, heading: int = 0) -> Location:
    cells = np.flatnonzero(mask)
    row, column = divmod(cells.item(np.argmin(abs(cells % SIDE - x) + abs(cells // SIDE - y))), SIDE)
    return Location(column, row, STREET, heading)


def _grid(city: City, first: Location) -> Location | None:
    """On the level road nearest to the start, facing the first checkpoint if it can."""
    start, fronts = starts(city)[0], []
    lanes = city.blocks.lanes[STREET] * (city.blocks.slope[STREET] == 0)
    for way, (dx, dy) in STEPS.items():
        fits, (left_x, left_y) = lanes == way, STEPS[LEFT[way]]
        for ahead, left in GRID:
            fits &= neighbour(lanes, dx * ahead + left_x * left, dy * ahead + left_y * left) > 0
        if fits.any():
            spot = _nearest(fits, start.x, start.y, int(lane_heading(way)))
            faces_away = (first.x - spot.x) * dx + (first.y - spot.y) * dy <= 0
            fronts.append((abs(spot.x - start.x) + abs(spot.y - start.y) + WRONG_WAY * faces_away, way, spot))
    return min(fronts)[2] if fronts else None
