"""The town with a launch in its style. The sea lies west of column 56, with a quay, a beach and a mole."""

from dataclasses import replace
from functools import cache

from gta.formats.carinfo import Chassis
from gta.sim.city.city import City
from gta.sim.map.terrain import FIELD
from tests.support.arsenal import armed_style
from tests.support.missions import mission
from tests.support.town import GRASS, RISING_EAST, STREET, files_of, town_plan

LAUNCH = 13
SHORE = 56
BEACH = range(160, 170)
MOLE = 120
# The player is on the quay, and object 2 is a launch that lies beside it, facing north.
MOORED = "2 (55,150,5) PARKED 13 512"
ON_THE_QUAY = "1 1 (56,150,4) PLAYER 0 768"


@cache
def harbour_city():
    style, plan = armed_style(), town_plan()
    style.cars.append(replace(style.cars[0], model=LAUNCH, chassis=Chassis.BOAT, length=70))
    plan.floor(slice(44, SHORE), MOLE, FIELD, GRASS)
    for step in (0, 1):
        plan.put(SHORE + step, slice(BEACH.start, BEACH.stop), STREET)
        plan.put(SHORE + step, slice(BEACH.start, BEACH.stop), STREET + 1, FIELD, 0, RISING_EAST + step, lid=GRASS)
    return City(files_of(plan, style))


def harbour(declared=MOORED, commands="10 DONOWT", player=ON_THE_QUAY):
    return mission(declared, commands, player=player, city=harbour_city())
