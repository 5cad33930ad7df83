"""Aunt Dot's golden teapots, which are hidden about the city. Each one's name is its clue."""

from typing import Final

from gta.builder.numbers import Item
from gta.builder.script import STOP
from gta.freeport.story.pastimes.programme import Group, Programme
from gta.i18n import msg

REWARD: Final = 2000
# By the place that each is near, and how many blocks east and south of it.
TEAPOTS: Final = (
    ("hideout9", 0, 0, msg("Behind the church")),
    ("hideout10", 0, 0, msg("Behind the scenes")),
    ("hideout11", 0, 0, msg("Behind the stand")),
    ("hideout12", 0, 0, msg("Behind the hangar")),
    ("hideout13", 0, 0, msg("By the gasholders")),
    ("hideout14", 0, 0, msg("Behind the prison")),
    ("hideout15", 0, 0, msg("Behind the barracks")),
    ("hideout16", 0, 0, msg("In a corner of the fair")),
    ("hideout17", 0, 0, msg("West of Maple Heights")),
    ("hideout18", 0, 0, msg("West of the Strand")),
    ("hideout19", 0, 0, msg("Among the oil tanks")),
    ("hideout20", 0, 0, msg("At the far end of the docks")),
    ("hideout1", 2, 0, msg("Up an Old Town alley")),
    ("hideout2", -2, 0, msg("Up an Ironside alley")),
    ("hideout3", -2, 0, msg("At the end of the pier")),
    ("hideout4", 2, 0, msg("Beyond the lighthouse")),
    ("hideout5", -1, 1, msg("On an island in the park")),
    ("hideout6", -2, 0, msg("On top of a car park")),
    ("hideout7", 2, 1, msg("Where the river ends")),
    ("hideout8", -2, 0, msg("In a Brickfields court")),
)


def write(programme: Programme) -> None:
    script = programme.script
    for index, (place, east, south, clue) in enumerate(TEAPOTS):
        script.scope, spot = f"teapot {index}", programme.town.at(place).moved(south, east)
        found, _ = programme.achievement(Group.TEAPOTS, index, clue, goal=1)
        script.do("DISABLE", programme.always("TRIGGER", spot, radius=0))
        script.do("KILL_OBJ", script.put("OBJECT", spot, True, type=Item.TEAPOT))
        script.do("INCCOUNT", found, score=REWARD, next="teapots/found")
    script.scope = "teapots"
    script.mark("found")
    script.do("NOTICE", text=programme.text(msg("One of Aunt Dot's teapots!")), next=STOP)
