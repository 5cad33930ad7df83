"""Free roam: the city and its pastimes, with no story and no ending."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import STOP, ScriptWriter
from gta.freeport.map import MAP_NAME
from gta.freeport.story.pastimes import TIPS
from gta.freeport.story.pastimes.programme import SUPPLY_RADIUS
from gta.freeport.story.street import furnish, open_chapter
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup

SECTION: Final = 900
TARGET: Final = 1_000_000
# Each is replaced when it has been taken.
CARS: Final = (
    ("carpark", Model.SUPERCAR, Paint.RED),
    ("compound5", Model.TANK, Paint.OWN),
    ("airstrip", Model.BIKE, Paint.BLUE),
    ("park", Model.ICE_CREAM_VAN, Paint.OWN),
    ("backlot", Model.LIMOUSINE, Paint.WHITE),
    ("stadium", Model.MUSCLE_CAR, Paint.BLACK),
    ("dockyard", Model.OFF_ROADER, Paint.GREEN),
)
CRATES: Final = (
    ("plaza", Pickup.MACHINE_GUN, 50),
    ("hideout1", Pickup.FLAMETHROWER, 20),
    ("hideout2", Pickup.ROCKET_LAUNCHER, 8),
    ("market", Pickup.MACHINE_GUN, 50),
    ("cemetery", Pickup.LIFE, 0),
    ("fairground", Pickup.ROCKET_LAUNCHER, 8),
    ("helipad", Pickup.ARMOUR, 0),
)


def write(town: Town) -> ScriptWriter:
    script, start = ScriptWriter(SECTION, msg("A Day Off"), MAP_NAME), town.at("start")
    script.put("PLAYER", start, flag=True)
    script.put("FREE_ROAM", start, flag=True)
    for place, model, colour in CARS:
        spot = town.at(place).moved(-3 if model is Model.TANK else 0)
        spare = script.put("FUTURECAR", spot, True, model=model)
        script.put("SUPPLY_TRIG", spot, True, spare=spare, radius=SUPPLY_RADIUS, colour=colour)
    furnish(script, town)
    for place, prize, amount in CRATES:
        script.do("POWERUP_ON", script.put("POWERUP", town.at(place), True, prize=prize.value, amount=amount))
    script.do("KICKSTART", "tips", next="told")
    script.mark("tips")
    for tip in TIPS.values():
        script.do("SURVIVE", frames=300)
        script.do("P_BRIEF", text=tip)
    script.do("SURVIVE", next=STOP)
    script.mark("told")
    open_chapter(
        script, town, start, TARGET, msg("Take the day off, dear. I shall read about it in the paper.")
    ).close()
    script.do("DONOWT")
    return script
