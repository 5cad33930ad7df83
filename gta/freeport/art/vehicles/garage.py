"""Puts the vehicles together: records, sprites, remaps and wrecks."""

from dataclasses import dataclass, field
from functools import cache
from typing import Final

from gta.builder.numbers import Model, Paint
from gta.formats.carinfo import CarInfo
from gta.formats.sprites import Group
from gta.formats.style import CHASSIS_GROUPS
from gta.freeport.art.cel import Cel, dyed, finish, trimmed
from gta.freeport.art.palette import Pixels
from gta.freeport.art.vehicles.bikes import BIKES, LEANS, bike
from gta.freeport.art.vehicles.cars import CARS
from gta.freeport.art.vehicles.damage import burnt, deltas_of
from gta.freeport.art.vehicles.fleet import FLEET
from gta.freeport.art.vehicles.parts import Body
from gta.freeport.art.vehicles.trains import train_cels
from gta.freeport.art.vehicles.trucks import TRUCKS

PAINTS: Final = {
    Paint.RED: 0xDA2A26,
    Paint.BLUE: 0x2C64D4,
    Paint.GREEN: 0x2C9048,
    Paint.YELLOW: 0xF2CC34,
    Paint.WHITE: 0xE2E4E2,
    Paint.BLACK: 0x32343F,
    Paint.ORANGE: 0xF07C1C,
    Paint.TEAL: 0x24ACB0,
    Paint.SILVER: 0x9CA6B4,
    Paint.PURPLE: 0x7A44BC,
    Paint.CREAM: 0xE0CC9C,
    Paint.WINE: 0x8C2040,
}
LIVERIED: Final = (Model.TAXI, Model.SQUAD_CAR, Model.AMBULANCE, Model.FIRE_ENGINE, Model.TANK, Model.BUS)
UNDENTED: Final = (Model.HELICOPTER, Model.BOAT, Model.TANK)
DESIGNS: Final = CARS | TRUCKS


@dataclass
class Garage:
    records: list[CarInfo] = field(default_factory=list)
    cels: dict[Group, list[Cel]] = field(default_factory=dict)
    remaps: list[Pixels] = field(default_factory=list)


@cache
def body_of(model: Model) -> Body:
    body = Body(FLEET[model].width, FLEET[model].length)
    DESIGNS[model][0](body)
    return body


def _cels(model: Model) -> list[Cel]:
    if model is Model.TRAIN:
        return train_cels()
    if model in BIKES:
        rods, colour = BIKES[model]
        return [trimmed(Cel(finish(bike(rods, FLEET[model].length, lean), 1), dyed([colour]))) for lean in LEANS]
    body = body_of(model)
    whole = finish(body.canvas, dyes=1)
    deltas = [] if model in UNDENTED else deltas_of(body, FLEET[model], whole)
    return [trimmed(Cel(whole, dyed([DESIGNS[model][1]]), deltas))]


def _wrecks() -> list[Cel]:
    """In the order of `gta.view.cars`."""
    models = (Model.SALOON, Model.COUPE, Model.MODEL_CAR, Model.FIRE_ENGINE, Model.TANK)
    fallen = bike(BIKES[Model.BIKE][0], FLEET[Model.BIKE].length, LEANS[-1])
    return [*[burnt(body_of(model).canvas, model) for model in models], burnt(fallen)]


def garage() -> Garage:
    made = Garage(cels={Group.WRECKED_CAR: _wrecks()})
    paints = [dyed([colour]) for colour in PAINTS.values()]
    for model, vehicle in FLEET.items():
        group, cels = made.cels.setdefault(CHASSIS_GROUPS[vehicle.chassis], []), _cels(model)
        made.records.append(vehicle.record(model, len(group)))
        made.remaps += [cels[0].palette] * len(paints) if model in LIVERIED else paints
        group += cels
    return made
