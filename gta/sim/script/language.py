"""The whole language. Importing a module of words registers them."""

from gta.sim.script.commands import (  # noqa: F401
    cars,
    checks,
    counting,
    destruction,
    doors,
    driving,
    flow,
    messages,
    people,
    phones,
    player,
    remote,
    things,
)
from gta.sim.script.objects import entrances, figures, races, shops, stock, triggers, watchers  # noqa: F401
from gta.sim.script.words import ACTIONS, SET_UPS, TRIGGERS

__all__ = ["ACTIONS", "SET_UPS", "TRIGGERS"]
