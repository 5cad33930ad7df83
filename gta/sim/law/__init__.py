"""Crimes, the police and the emergency services."""
