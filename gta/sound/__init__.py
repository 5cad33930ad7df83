"""Reads the world and plays it."""
