"""Gets a bot about. It cannot go back and try again, so it notices when it is stuck and works itself free."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.driving import BotMotorist
from gta.autopilot.bots.routing import Router
from gta.autopilot.jobs.chasing import gap_to
from gta.autopilot.jobs.motoring import THERE, Motorist
from gta.autopilot.jobs.mover import A_DASH, ANY_MODEL, PULLING_UP, Mover
from gta.autopilot.roam import tap
from gta.autopilot.walker import Walker
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.input import Button
from gta.sim.random import Random
from gta.sim.roads.graph import NOWHERE, cells_apart
from gta.sim.state.car import Bomb, Car
from gta.sim.state.ped import RUNNING, PedState
from gta.sim.state.search import Travel

SPENT: Final = 80.0
STOPPED: Final = 0.2
A_STROLL: Final = 7.0 * BLOCK
# It is stuck if it stays within this distance for so many frames. Then it tries anything for a while.
HEADWAY: Final = 2.5 * BLOCK
STUCK_FRAMES: Final = 150
STRUGGLING_FRAMES: Final = 36
REMEMBERED_CARS: Final = 4
CARLESS_FRAMES: Final = 70


class BotMover(Mover):
    """`strikes` counts the times that it has been stuck in one place. `spurned` are the cars that it left there.

    A `considerate` one takes none of the script's cars, nor one that another player has parked.
    """

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.hurried, self.considerate = True, False
        self.router = Router()
        self.spurned: list[int] = []
        self.strikes = 0
        self._driving = False
        self._anchor = (0.0, 0.0)
        self._still = self._struggling = self._struggle = self._carless = 0

    def forget(self) -> None:
        """Drops its routes and the car that it was making for."""
        self.motorist = self.walker = self.router.search = None
        self.dropped_off = self.errand = self.refuge = NOWHERE
        self.fancied.clear()

    def motorist_for(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int = 0) -> Motorist:
        motorist = self.motorist
        if not isinstance(motorist, BotMotorist) or motorist.car.id != car.id:
            motorist = self.motorist = BotMotorist(game, car, goal, self, self.router)
        motorist.car, motorist.goal, motorist.slack = car, goal, slack
        return motorist

    def walker_for(self, me: Avatar, goal: int) -> Walker:
        """It stands still while it has no route."""
        ped, walker = me.ped, self.walker
        here = me.terrain.cell_under(ped.x, ped.y, ped.z)
        slack, search = cells_apart(here, goal) // 4, self.router.search
        if walker is not None and (walker.is_done() or cells_apart(here, walker.route[walker.index]) > 6):
            walker = self.walker = None
        stale = walker is None or cells_apart(goal, self.walking_to) > slack
        if stale and (search is None or cells_apart(goal, search.goal) > 2 + slack):
            self.router.begin(me.game, here, goal, Travel.ON_FOOT)
            self.walking_to = goal
        route = self.router.advance(me.game, 0)
        if route:
            walker = self.walker = Walker(route)
        if walker is None:
            return Walker([here, here])
        if not ped.hindered and not self.strikes and not self.router.avoided:
            walker.cut_corners(me)
        return walker

    def wait(self, me: Avatar) -> int:
        """Once it has stopped it presses nothing, so that the rules count it as idle."""
        keys = super().wait(me)
        return 0 if me.car is None or abs(me.car.speed()) < STOPPED else keys

    def will_keep(self, me: Avatar, car: Car) -> bool:
        return car.damage < SPENT and car.bomb is Bomb.NONE and car.id not in self.spurned

    def barred_cars(self, me: Avatar) -> list[int]:
        """It leaves other players in their seats."""
        taken = [me.game.player_ped(player).car for player in me.world.players if player.id != me.player_id]
        if self.considerate:
            taken += [player.last_car for player in me.world.players if player.id != me.player_id]
            near = me.game.car_grid.near(me.ped.x, me.ped.y, A_DASH)
            taken += [number for number in near if me.world.cars[number].tag]
        return super().barred_cars(me) + self.spurned + taken

    def go(self, me: Avatar, x: float, y: float, z: float, by: Car | None = None, short: float = PULLING_UP) -> int:
        self._set_off_on_foot(me, me.terrain.cell_under(x, y, z))
        return super().go(me, x, y, z, by, short)

    def _set_off_on_foot(self, me: Avatar, goal: int) -> None:
        """If no car has turned up for a while, it looks for one on the way."""
        looking = me.car is None and self.fancied.get(ANY_MODEL) == NOBODY
        self._carless = self._carless + 1 if looking else 0
        if self._carless > CARLESS_FRAMES:
            self.errand = goal

    def reach(self, me: Avatar, x: float, y: float, z: float, slack: int = 0) -> int:
        """Gets to a place by any means: by car as far as one can go, and then on foot."""
        car, goal = me.car, me.terrain.cell_under(x, y, z)
        if cells_apart(goal, self.dropped_off) <= 1 or (car is None and gap_to(me, x, y) < A_STROLL):
            return self.walk(me, x, y, z)
        self._set_off_on_foot(me, goal)
        if car is None or not self.will_keep(me, car):
            return self.find_a_car(me) if car is None else self.get_out(me)
        motorist = self.motorist_for(me.game, car, goal, [], slack)
        if motorist.has_arrived(THERE):
            self.dropped_off = goal
        return motorist.keys(me)

    def recover(self, me: Avatar) -> int | None:
        """Call it in every frame. The keys that work it free, while it is stuck."""
        ped, car = me.ped, me.car
        if self.fancied.get(ANY_MODEL, NOBODY) >= len(me.world.cars):
            self.fancied.clear()
        if (car is not None) != self._driving:
            self._driving = car is not None
            self.motorist = self.walker = self.router.search = None
        if ped.state is PedState.GOING_TO_CAR and _has_driven_off(me, me.world.cars[ped.car]):
            return tap(me, Button.DOWN)
        if length(ped.x - self._anchor[0], ped.y - self._anchor[1]) > HEADWAY:
            self._anchor, self._still, self.strikes = (ped.x, ped.y), 0, 0
        self._still, self.waiting = self._still + (not self.waiting and not self._is_planning()), False
        if self._still > STUCK_FRAMES:
            self._start_struggling(car)
        if not self._struggling:
            return None
        self._struggling -= 1
        return self.retreat(me, self._anchor[0], self._anchor[1]) if car is None else self._struggle

    def _is_planning(self) -> bool:
        return self.motorist is not None and self.router.search is not None

    def _start_struggling(self, car: Car | None) -> None:
        """It gives up a car that it cannot get to, or one that it has been stuck in twice."""
        self._still, self._struggling, self.strikes = 0, STRUGGLING_FRAMES, self.strikes + 1
        self._struggle = int(Button.UP if self.rng.one_in(3) else Button.DOWN) | self.rng.below(3) * Button.LEFT
        if car is None or self.strikes > 1:
            spurned = self.fancied.get(ANY_MODEL, NOBODY) if car is None else car.id
            self.spurned = [*self.spurned[1 - REMEMBERED_CARS :], spurned]
        self.forget()


def _has_driven_off(me: Avatar, car: Car) -> bool:
    return car.speed() > RUNNING and car.box(me.game.info(car)).ahead(me.ped.x, me.ped.y) < -BLOCK
