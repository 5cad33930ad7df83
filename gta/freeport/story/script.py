"""These are shared with the cities that players draw."""

from gta.builder.script import AGAIN, BELOW, STOP, Location, ScriptWriter

__all__ = ["AGAIN", "BELOW", "STOP", "Location", "ScriptWriter"]
