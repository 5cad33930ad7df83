"""Reads the world and draws it."""
