"""Gets a beginner about: by the autopilot's routes, more slowly, and with a bot's ways of getting unstuck."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.driving import LiveMotorist
from gta.autopilot.bots.travel import BotMover
from gta.autopilot.jobs.motoring import Motorist
from gta.autopilot.jobs.mover import job_car
from gta.sim.game import Game
from gta.sim.roads.graph import cells_apart
from gta.sim.state.car import Car
from gta.sim.state.search import Pilot

# In pixels a frame. It dares no more than this, or so much more in a hurry.
FASTEST: Final = 16.0
IN_A_HURRY: Final = 5.0


class NoviceMotorist(LiveMotorist):
    def set_out(self, game: Game) -> Pilot:
        pilot = super().set_out(game)
        pilot.cruise = min(pilot.cruise, FASTEST + (IN_A_HURRY if self.hurried else 0.0))
        return pilot


class NoviceMover(BotMover):
    def motorist_for(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int = 0) -> Motorist:
        """Each frame brings a new copy of the car."""
        motorist = self.motorist
        same = motorist is not None and motorist.car.id == car.id and motorist.hurried == self.hurried
        if motorist is None or not same or cells_apart(motorist.goal, goal) > slack:
            motorist = self.motorist = NoviceMotorist(game, car, goal, beyond, slack, self)
        motorist.car = car
        return motorist

    def will_keep(self, me: Avatar, car: Car) -> bool:
        return job_car(me) is car or super().will_keep(me, car)

    def barred_cars(self, me: Avatar) -> list[int]:
        """It cannot tell which cars would start a job."""
        return self.spurned
