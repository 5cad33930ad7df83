"""A bot at the wheel. It drives as the autopilot does, but plans on the move, and backs up where that rehearses."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.routing import Router
from gta.autopilot.driver import backing_keys, pedals, steering_keys
from gta.autopilot.jobs.motoring import Driver, Motorist, stopping_keys
from gta.sim.game import Game
from gta.sim.map.lanes import lane_towards
from gta.sim.navigation.piloting import BACKING_FRAMES, CORNERING
from gta.sim.roads.graph import NOWHERE, cells_apart, lane_beside
from gta.sim.state.car import Car
from gta.sim.state.search import Pilot, Travel

# It keeps a cell of its old route for each so much of its speed.
SPEED_PER_CELL: Final = 5.0
STALLED_FRAMES: Final = 10


class LiveMotorist(Motorist):
    """It tries nothing on a copy of the car."""

    def __init__(self, game: Game, car: Car, goal: int, beyond: list[int], slack: int, driver: Driver) -> None:
        self._stalled = 0
        super().__init__(game, car, goal, beyond, slack, driver)

    def work_free(self, me: Avatar, turn: float) -> int:
        """A turn in the road is a three-point turn. What will not move out of the way is pushed."""
        car, pilot = self.car, self.pilot
        if pilot.backing:
            return backing_keys(car, turn)
        pilot.passing = max(pilot.passing - 1, 0)
        self._stalled = self._stalled + 1 if car.speed() < 1.0 else 0
        if self._stalled > STALLED_FRAMES:
            self._stalled, pilot.backing = 0, BACKING_FRAMES + self.rng.below(BACKING_FRAMES)
        return pedals(car.speed(), CORNERING) | steering_keys(car, turn)


class BotMotorist(LiveMotorist):
    """Its `goal` may change at any time. It keeps to the route that it has until the next is known."""

    def __init__(self, game: Game, car: Car, goal: int, driver: Driver, router: Router) -> None:
        self.router = router
        self.routed_to = NOWHERE
        super().__init__(game, car, goal, [], 0, driver)

    def set_out(self, game: Game) -> Pilot:
        """Straight on, for as far as it needs to slow down."""
        car, rng = self.car, self.rng
        self.router.search, self.routed_to = None, NOWHERE
        route = [game.terrain.cell_under(car.x, car.y, car.z)]
        for _ in range(int(car.speed() / SPEED_PER_CELL)):
            following = lane_beside(game.terrain, route[-1], lane_towards(car.heading))
            if following != NOWHERE:
                route.append(following)
        return Pilot(route, rng.between(18.0, 26.0), rng.between(0.4, 0.55), 6)

    def has_arrived(self, within: float) -> bool:
        return self._has_a_route() and super().has_arrived(within)

    def _has_a_route(self) -> bool:
        return self.routed_to != NOWHERE and cells_apart(self.routed_to, self.goal) <= self.slack

    def keys(self, me: Avatar) -> int:
        if self.router.search is None and not self._has_a_route():
            self._replan(me.game)
        self._extend(me.game)
        return super().keys(me) if len(self.pilot.route) > 1 else stopping_keys(self.car)

    def _replan(self, game: Game) -> None:
        pilot = self.pilot
        del pilot.route[pilot.index + 2 + int(max(self.car.speed(), 0.0) / SPEED_PER_CELL) :]
        self.router.begin(game, pilot.route[-1], self.goal, Travel.RACING)
        self.routed_to = NOWHERE

    def _extend(self, game: Game) -> None:
        """A new route that doubles back replaces what is left of the old."""
        search, pilot = self.router.search, self.pilot
        route = self.router.advance(game, self.slack)
        if search is None or not route:
            return
        kept = pilot.route[pilot.index : -1]
        while kept and len(route) > 1 and route[1] == kept[-1]:
            kept.pop()
            del route[0]
        pilot.route, pilot.index, pilot.best = kept + route, 0, 0
        self.routed_to = search.goal
