"""Builds a city from a map that was drawn in Tiled. docs/tiled.md is its reference."""
