"""The chapter's five secrets."""

from gta.builder.numbers import Model
from gta.builder.script import AGAIN, ScriptWriter
from gta.freeport.story import cast
from gta.freeport.story.job import ANY_COLOUR
from gta.freeport.story.secrets import Secrets
from gta.freeport.story.town import DOOR, Town
from gta.i18n import msg
from gta.sim.state.combat import Pickup


def hide_secrets(script: ScriptWriter, town: Town) -> int:
    secrets = Secrets(script, town)
    tip = secrets.frenzy(
        town.pavement("station2", -7), Pickup.MACHINE_GUN, 12_000, msg("The commuters look tired.")
    )
    secrets.frenzy(town.at("hideout2"), Pickup.ROCKET_LAUNCHER, 15_000, msg("Traffic calming."))

    secrets.begin()
    script.put("CARBOMB", town.at("park"), flag=True, model=Model.TANKER, bomb=cast.FRAGILE_BOMB)
    secrets.lure(
        town.lane("townhall"), msg("It is insured double if it blows up outside the town hall."), Model.TANKER
    )
    secrets.wait_for("ALT_DAMAGE_TRIG", town.lane("townhall"), radius=3)
    secrets.end(15_000, msg("A tragic accident. The cheque is in the post."))

    secrets.begin()
    lot = town.at("carpark")
    tank = script.put("PARKED", lot, flag=True, model=Model.TANK)
    sentry = script.put("STOPPED", lot.moved(0, 2), flag=True, model=Model.OFF_ROADER)
    script.put("MOVING_TRIG", lot, flag=True, car=sentry, radius=2)
    script.put("MODEL", lot.moved(2, -2), flag=True)
    for side in (-1, 1):
        script.put(
            "PED", lot.moved(1, side), True, behaviour=cast.WARY, clothes=cast.RED_GANG, target=script.player
        )
    script.do("STEAL", tank)
    secrets.end(15_000, msg("It was declared as agricultural machinery. Press {fire} to plough."))

    secrets.begin()
    garage = town.at("garage4")
    bubble = script.put("PARKED", town.at("dockyard"), flag=True, model=Model.BUBBLE_CAR)
    remote = script.put(
        "ONETRIGGER", garage, True, door=script.put("DOOR", garage, True, **DOOR), radius=3, car=bubble
    )
    script.do("CHECK_CAR", bubble, colour=ANY_COLOUR, fail=AGAIN)
    secrets.lure(garage, msg("There is a garage's remote control in the glovebox."), Model.BUBBLE_CAR)
    secrets.wait_for("TRIGGER", garage, radius=0)
    script.do("DISABLE", remote)
    secrets.end(10_000, msg("So this is where the harbour master keeps his pension."))
    return tip
