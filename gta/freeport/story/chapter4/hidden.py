"""The chapter's five secrets."""

from gta.builder.numbers import Item, Model
from gta.builder.script import ScriptWriter
from gta.freeport.story.secrets import Secrets
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup


def hide_secrets(script: ScriptWriter, town: Town) -> int:
    """Gives the crate to tip the player off about."""
    secrets = Secrets(script, town)
    tip = secrets.frenzy(town.at("fairground"), Pickup.MACHINE_GUN, 16_000, msg("Every shot wins a prize."))
    secrets.frenzy(town.at("hideout13"), Pickup.ROCKET_LAUNCHER, 20_000, msg("Can anyone else smell gas?"))

    secrets.begin()
    parlour = town.lane("undertaker")
    script.put("PARKED_PIXELS", town.kerb("hospital2", 4), flag=True, model=Model.AMBULANCE)
    secrets.lure(
        parlour, msg("A card on the dashboard: Why go the long way round? Coley's, open late."), Model.AMBULANCE
    )
    secrets.wait_for("CORRECT_MOD_TRIG", parlour, radius=1, model=Model.AMBULANCE)
    secrets.end(
        20_000, msg("Mr Coley thanks you for cutting out the middleman. The patient would like a second opinion.")
    )

    secrets.begin()
    gate = town.at("compound5").moved(2)
    script.put("PARKED", town.at("market").moved(0, 4), flag=True, model=Model.ICE_CREAM_VAN)
    secrets.lure(
        gate, msg("An army marches on its stomach. Sound the chimes outside the barracks."), Model.ICE_CREAM_VAN
    )
    secrets.wait_for("HORN_TRIG", gate, radius=3, model=Model.ICE_CREAM_VAN)
    secrets.end(20_000, msg("Forty men have deserted, for a cornet each. The sergeant held out for a flake."))

    secrets.begin()
    beach = town.at("hideout18")
    for ahead, item in ((0.0, Item.PALLET), (0.4, Item.BUOY), (-0.5, Item.PARASOL)):
        script.put("OBJECT", beach.moved(ahead, 1), flag=True, type=item)
    secrets.wait_for("TRIGGER", beach, radius=1)
    secrets.end(15_000, msg("A small raft. Scratched on it are ninety days, and one word, which is not Dorothy."))
    return tip
