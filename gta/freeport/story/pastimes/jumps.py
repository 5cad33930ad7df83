"""A stunt jump pays when a car comes down beyond its gap."""

from typing import Final

from gta.builder.script import STOP
from gta.freeport.map.places import GAP, RAMP, RUN_UPS
from gta.freeport.story.pastimes.programme import Group, Programme
from gta.i18n import msg
from gta.view.atlas.marks import MarkKind

FIRST_TIME: Final = 5000
ENCORE: Final = 250
# In blocks. The square that a car must land in begins where the gap ends.
LANDING_RADIUS: Final = 4
NAMES: Final = {
    "jump1": msg("The Unfinished Bridge"),
    "jump2": msg("Feeding the Ducks"),
    "jump3": msg("Dry Dock"),
    "jump4": msg("Sandcastles"),
    "jump5": msg("Three Come at Once"),
    "jump6": msg("The Northern Bypass"),
    "jump7": msg("The Early Ferry"),
    "jump8": msg("Harbour Lights"),
}


def write(programme: Programme) -> None:
    script = programme.script
    for index, (place, (_, run)) in enumerate(RUN_UPS.items()):
        script.scope, ramp = place, programme.town.at(place).moved(run)
        landed, name = programme.achievement(Group.JUMPS, index, NAMES[place], goal=1)
        programme.mark_on_map(ramp, MarkKind.JUMP)
        programme.always("LANDING_TRIG", ramp.moved(RAMP + GAP + LANDING_RADIUS), radius=LANDING_RADIUS)
        script.do("NOTICE", text=name)
        script.do("COMPARE", landed, number=1, score=ENCORE, next=STOP)
        script.do("INCCOUNT", landed, score=FIRST_TIME, next=STOP)
