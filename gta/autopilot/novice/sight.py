"""What a beginner knows of the world: what was on the screen a moment ago, and where they last saw things."""

from typing import Final

from gta.autopilot.avatar import Avatar
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, cosine, sine
from gta.sim.grid import Grid
from gta.sim.map.terrain import BOTTOM
from gta.sim.state.camera import Camera
from gta.sim.state.car import Car
from gta.sim.state.combat import Combat, PowerUp
from gta.sim.state.copying import copy_world
from gta.sim.state.messages import Target
from gta.sim.state.ped import Ped, PedState
from gta.sim.state.world import World

# 250 ms.
REACTION_FRAMES: Final = 6
# A car shows at the edge of the screen when its middle is this far beyond it.
EDGE: Final = 24.0
# What stood this far within the view, and is no longer there, is missed.
PLAIN_SIGHT: Final = -48.0
NO_CAR: Final = Car()
NO_PED: Final = Ped()


class Glimpse:
    """A copy of one frame. Its `world` lists only what is on the screen, so there an id is not an index.

    That includes the player's own car, and whatever an arrow shows. `last` lends the records that have not changed.
    """

    def __init__(self, me: Avatar, last: World) -> None:
        world, player, camera = me.world, me.player, me.player.camera
        cars = [world.cars[number] for number in _round_the_view(me.game.car_grid, camera)]
        peds = [world.peds[number] for number in _round_the_view(me.game.ped_grid, camera)]
        seen = World(frame=world.frame, players=[player], script=world.script)
        seen.cars = [car for car in cars if camera.sees(car.x, car.y, car.z, EDGE)]
        seen.peds = [ped for ped in peds if camera.sees(ped.x, ped.y, ped.z, 0.0)] + [me.ped]
        marked = [me.ped.car, player.rc_car]
        for arrow in (player.messages.arrow, player.messages.red_arrow):
            if arrow.target is Target.PED:
                seen.peds.append(world.peds[arrow.subject])
                marked.append(world.peds[arrow.subject].car)
            elif arrow.target is Target.CAR:
                marked.append(arrow.subject)
        seen.cars += [world.cars[number] for number in marked if number != NOBODY]
        seen.combat = Combat(
            fires=[fire for fire in world.combat.fires if camera.sees(fire.x, fire.y, fire.z, 0.0)],
            power_ups=[crate for crate in world.combat.power_ups if camera.sees(crate.x, crate.y, crate.z, 0.0)],
        )
        self.world = copy_world(seen, World(script=last.script))
        self.player = self.world.players[0]
        self.messages, self.wanted = self.player.messages, self.player.wanted
        self.cars = {car.id: car for car in self.world.cars}
        self.peds = {ped.id: ped for ped in self.world.peds}

    def hides(self, x: float, y: float, z: float) -> bool:
        """Whether something might be at a place, although it was not seen there."""
        return not self.player.camera.sees(x, y, z, PLAIN_SIGHT)


def _round_the_view(grid: Grid, camera: Camera) -> list[int]:
    across, down = camera.half_width(BOTTOM), camera.half_height(BOTTOM)
    return grid.within(camera.x - across, camera.y - down, camera.x + across, camera.y + down)


class Sight:
    """`me` is the player in a game of the beginner's own, which is never stepped. All that is unknown is `GONE`.

    The map and its fixtures are the real ones. The player's own body and car are as they are now, since people
    anticipate their own motion. Others are where they would be if they had kept their course since the glimpse.
    The script's cars and people, the last car driven and crates are remembered where they were last seen.
    """

    def __init__(self, game: Game, player_id: int = 0) -> None:
        mind = Game(game.city, World())
        mind.terrain, mind.fences, mind.solids = game.terrain, game.fences, game.solids
        mind.loose, mind.prop_grid = game.loose, game.prop_grid
        self.me = Avatar(mind, player_id)
        self._glimpses: list[Glimpse] = []
        self._cars: list[Car] = []
        self._peds: list[Ped] = []

    def look(self, game: Game) -> None:
        """Call it once for each frame."""
        real, world, glimpses = game.world, self.me.world, self._glimpses
        now = Glimpse(Avatar(game, self.me.player_id), glimpses[-1].world if glimpses else world)
        glimpses.append(now)
        started = len(glimpses) > REACTION_FRAMES
        then, late = (glimpses.pop(0), float(REACTION_FRAMES)) if started else (glimpses[0], 0.0)
        world.frame, world.mode, world.result, world.progress = real.frame, real.mode, real.result, real.progress
        world.props, world.edits, world.railway = real.props, real.edits, real.railway
        world.script, world.players = then.world.script, [now.player] * len(real.players)
        now.player.messages, now.player.wanted = then.messages, then.wanted
        world.cars += [NO_CAR] * (len(real.cars) - len(world.cars))
        world.peds += [NO_PED] * (len(real.peds) - len(world.peds))
        self._see_people(then, now, late)
        self._see_cars(then, now, late)
        world.combat = Combat(fires=then.world.combat.fires, power_ups=self._crates(then))

    def _see_people(self, then: Glimpse, now: Glimpse, late: float) -> None:
        mind, known = (
            self.me.game,
            {ped.id: ped for ped in self._peds if ped.tag and then.hides(ped.x, ped.y, ped.z)},
        )
        for ped in then.peds.values():
            run = late * ped.speed if ped.state is PedState.ON_FOOT else 0.0
            ped.x, ped.y = ped.x + run * sine(ped.heading), ped.y + run * cosine(ped.heading)
        known.update(then.peds)
        known[now.player.ped] = now.peds[now.player.ped]
        for ped in self._peds:
            mind.world.peds[ped.id] = NO_PED
            mind.ped_grid.remove(ped.id)
        self._peds = list(known.values())
        for ped in self._peds:
            mind.world.peds[ped.id] = ped
            mind.place_ped(ped)

    def _see_cars(self, then: Glimpse, now: Glimpse, late: float) -> None:
        mind, known = self.me.game, dict(then.cars)
        for car in known.values():
            car.x, car.y = car.x + late * car.vx, car.y + late * car.vy
            car.drive.path = []
        known.update(
            {number: now.cars[number] for number in (self.me.ped.car, now.player.rc_car) if number != NOBODY}
        )
        for car in self._cars:
            mind.world.cars[car.id] = NO_CAR
            mind.car_grid.remove(car.id)
            if (car.tag or car.id == now.player.last_car) and then.hides(car.x, car.y, car.z):
                known.setdefault(car.id, car)
        self._cars = list(known.values())
        for car in self._cars:
            mind.world.cars[car.id] = car
            mind.place_car(car)

    def _crates(self, then: Glimpse) -> list[PowerUp]:
        camera, before = then.player.camera, self.me.world.combat.power_ups
        return then.world.combat.power_ups + [
            each for each in before if not camera.sees(each.x, each.y, each.z, 0.0)
        ]
