"""The whole language. Importing a module of commands or objects registers them."""

from gta.sim.script.commands import (  # noqa: F401
    cars,
    checks,
    counting,
    destruction,
    doors,
    driving,
    flow,
    guidance,
    measures,
    messages,
    pastimes,
    people,
    phones,
    player,
    props,
    rc_cars,
)
from gta.sim.script.objects import doors as door_objects  # noqa: F401
from gta.sim.script.objects import entities, places, races, shops, triggers, watchers  # noqa: F401
from gta.sim.script.objects import pastimes as pastime_objects  # noqa: F401
from gta.sim.script.registry import ACTIONS, SET_UPS, TRIGGERS

__all__ = ["ACTIONS", "SET_UPS", "TRIGGERS"]
