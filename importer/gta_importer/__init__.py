"""Finds the game among a player's files and yields it in pieces."""
