"""What every chapter has: shops, the crane, crates, parked cars and its opening."""

from typing import Final

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP, Location, ScriptWriter
from gta.freeport.map.places import CRANE_SIDE
from gta.freeport.story.board import JobBoard
from gta.freeport.story.pastimes import offer_pastimes
from gta.freeport.story.town import BARRIER, Town
from gta.sim.state.combat import Pickup

SPRAY_SHOPS: Final = {"spray1": Paint.GREEN, "spray2": Paint.BLUE, "spray3": Paint.PURPLE}
BOMB_SHOPS: Final = ("bombshop1", "bombshop2")
BOMB_PRICE: Final = 1000
# By the place that each is near, and how far along the pavement.
CRATES: Final = (
    ("start", -5, Pickup.PISTOL, 30),
    ("start2", -5, Pickup.ARMOUR, 0),
    ("hospital", 3, Pickup.ARMOUR, 0),
    ("police", -2, Pickup.BRIBE, 0),
    ("bank", 3, Pickup.PISTOL, 30),
    ("warehouse", 3, Pickup.MACHINE_GUN, 30),
    ("park", 2, Pickup.SPEED, 0),
    ("garage1", -3, Pickup.ARMOUR, 0),
)
HIDDEN_CRATES: Final = (
    ("hideout3", Pickup.ROCKET_LAUNCHER, 8),
    ("hideout4", Pickup.LIFE_WITH_VOICE, 0),
    ("hideout5", Pickup.MULTIPLIER, 0),
    ("hideout6", Pickup.JAIL_CARD, 0),
    ("hideout7", Pickup.FLAMETHROWER, 20),
    ("hideout8", Pickup.MACHINE_GUN, 50),
)
# From each one's gate to its middle.
YARDS: Final = {"compound1": 3, "compound2": 4}
PARKED: Final = (
    ("townhall", 6, Model.BIKE),
    ("hospital", -3, Model.ESTATE),
    ("warehouse", -3, Model.PICKUP),
    ("bank", -3, Model.SUPERCAR),
    ("hotel", -4, Model.CLASSIC),
)


def furnish(script: ScriptWriter, town: Town) -> int:
    """Gives the crane's quay."""
    script.scope = "street"
    for name, colour in SPRAY_SHOPS.items():
        script.put("SPRAY", town.at(name), flag=True, colour=colour)
    for name in BOMB_SHOPS:
        script.put("BOMBSHOP", town.at(name), flag=True)
    script.put("BOMBSHOP_COST", town.at(BOMB_SHOPS[0]), amount=BOMB_PRICE)
    for name, along, model in PARKED:
        script.put("PARKED_PIXELS", town.kerb(name, along), flag=True, model=model)
    crates = [(town.pavement(name, along), prize, amount) for name, along, prize, amount in CRATES]
    for spot, prize, amount in crates + [(town.at(name), prize, amount) for name, prize, amount in HIDDEN_CRATES]:
        script.do("POWERUP_ON", script.put("POWERUP", spot, flag=True, prize=prize.value, amount=amount))
    crane = script.put("CRANE", town.at("crane"), flag=True, side=CRANE_SIDE)
    quay = script.put("DUMMY", town.at("quay"), flag=True)
    script.do("KICKSTART", "trade", next="furnished")
    script.mark("trade")
    script.do("CRANE", crane, place=quay, next=AGAIN, fail=AGAIN)
    script.mark("furnished")
    return quay


def hang_barrier(script: ScriptWriter, town: Town, yard: str, kind: str, **values: int) -> int:
    """Soon after the player has been inside it goes up for good, so that nobody is shut in."""
    gate, scope = town.at(yard), script.scope
    barrier = script.put(kind, gate, True, **BARRIER, **values)
    script.scope = yard
    inside = script.put("TRIGGER", gate.moved(-YARDS[yard]), True, label="inside", radius=YARDS[yard])
    script.do("ENABLE", inside)
    script.do("DOOR_ON", barrier, next="hung")
    script.mark("inside")
    script.do("KEEP_THIS_PROC")
    script.do("DISABLE", inside)
    script.do("DOOR_OFF", barrier)
    script.do("OPEN_DOOR", barrier, next=STOP)
    script.mark("hung")
    script.scope = scope
    return barrier


def open_chapter(script: ScriptWriter, town: Town, start: Location, target: int, greeting: str) -> JobBoard:
    """The first process outlives every job, so it leaves the jobs to one that a trigger starts."""
    script.scope = "opening"
    script.put("TARGET_SCORE", start, flag=True, amount=target)
    script.do("DRIVEON")
    script.mark("opening")
    script.do("STARTUP", script.put("TRIGGER", start, label="opening", radius=2))
    script.do("RESET")
    script.do("MOBILE_BRIEF", text=greeting)
    board = JobBoard(script, start)
    offer_pastimes(board, town)
    return board
