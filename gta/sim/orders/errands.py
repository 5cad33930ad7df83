"""Sends someone on foot to a place, or after someone else, round walls and cars."""

from typing import Final

from gta.sim.city.terrain import WATER, cell_x, cell_y
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, cosine, heading_of, length, sine, wrap
from gta.sim.orders.state import Errand, Way
from gta.sim.orders.ways import forget_plan, is_stale, plan, take_route, track
from gta.sim.peds.ped import RUNNING, Aim, Ped, PedState
from gta.sim.peds.walking import GIRTH, SAME_LEVEL, STEP, obstacles
from gta.sim.shapes import Box
from gta.sim.traffic.roads import cells_apart
from gta.sim.traffic.search import Travel

ARRIVED: Final = 6.0
RETRYING_AFTER: Final = 100
PROBE: Final = 9.0
DODGE: Final = 64.0
DODGING_FRAMES: Final = 12
# Where cars leave no way round, people jump over them.
JUMPING_AFTER: Final = 48
JUMP: Final = 52.0


def walk_to(
    game: Game, ped: Ped, x: float, y: float, z: float, speed: float = RUNNING, gap: float = ARRIVED
) -> Errand:
    """Someone who is not on foot yet sets out once they are."""
    return _begin(game, ped, Errand(ped.id, speed, gap, Way(x, y, z)))


def walk_after(game: Game, ped: Ped, quarry: Ped, speed: float = RUNNING, gap: float = ARRIVED) -> Errand:
    return _begin(game, ped, Errand(ped.id, speed, gap, Way(quarry.x, quarry.y, quarry.z, quarry.id)))


def errand_of(game: Game, ped: Ped) -> Errand | None:
    for errand in game.world.law.orders.errands:
        if errand.ped == ped.id and _goes_on(ped):
            return errand
    return None


def stand_still(game: Game, ped: Ped) -> None:
    """The errand ends, and the person waits for another. `ped.intend(Aim.NONE)` lets them stroll away."""
    orders = game.world.law.orders
    orders.errands = [errand for errand in orders.errands if errand.ped != ped.id]
    ped.intend(Aim.ORDERED)
    if ped.state is PedState.ON_FOOT:
        ped.speed = 0.0


def _begin(game: Game, ped: Ped, errand: Errand) -> Errand:
    stand_still(game, ped)
    game.world.law.orders.errands.append(errand)
    return errand


def _goes_on(ped: Ped) -> bool:
    return ped.aim is Aim.ORDERED and ped.state is not PedState.GONE and ped.state is not PedState.DEAD


def run_errands(game: Game) -> None:
    orders, peds = game.world.law.orders, game.world.peds
    orders.errands = [errand for errand in orders.errands if _goes_on(peds[errand.ped])]
    for errand in orders.errands:
        if peds[errand.ped].state is PedState.ON_FOOT:
            _walk(game, peds[errand.ped], errand)


def _walk(game: Game, ped: Ped, errand: Errand) -> None:
    way = errand.way
    here = game.terrain.cell_under(ped.x, ped.y, ped.z)
    track(game, way, here, Travel.ON_FOOT)
    x, y = way.x, way.y
    near = length(x - ped.x, y - ped.y) <= errand.gap and abs(way.z - ped.z) < SAME_LEVEL
    errand.arrived = near and (way.straight or errand.gap <= 4.0 * ARRIVED)
    if way.straight or errand.arrived:
        forget_plan(way)
        errand.route.clear()
    else:
        cell = _next_cell(game, errand, here)
        x, y = (ped.x, ped.y) if cell == NOBODY else (cell_x(cell), cell_y(cell))
    gap = length(x - ped.x, y - ped.y)
    ped.speed = 0.0 if errand.arrived else min(errand.speed, gap)
    if gap > 0.0:
        ped.heading = heading_of(x - ped.x, y - ped.y)
    if ped.speed > 0.0:
        _dodge(game, ped, errand, min(gap, PROBE))


def _next_cell(game: Game, errand: Errand, here: int) -> int:
    way = errand.way
    route = errand.route = take_route(way) or errand.route
    if here in route[:8]:
        del route[: route.index(here) + 1]
    if route and cells_apart(here, route[0]) > 3:
        route.clear()
        forget_plan(way)
    if not way.searching and (is_stale(game, way, len(route)) or (not route and way.age > RETRYING_AFTER)):
        plan(game, way, here, Travel.ON_FOOT)
    return route[0] if route else NOBODY


def _dodge(game: Game, ped: Ped, errand: Errand, reach: float) -> None:
    """Turns aside by as little as will do, and always to the same side, which leads round a car or a corner."""
    if ped.hindered > 0:
        errand.dodging = DODGING_FRAMES
    if errand.dodging == 0 and _has_floor(game, ped, ped.heading, reach):
        errand.balked = 0
        return
    errand.balked += 1
    if errand.balked > JUMPING_AFTER and all(
        _has_floor(game, ped, ped.heading, JUMP * part) for part in (0.5, 1.0)
    ):
        ped.become(PedState.JUMPING)
        ped.speed, errand.balked = RUNNING, 0
        return
    boxes = obstacles(game, ped.x, ped.y, ped.z, True)
    if _is_open(game, ped, ped.heading, reach, boxes):
        errand.dodging = max(errand.dodging - 1, 0)
        return
    errand.dodging = DODGING_FRAMES
    for step in range(1, 8):
        for side in [errand.side] if 3 < step < 7 or ped.hindered == 0 else [errand.side, -errand.side]:
            if _is_open(game, ped, ped.heading + side * step * DODGE, PROBE, boxes):
                ped.heading, errand.side = wrap(ped.heading + side * step * DODGE), side
                return
    ped.speed, errand.side = 0.0, -errand.side


def _has_floor(game: Game, ped: Ped, heading: float, reach: float) -> bool:
    terrain = game.terrain
    x, y = ped.x + sine(heading) * reach, ped.y + cosine(heading) * reach
    return abs(terrain.floor_at(x, y, ped.z) - ped.z) <= STEP and terrain.ground_at(x, y, ped.z) != WATER


def _is_open(game: Game, ped: Ped, heading: float, reach: float, boxes: list[Box]) -> bool:
    dx, dy = sine(heading) * reach, cosine(heading) * reach
    for box in boxes:
        depth = max(box.depth(ped.x + dx, ped.y + dy), box.depth(ped.x + dx / 2.0, ped.y + dy / 2.0))
        if depth > -GIRTH - 1.0 and depth > box.depth(ped.x, ped.y):
            return False
    return _has_floor(game, ped, heading, reach)
