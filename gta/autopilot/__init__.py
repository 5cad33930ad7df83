"""Reads the world and presses the controls, as a player would."""
