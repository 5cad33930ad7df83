"""Where to steer, and how fast to go, to keep a launch on a route. The autopilot and ordered launches use it."""

from math import sqrt
from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, QUARTER_TURN, length, sine
from gta.sim.map.cells import cell_x, cell_y
from gta.sim.map.terrain import WATER
from gta.sim.navigation.piloting import BACKING_FRAMES, GLANCE, STUCK_FRAMES
from gta.sim.state.car import Car
from gta.sim.state.search import Pilot
from gta.sim.traffic.steering import bearing
from gta.sim.vehicles.launches import KEEL

# In cells of the route.
LOOKOUT: Final = 9
SEA_ROOM: Final = 26.0
SOUNDING: Final = 40.0
BRAKING: Final = 0.4
THERE: Final = 28.0
# It slows until an arc at this spin would bring it to its mark, but no further than a crawl.
TURNING: Final = 0.045
CRAWL: Final = 3.0
# A rudder must be put over so many times as far as a car's wheels.
HELM: Final = 2.0


def follow_waterway(game: Game, boat: Car, pilot: Pilot) -> tuple[float, float]:
    """As `follow_route`, but it cuts across open water. `pilot.best` is the cell that it is making for."""
    route = pilot.route
    if not route:
        return 0.0, 0.0
    last = len(route) - 1
    if (game.world.frame + boat.id) % GLANCE == 0 or not pilot.index <= pilot.best <= last:
        ahead = range(pilot.index, min(pilot.index + LOOKOUT, last) + 1)
        pilot.index = min([(_gap(boat, route[at]), -at, at) for at in ahead])[2]
        pilot.best = min(pilot.index + LOOKOUT, last)
        while pilot.best > pilot.index + 1 and not _is_clear(game, boat, route[pilot.best]):
            pilot.best -= 1
    cell = route[pilot.best]
    to_go = _gap(boat, cell) + BLOCK * (last - pilot.best)
    if to_go < THERE:
        return 0.0, 0.0
    # Where it cannot see far, a bend is coming.
    room = min(to_go - THERE / 2.0, _gap(boat, cell))
    return steer_for(boat, pilot, cell_x(cell), cell_y(cell), min(sqrt(2.0 * BRAKING * room), pilot.cruise))


def steer_for(boat: Car, pilot: Pilot, x: float, y: float, wanted: float) -> tuple[float, float]:
    """Straight towards a place, allowing for its slip. While `pilot.backing` is set, it must go astern."""
    leeway = (boat.vx * boat.fy - boat.vy * boat.fx) / KEEL
    turn = bearing(boat, x - leeway * boat.fy, y + leeway * boat.fx)
    if pilot.backing:
        pilot.backing -= 1
        return 0.0, turn
    pilot.stuck = pilot.stuck + 1 if length(boat.vx, boat.vy) < 1.0 else 0
    if pilot.stuck > STUCK_FRAMES:
        pilot.stuck, pilot.backing = 0, BACKING_FRAMES
    radius = length(x - boat.x, y - boat.y) / max(2.0 * sine(min(abs(turn), QUARTER_TURN)), 0.01)
    return min(wanted, max(TURNING * radius, CRAWL)), HELM * turn


def is_off_course(pilot: Pilot, boat: Car) -> bool:
    return _gap(boat, pilot.route[pilot.index]) > LOOKOUT * BLOCK / 2.0


def _gap(boat: Car, cell: int) -> float:
    return length(cell_x(cell) - boat.x, cell_y(cell) - boat.y)


def _is_clear(game: Game, boat: Car, cell: int) -> bool:
    """Whether there is water, wide enough, all along the line to a cell."""
    gap = max(_gap(boat, cell), 1.0)
    dx, dy = (cell_x(cell) - boat.x) / gap, (cell_y(cell) - boat.y) / gap
    for step in range(1, int(gap / SOUNDING) + 1):
        x, y = boat.x + dx * step * SOUNDING, boat.y + dy * step * SOUNDING
        for side in (SEA_ROOM, -SEA_ROOM):
            if game.terrain.ground_at(x + dy * side, y - dx * side, boat.z) != WATER:
                return False
    return True
