"""Gets a beginner about: by the autopilot's routes, more slowly, and with a bot's ways of getting unstuck."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.travel import BotMover
from gta.autopilot.jobs.chasing import gap_to
from gta.autopilot.jobs.motoring import Motorist, road_near
from gta.autopilot.jobs.mover import A_DASH, PULLING_UP, job_car
from gta.autopilot.novice.driving import NoviceMotorist
from gta.autopilot.novice.shunting import SPEED
from gta.sim.combat.fire import EMBER_FRAMES, FIRE_REACH
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, cosine, sine
from gta.sim.roads.graph import NOWHERE, cells_apart
from gta.sim.state.car import Bomb, Car
from gta.sim.state.ped import PedState

# In a hurry, in pixels a frame. That is enough to dent a car.
BARGING: Final = 10.0
WIDE_BERTH: Final = 2.0 * FIRE_REACH
SWERVE_FRAMES: Final = 6
AWAY: Final = 25.0 * BLOCK


class NoviceMover(BotMover):
    """Like most beginners it does not queue in traffic: it takes to the pavement, or pushes."""

    def motorist_for(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int = 0) -> Motorist:
        """Each frame brings a new copy of the car."""
        motorist = self.motorist
        same = motorist is not None and motorist.car.id == car.id and motorist.hurried == self.hurried
        self.daring = BARGING if self.hurried else SPEED
        if motorist is None or not same or cells_apart(motorist.goal, goal) > slack:
            motorist = self.motorist = NoviceMotorist(game, car, goal, beyond, slack, self)
        motorist.car = car
        return motorist

    def go(self, me: Avatar, x: float, y: float, z: float, by: Car | None = None, short: float = PULLING_UP) -> int:
        """It does not start up a car for a short dash."""
        car = me.car
        if car is not None and self.motorist is None and abs(car.speed()) < 1.0 and gap_to(me, x, y) < A_DASH:
            self.dropped_off = me.terrain.cell_under(x, y, z)
        return super().go(me, x, y, z, by, short)

    def walk(self, me: Avatar, x: float, y: float, z: float) -> int:
        """It goes round flames that lie in its way."""
        ped = me.ped
        fx, fy = sine(ped.heading), cosine(ped.heading)
        for fire in me.world.combat.fires if ped.state is PedState.ON_FOOT else []:
            dx, dy = fire.x - ped.x, fire.y - ped.y
            left = dx * fy - dy * fx
            if fire.left > EMBER_FRAMES and 0.0 < dx * fx + dy * fy < BLOCK and abs(left) < WIDE_BERTH:
                side = -BLOCK if left > 0.0 else BLOCK
                self.aside, self.aside_until = (
                    (ped.x + side * fy, ped.y - side * fx),
                    me.world.frame + SWERVE_FRAMES,
                )
                break
        return super().walk(me, x, y, z)

    def retreat(self, me: Avatar, x: float, y: float) -> int:
        """By car if it is in one, unless that is what it must get away from."""
        car = me.car
        if car is None or not self.will_keep(me, car) or car.bomb is Bomb.LIT or car.id in self.spurned:
            return super().retreat(me, x, y)
        here = me.terrain.cell_under(car.x, car.y, car.z)
        if self.refuge == NOWHERE or cells_apart(here, self.refuge) < 3:
            ahead = me.terrain.cell_under(car.x + AWAY * car.fx, car.y + AWAY * car.fy, car.z)
            self.refuge = road_near(me.game, ahead, 4, self.rng)
        return self.motorist_for(me.game, car, self.refuge, []).keys(me)

    def will_keep(self, me: Avatar, car: Car) -> bool:
        return job_car(me) is car or super().will_keep(me, car)

    def barred_cars(self, me: Avatar) -> list[int]:
        """It cannot tell which cars would start a job."""
        return self.spurned
