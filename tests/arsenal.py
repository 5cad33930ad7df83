"""A long, empty street for fights: in a town that has a tank and power-ups, or in the real city."""

from dataclasses import replace
from functools import cache

from gta.formats.carinfo import Chassis, Door
from gta.formats.objectinfo import Behaviour, ObjectInfo
from gta.formats.sprites import Group
from gta.sim.city.city import City
from gta.sim.combat.crates import TOKENS, add_power_up
from gta.sim.controls import Button
from gta.sim.geometry import EAST, WEST, block_of
from gta.sim.objects.kinds import GAS_TANK
from gta.sim.peds.ped import Aim
from gta.sim.peds.pool import add_ped
from gta.sim.script.start import new_game
from gta.sim.step import step
from tests.props import prop_style
from tests.scenes import at_the_wheel, deserted, park, play, stand
from tests.town import BUS, SALOON, files_of, town_plan

TANK, FOUR_DOOR = 37, 22
# Both face east, with a hundred clear blocks ahead.
IN_THE_TOWN, IN_THE_CITY = (100, 150), (124, 199)


def armed_style():
    style = prop_style()
    last_token = max(TOKENS.values())
    style.objects += [ObjectInfo(8, 8, 8, 0, 1, 0, Behaviour.IGNORABLE)] * (last_token + 1 - len(style.objects))
    for kind in TOKENS.values():
        style.objects[kind] = ObjectInfo(16, 16, 1, 0, 1, 8, Behaviour.POWER_UP)
    style.objects[GAS_TANK] = ObjectInfo(16, 16, 4, 0, 2, 0, Behaviour.NORMAL)
    saloon, bus = (next(info for info in style.cars if info.model == model) for model in (SALOON, BUS))
    style.group_sizes[Group.TANK.value], style.group_sizes[Group.PED.value] = 1, 98
    style.cars += [
        replace(bus, model=TANK, chassis=Chassis.TANK, sprite=0, length=96),
        replace(saloon, model=FOUR_DOOR, doors=[Door(4, 21), Door(-8, 21)]),
    ]
    return style


@cache
def _armed_town():
    return City(files_of(town_plan(), armed_style()))


_real_cities = []


def town_street():
    return Street(_armed_town(), *IN_THE_TOWN)


def real_street(files):
    if not _real_cities:
        _real_cities.append(City(files))
    return Street(_real_cities[0], *IN_THE_CITY)


class Street:
    """Places are in pixels east of the player and south of the player, or in blocks for cars."""

    def __init__(self, city, x, y):
        self.game = deserted(new_game(city))
        self.player = stand(self.game, x, y, EAST)
        self.deeds = []

    @property
    def kit(self):
        return self.game.world.combat.kit

    @property
    def score(self):
        return self.game.world.player.score

    def play(self, frames, held=0):
        kinds = []
        for _ in range(frames):
            step(self.game, int(held))
            kinds += [event.kind for event in self.game.events]
            self.deeds += self.game.deeds
        return kinds

    def tap(self, button):
        return self.play(1, button) + self.play(1)

    def causes_of(self, act):
        return [deed.cause for deed in self.deeds if deed.act is act]

    def bystander(self, east, south=0):
        """Someone who stands still, whatever happens."""
        ped = add_ped(self.game, self.player.x + east, self.player.y + south, self.player.z, WEST)
        ped.aim, ped.kept = Aim.ORDERED, True
        return ped

    def car(self, east, south=0, model=SALOON, heading=EAST):
        return park(self.game, model, block_of(self.player.x) + east, block_of(self.player.y) + south, heading)

    def drive(self, model=SALOON):
        return at_the_wheel(self.game, model, block_of(self.player.x), block_of(self.player.y), EAST)

    def crate(self, prize, value=0, east=26):
        place = self.player.x + east, self.player.y, self.player.z
        add_power_up(self.game, prize, value, *place)
        return place

    def take(self, prize, value=0):
        """Smashes a crate, walks over what was in it, and steps back to the same spot."""
        self.crate(prize, value)
        while self.player.weapon.value and not self.kit.frenzy_frames:
            self.tap(Button.NEXT_WEAPON)
        self.tap(Button.FIRE)
        x = self.player.x
        heard = self.play(6, Button.UP)
        while self.player.x > x:
            self.play(1, Button.DOWN)
        play(self.game, 12)
        return heard
