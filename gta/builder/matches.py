"""The parts of a network game's section."""

from typing import Final

from gta.builder.numbers import Item
from gta.builder.script import AGAIN, STOP, Location, ScriptWriter
from gta.sim.messages import FRAMES_PER_SECOND
from gta.sim.state.combat import Pickup

# A crate, its prize and the amount.
type Supply = tuple[Location, Pickup, int]

RESTOCKING: Final = 15 * FRAMES_PER_SECOND
CHECKPOINT_RADIUS: Final = 2
# From the first place on a starting grid: blocks ahead, and to the left.
GRID: Final = ((0, 0), (0, 1), (-2, 0), (-2, 1))


def write_race(
    script: ScriptWriter, front: Location, model: int, course: list[Location], crates: list[Supply], briefing: str
) -> None:
    """Each place of the `course` is the north-west of the four blocks between its cones. The last is the finish."""
    for spot in [front.moved(ahead, left) for ahead, left in GRID]:
        script.put("DRIVER", spot, flag=True, car=script.put("PARKED", spot, flag=True, model=model))
    first = script.put("FINAL_MULTI", course[-1], radius=CHECKPOINT_RADIUS)
    for spot in reversed(course[:-1]):
        first = script.put("MIDPOINT_MULTI", spot, trigger=first, radius=CHECKPOINT_RADIUS)
    script.put("MID_MULTI_SETUP", course[0], trigger=first)
    for spot in course:
        for east, south in ((-0.5, -0.5), (1.5, -0.5), (-0.5, 1.5), (1.5, 1.5)):
            script.put("OBJECT", Location(spot.x + east, spot.y + south, spot.layer), flag=True, type=Item.CONE)
    grid = script.put("TRIGGER", front, label="go", radius=3)
    stock(script, crates)
    script.mark("go")
    script.do("DISABLE", grid)
    script.do("ARROW", first)
    script.do("MOBILE_BRIEF", text=briefing, next=STOP)


def stock(script: ScriptWriter, crates: list[Supply]) -> None:
    """The first process starts one for each crate, which puts it back a while after it is taken."""
    for number in range(len(crates)):
        script.do("KICKSTART", f"crate{number}")
    script.do("DONOWT")
    for number, (spot, prize, amount) in enumerate(crates):
        crate = script.put("POWERUP", spot, flag=True, prize=prize.value, amount=amount)
        script.mark(f"crate{number}")
        script.do("POWERUP_ON", crate)
        script.do("IS_POWERUP_DONE", crate, fail=AGAIN)
        script.do("SURVIVE", frames=RESTOCKING, next=f"crate{number}")
