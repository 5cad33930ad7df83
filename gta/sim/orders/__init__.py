"""Sends cars and people to a place, or after someone. The police, the services and the script all use it."""
