"""The chapter's five secrets."""

from gta.builder.numbers import Model, Paint
from gta.builder.script import AGAIN, STOP, ScriptWriter
from gta.freeport.story.secrets import Secrets
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup


def hide_secrets(script: ScriptWriter, town: Town) -> int:
    """Gives the crate to tip the player off about."""
    secrets = Secrets(script, town)
    tip = secrets.frenzy(town.pavement("courthouse", 5), Pickup.MACHINE_GUN, 20_000, msg("The jury is out."))
    secrets.frenzy(town.pavement("market", -3), Pickup.FLAMETHROWER, 20_000, msg("Mr Coley has had a quiet week."))

    secrets.begin()
    pitch = town.at("stadium")
    script.put("PARKED", town.at("hideout8").moved(0, 2), flag=True, model=Model.BUBBLE_CAR)
    secrets.lure(pitch, msg("Round, small and often kicked. The stadium is short of a ball."), Model.BUBBLE_CAR)
    secrets.wait_for("CORRECT_MOD_TRIG", pitch, radius=1, model=Model.BUBBLE_CAR)
    secrets.end(15_000, msg("One-nil. It is Freeport's first goal since the war."))

    secrets.begin()
    tower = town.at("clocktower")
    passing = script.put("TRIGGER", tower, True, label="passing", radius=1)
    script.do("ENABLE", passing, next="listening")
    script.mark("passing")
    script.do("DISABLE", passing)
    hint = msg("This clock has been slow for years. Something loud might wake it.")
    script.do("FRENZY_BRIEF", text=hint, next=STOP)
    script.mark("listening")
    secrets.wait_for("GUN_TRIG", tower, radius=2)
    script.do("DISABLE", passing)
    secrets.end(15_000, msg("It has struck thirteen. The whole town is now late for something."))

    secrets.begin()
    limousine = script.put("PARKED", town.at("compound2").moved(-4), flag=True, model=Model.LIMOUSINE)
    script.do("REMAP_CAR", limousine, colour=Paint.WHITE)
    script.do("CHECK_CAR", limousine, colour=Paint.WHITE, fail=AGAIN)
    end = town.at("jetty5")
    secrets.lure(
        end, msg("His will is in the glovebox. The car is to be buried at sea, off the Strand."), Model.LIMOUSINE
    )
    secrets.wait_for("CORRECT_MOD_TRIG", end, radius=1, model=Model.LIMOUSINE)
    secrets.end(20_000, msg("That is near enough. You were not required to go with it."))
    return tip
