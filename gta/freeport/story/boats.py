"""Jobs on the water. A launch is one of a `Job`'s cars, so `needs`, `take`, `driving` and `pick_up` all work on it.

    boat = moor(job, town.at("jetty4"))
    embark(job, boat)                                   # the arrow shows it, until the player is at the helm
    sail_to(job, boat, afloat(town.at("jetty4"), 6))    # by way of any place on the water
    land_at(job, boat, town.at("jetty1"))               # until the player stands on the bank

The player can land at any bank, and the arrow then leads back to the boat. `launch` makes another, which takes
orders as a car does: `SENDTO` or `START_HIRED_ESC` to a `DUMMY` that is `afloat`, `HUNTON` and `CAR_SPEED`.
Launches ram each other, but nobody shoots from one or at one. The autopilot rams the launch of a `DESTROY` or an
`IS_DAMAGED`, keeps near that of any other wait, and lands as soon as it can when its goal is ashore.
"""

from dataclasses import replace
from typing import Final

from gta.builder.blocks import GROUND
from gta.builder.numbers import Model
from gta.builder.script import AGAIN, Location
from gta.freeport.story.job import ANY_COLOUR, Job
from gta.i18n import msg

# A trigger of this radius is hard to miss at speed, and reaches no further than a jump from a jetty.
BERTH: Final = 1


def afloat(spot: Location, ahead: float = 0.0, left: float = 0.0) -> Location:
    """On the water, so many blocks from `spot`."""
    return replace(spot.moved(ahead, left), layer=GROUND)


def water(x: int, y: int, heading: int = 0) -> Location:
    return Location(x, y, GROUND, heading)


def launch(job: Job, spot: Location, colour: int = 0, driven: bool = False) -> int:
    """`spot` is on the water."""
    return job.car(Model.BOAT, spot, colour, driven)


def moor(job: Job, jetty: Location, colour: int = 0, quarters: int = 1) -> int:
    """An empty launch at a jetty, turned so many `quarters` to the left. One from an earlier go is removed."""
    spot = afloat(jetty, 1).turned(quarters)
    boat = job.script.put("FUTURECAR", spot, model=Model.BOAT)
    job.script.do("KILL_CAR", boat)
    job.script.do("PARKED_ON", boat, colour=colour)
    job.cars.append(boat)
    return boat


def embark(job: Job, boat: int) -> None:
    job.goal(msg("Stand at the edge, and get into the boat as into a car."))
    job.take(boat)


def sail_to(job: Job, boat: int, spot: Location, radius: int = 2) -> None:
    job.drive_to(boat, spot, radius)


def land_at(job: Job, boat: int, jetty: Location) -> None:
    """The caller gives the goal for the voyage."""
    job.drive_to(boat, afloat(jetty, 1), BERTH)
    job.goal(msg("Stop by the jetty, and get out."))
    job.script.do("ARROW", job.script.put("DUMMY", jetty))
    job.script.do("CHECK_CAR", boat, next=AGAIN, colour=ANY_COLOUR)
