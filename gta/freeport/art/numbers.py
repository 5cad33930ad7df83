"""These are shared with the cities that players draw."""

from gta.builder.numbers import Item, Model, Outfit, Paint

__all__ = ["Item", "Model", "Outfit", "Paint"]
