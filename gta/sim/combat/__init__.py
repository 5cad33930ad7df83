"""Weapons, explosions, fire, bombs and power-ups."""
