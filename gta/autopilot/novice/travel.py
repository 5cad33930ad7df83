"""Gets a beginner about: by the autopilot's routes, more slowly, and with a bot's ways of getting unstuck."""

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.travel import BotMover
from gta.autopilot.jobs.motoring import Motorist
from gta.autopilot.jobs.mover import job_car
from gta.autopilot.novice.driving import NoviceMotorist
from gta.autopilot.novice.shunting import SPEED
from gta.sim.game import Game
from gta.sim.random import Random
from gta.sim.roads.graph import cells_apart
from gta.sim.state.car import Car


class NoviceMover(BotMover):
    """Like most beginners it does not queue in traffic: it takes to the pavement, or pushes."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.hurried, self.daring = False, SPEED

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
