"""The chapter's five secrets."""

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, ScriptWriter
from gta.freeport.story.secrets import Secrets
from gta.freeport.story.street import hang_barrier
from gta.freeport.story.town import DOOR, Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup


def hide_secrets(script: ScriptWriter, town: Town) -> int:
    """Gives the crate to tip the player off about."""
    secrets = Secrets(script, town)
    tip = secrets.frenzy(town.pavement("diner", -7), Pickup.MACHINE_GUN, 12_000, msg("The lunchtime rush."))
    secrets.frenzy(town.at("hideout1"), Pickup.FLAMETHROWER, 20_000, msg("A cold snap is forecast."))

    secrets.begin()
    script.put("PARKED", town.at("park"), flag=True, model=Model.ICE_CREAM_VAN)
    door = script.put("MODEL_DOOR", town.at("garage3"), True, **DOOR, pictures=8, model=Model.ICE_CREAM_VAN)
    secrets.lure(town.at("garage3"), msg("A note in the freezer: If found, return to depot."), Model.ICE_CREAM_VAN)
    script.do("DOOR_ON", door)
    script.do("PARK", door)
    secrets.end(15_000, msg("Mr Sprinkles is home. Nobody need ever know what was in the raspberry ripple."))

    secrets.begin()
    boss = script.put("ESCORTED", town.kerb("bank", 6), flag=True, model=Model.LIMOUSINE)
    minder = script.put("ESCORT", town.kerb("bank", 4), flag=True, model=Model.OFF_ROADER)
    script.put("MOVING_TRIG_HIRED", town.lane("hospital2"), flag=True, car=boss, radius=4)
    script.do("REMAP_CAR", boss, colour=Paint.WINE)
    script.do("ESCORT", minder, leader=boss)
    script.do("PLAYER_ARE_BOTH_ONSCREEN", boss, fail=AGAIN)
    script.do("FRENZY_BRIEF", text=msg("That is the mayor's limousine. Aunt Dot would pay to see it burn."))
    script.do("DESTROY", boss)
    secrets.end(20_000, msg("There will be a by-election."))

    secrets.begin()
    gate = town.at("compound2")
    script.put("DRIVER_PARK", town.kerb("hotel", 4), flag=True, model=Model.LIMOUSINE)
    secrets.lure(
        gate, msg("An invitation on the seat: the Commodore's garden party. Limousines only."), Model.LIMOUSINE
    )
    hang_barrier(script, town, "compound2", "MODEL_BARRIER", model=Model.LIMOUSINE)
    secrets.wait_for("TRIGGER", gate.moved(-4), radius=2)
    secrets.end(10_000, msg("You have eaten all the vol-au-vents, and nobody asked your name."))
    return tip
