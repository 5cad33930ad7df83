"""Drives the player's car along a route, by the keys."""

from math import sqrt
from typing import Final

from gta.sim.cars.car import Car, CarState
from gta.sim.city.terrain import cell_x, cell_y
from gta.sim.controls import Button
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, RADIAN, clamp, length
from gta.sim.traffic.lookout import is_in_the_road
from gta.sim.traffic.paths import turns_at
from gta.sim.traffic.steering import aim_point, bearing, has_passed

CRUISE: Final = 15.0
CORNERING: Final = 5.5
BRAKING: Final = 0.35
LOST: Final = 2.5 * BLOCK
STUCK_FRAMES: Final = 22
BACKING_FRAMES: Final = 22
# It waits this long for what is in its way, and then pushes past it.
PATIENCE: Final = 60
PASSING_FRAMES: Final = 70
PASSING_WIDTH: Final = 44.0


class Driver:
    """`setbacks` counts the times that it has had to back up since it last got anywhere."""

    def __init__(self, route: list[int]) -> None:
        self.route = route
        self.index = 0
        self.setbacks = 0
        self._best = 0
        self._stuck = 0
        self._backing = 0
        self._waited = 0
        self._passing = 0

    def is_lost(self, car: Car) -> bool:
        cell = self.route[self.index]
        level = (cell >> 16) * BLOCK + 32.0
        return length(cell_x(cell) - car.x, cell_y(cell) - car.y) > LOST or abs(level - car.z) > 72.0

    def keys(self, game: Game, car: Car) -> int:
        while self.index < len(self.route) - 2 and has_passed(
            car, self.route[self.index], self.route[self.index + 1]
        ):
            self.index += 1
        if self.index > self._best + 2:
            self._best, self.setbacks = self.index, 0
        speed = car.speed()
        if self.index >= len(self.route) - 2:
            return _pedals(speed, 0.0)
        x, y = aim_point(car, self.route, self.index, 44.0 + 3.0 * abs(speed))
        if self._passing:
            self._passing -= 1
            x, y = self._wide_of(game, car, x, y)
        turn = bearing(car, x, y)
        if self._backing:
            turned = abs(turn) < 60.0 and self._backing < BACKING_FRAMES
            self._backing = 0 if turned or _nears_a_drop(game, car, -1.0) else self._backing - 1
            return Button.DOWN | (0 if speed > 0.0 else Button.RIGHT if turn > 0.0 else Button.LEFT)
        wanted = min(
            self._speed_for_corners(), CRUISE if abs(turn) < 60.0 else CORNERING, self._speed_for_traffic(game, car)
        )
        self._notice_trouble(speed, wanted)
        if _nears_a_drop(game, car, 1.0):
            self._stuck, wanted = STUCK_FRAMES + 1, -CRUISE
        return _pedals(speed, wanted) | _wheel(car, turn)

    def _wide_of(self, game: Game, car: Car, x: float, y: float) -> tuple[float, float]:
        for side in (PASSING_WIDTH, -PASSING_WIDTH):
            wide_x, wide_y = x + car.fy * side, y - car.fx * side
            if game.terrain.lanes[game.terrain.cell_under(wide_x, wide_y, car.z)]:
                return wide_x, wide_y
        return x, y

    def _notice_trouble(self, speed: float, wanted: float) -> None:
        self._waited = self._waited + 1 if wanted < 1.0 else 0
        if self._waited > PATIENCE:
            self._passing = PASSING_FRAMES
        if self._stuck > STUCK_FRAMES:
            self._stuck, self._backing = 0, 2 * BACKING_FRAMES
            self._passing = PASSING_FRAMES // 2 * (self.setbacks % 2)
            self.setbacks += 1
        self._stuck = self._stuck + 1 if wanted >= 1.0 and speed < 0.8 else 0

    def _speed_for_corners(self) -> float:
        for index in range(max(self.index, 1), min(self.index + 8, len(self.route) - 1)):
            if turns_at(self.route, index):
                return sqrt(CORNERING * CORNERING + 2.0 * BRAKING * BLOCK * max(index - self.index - 1.5, 0.0))
        return CRUISE

    def _speed_for_traffic(self, game: Game, car: Car) -> float:
        if self._passing:
            return CORNERING
        body = car.box(game.info(car))
        reach = body.half_length + 40.0 + car.speed() * car.speed() / (2.0 * BRAKING)
        others = [game.world.cars[number] for number in game.car_grid.near(car.x, car.y, reach + 64.0)]
        boxes = [
            other.box(game.info(other))
            for other in others
            if other is not car and abs(other.z - car.z) < 48.0 and other.state is not CarState.SINKING
        ]
        people = [game.world.peds[number] for number in game.ped_grid.near(car.x, car.y, reach)]
        people = [ped for ped in people if is_in_the_road(ped) and abs(ped.z - car.z) < 48.0]
        distance = body.half_length
        while distance < reach:
            x, y = aim_point(car, self.route, self.index, distance)
            in_the_way = any(box.depth(x, y) > -body.half_width for box in boxes)
            if in_the_way or any(length(ped.x - x, ped.y - y) < body.half_width + 4.0 for ped in people):
                return sqrt(2.0 * BRAKING * max(distance - body.half_length - 30.0, 0.0))
            distance += 20.0
        return CRUISE


def _nears_a_drop(game: Game, car: Car, way: float) -> bool:
    """Only off the lanes, where a route never leads over an edge but a wide turn may."""
    terrain, ahead = game.terrain, 20.0 * way + 6.0 * car.speed()
    x, y = car.x + car.fx * ahead, car.y + car.fy * ahead
    cell = terrain.cell_under(x, y, car.z)
    return car.speed() * way > 0.0 and not terrain.lanes[cell] and terrain.height_in(cell, x, y) > car.z + 48.0


def _pedals(speed: float, wanted: float) -> int:
    if speed < wanted - 0.3:
        return int(Button.UP)
    if speed > wanted + 4.0:
        return Button.DOWN | Button.JUMP
    return int(Button.DOWN) if speed > wanted + 0.7 else 0


def _wheel(car: Car, turn: float) -> int:
    wanted = clamp(1.3 * turn / RADIAN - 3.0 * car.spin, -0.9, 0.9)
    if abs(wanted) < 0.1 or (wanted * car.wheel > 0.0 and abs(car.wheel) > abs(wanted)):
        return 0
    return int(Button.LEFT if wanted > 0.0 else Button.RIGHT)
