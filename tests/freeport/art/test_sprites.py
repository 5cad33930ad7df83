"""Freeport's vehicles, people, objects and HUD, read back from its style."""

import pytest

from gta.builder.numbers import Item, Model
from gta.formats.carinfo import Chassis
from gta.formats.sprites import Group, sprite_pixels
from gta.formats.style import REMAPS_PER_CAR
from gta.freeport.art.vehicles.garage import LIVERIED
from gta.sim.city import prop_types
from gta.sim.city.city import City
from gta.sim.geometry import EAST
from gta.sim.input import Button
from gta.sim.modes.chapter import new_game
from gta.sim.objects import effects
from gta.sim.vehicles.damage import LEFT_DENTS, RIGHT_DENTS, WINDSCREEN
from gta.view import cars, combat, cranes, emergency, lights, peds, trains
from gta.view.hud import canvas, inventory, subtitles
from tests.support.scenes import at_the_wheel, deserted, play

AVENUE = (132, 132)
# The first picture of each animation, and how many it has.
ANIMATIONS = {
    peds.WALKING: 8, peds.RUNNING: 8, peds.LEAVING_CAR: 9, peds.ENTERING_CAR: 9, peds.FALLING: 3, peds.LYING: 2,
    peds.DEAD: 1, peds.RISING: 2, peds.DROWNING: 2, peds.ARRESTED: 1, peds.PUNCHING: peds.PUNCH_PICTURES,
    peds.MOUNTING: 4, peds.ON_BIKE: 1, peds.DISMOUNTING: 4, peds.JUMPING: 6, peds.IN_CONVERTIBLE: 1,
}  # fmt: skip
ARMED = dict.fromkeys(peds.AIMING[1:], 1) | dict.fromkeys(peds.AIMING_WALK[1:] + peds.AIMING_RUN, 8)
OBJECT_PICTURES = {
    combat.FIRE: combat.FIRE_PICTURES, combat.EMBERS: combat.FIRE_PICTURES, combat.ROCKET: 2, combat.BULLET: 1,
    combat.FLAME: 12, peds.SMALL_FIRE: 8, peds.SPREADING_BLOOD: peds.SPREADING_PICTURES, peds.BLOOD_POOL: 1,
    cars.SKID_MARK: 1, cars.TURRET: 1, cars.BARREL: 1, cars.BURNT_TURRET: 1, cars.BURNT_BARREL: 1,
    emergency.WATER: emergency.PICTURES, emergency.SPLASH: emergency.PICTURES, emergency.ROTOR: 4,
    emergency.HOSE: 1,
    cranes.TROLLEY: 1, effects.SMOKE: 8, effects.BLACK_SMOKE: 8, effects.SPARK: 5, effects.BLOOD_SPLASH: 1,
    prop_types.TELEPHONE: 3, prop_types.TRAIN_DOOR: 2, prop_types.BOMB: 1, prop_types.GAS_TANK: 1,
    prop_types.BIN: 1, prop_types.BIN_LID: 1,
    **dict.fromkeys([*prop_types.TREES, *prop_types.REMAINS, *prop_types.REMAINS.values()], 1),
}  # fmt: skip


def texels(style, sprite, *deltas):
    return sprite_pixels(style.sprites[sprite], style.sprite_graphics, *deltas)


def pictures(style, group, numbers):
    """The different ones. None may be missing or blank."""
    assert max(numbers) < style.group_sizes[group.value]
    found = [texels(style, style.first_sprite(group) + number) for number in numbers]
    assert all(each.any() for each in found)
    return {(each.shape, each.tobytes()) for each in found}


def road_vehicles(style):
    return [car for car in style.cars if car.chassis in (Chassis.CAR, Chassis.BUS) and car.doors]


def test_each_vehicle_has_a_picture_of_its_own_that_fits_its_size(style):
    found = {car.model: texels(style, style.car_sprite(car)) for car in style.cars}
    assert set(found) == set(Model)
    assert len({each.tobytes() for each in found.values()}) == len(found)
    for car in road_vehicles(style):
        assert found[car.model].any(axis=1).sum() == pytest.approx(car.length, abs=6), Model(car.model)


def test_at_least_fourteen_vehicles_drive_differently(freeport):
    city, ends = City(freeport), []
    for info in road_vehicles(city.style):
        game = deserted(new_game(city))
        car = at_the_wheel(game, info.model, *AVENUE, EAST)
        play(game, 25, Button.UP)
        speed = car.speed()
        play(game, 5, Button.UP | Button.LEFT)
        assert speed > 3, Model(info.model)
        assert car.heading != EAST, Model(info.model)
        ends.append((round(speed, 1), round(car.heading)))
    assert len(set(ends)) == len(ends) >= 14


def test_each_dent_and_each_step_of_a_door_shows(style):
    for car in road_vehicles(style):
        firsts = (cars.FIRST_DOOR_DELTA, cars.FIRST_REAR_DOOR_DELTA)[: len(car.doors)]
        deltas = [*LEFT_DENTS, *RIGHT_DENTS, WINDSCREEN, *[first + step for first in firsts for step in range(4)]]
        if car.model in (Model.SQUAD_CAR, Model.AMBULANCE, Model.FIRE_ENGINE):
            deltas += [cars.FIRST_SIREN_DELTA, cars.FIRST_SIREN_DELTA + 1]
        sprite = style.car_sprite(car)
        looks = {texels(style, sprite).tobytes(), *[texels(style, sprite, delta).tobytes() for delta in deltas]}
        assert len(looks) == 1 + len(deltas), Model(car.model)


def test_a_car_without_a_livery_comes_in_twelve_colours(style):
    for car in road_vehicles(style):
        first = style.first_remap_palette + style.cars.index(car) * REMAPS_PER_CAR
        body = texels(style, style.car_sprite(car))
        looks = {style.colours(first + remap)[body].tobytes() for remap in range(REMAPS_PER_CAR)}
        assert len(looks) == (1 if car.model in LIVERIED else REMAPS_PER_CAR), Model(car.model)


def test_people_have_every_animation(style):
    """One that was left out would show someone standing."""
    officers = {peds.OFFICER + first: count for first, count in ANIMATIONS.items()}
    standing = pictures(style, Group.PED, [peds.STANDING, peds.OFFICER + peds.STANDING])
    for first, count in (ANIMATIONS | ARMED | officers).items():
        assert len(pictures(style, Group.PED, range(first, first + count)) - standing) > (count - 1) // 2, first
    assert len(pictures(style, Group.PED, peds.ELECTROCUTED) - standing) == len(set(peds.ELECTROCUTED))
    assert len(pictures(style, Group.PED, peds.OFFICER_EXTRAS.values()) - standing) == len(peds.OFFICER_EXTRAS)


def test_each_object_and_effect_that_the_game_names_is_drawn(style):
    assert len({style.objects[item].sprite for item in Item}) == len(Item)
    for kind, count in OBJECT_PICTURES.items():
        first = style.objects[Item(kind)].sprite
        assert len(pictures(style, Group.OBJECT, range(first, first + count))) == count, Item(kind)


@pytest.mark.parametrize(
    ("group", "numbers"),
    [
        (Group.EXPLOSION, [quarter * combat.QUARTER_PICTURES + at for quarter in range(4) for at in range(10)]),
        (Group.TRAFFIC_LIGHT, {*lights.LAMPS.values(), lights.UNLIT, lights.SHADOW}),
        (Group.WRECKED_CAR, range(cars.BURNT_BIKE + 1)),
        (Group.TRAIN, [trains.CARRIAGE, trains.FRONT_CARRIAGE, trains.MIDDLE_BOGIE]),
        (Group.HUD, [canvas.ARROW, *canvas.STREET_SIGN_HALVES, canvas.CAR_SIGN, canvas.PAGER, canvas.PAGER_LIGHT]),
        (
            Group.HUD,
            [canvas.POLICE_HEAD, canvas.POLICE_HEAD + 1, inventory.ARMOUR, inventory.JAIL_CARD, inventory.SPEED],
        ),
        (Group.HUD, [*subtitles.ICONS.values(), *[icon[0] for icon in inventory.WEAPON_ICONS.values()]]),
    ],
)
def test_the_other_sprites_are_there(style, group, numbers):
    assert len(pictures(style, group, numbers)) == len(set(numbers))


def test_sprites_keep_the_numbers_that_skins_know_them_by(style):
    firsts = [style.first_sprite(group) for group in (Group.OBJECT, Group.PED, Group.EXPLOSION, Group.FERRY)]
    assert firsts == [74, 534, 861, 909]
