"""Ambulances, fire engines, gangs and the helicopter."""
