"""Points, lives, and what the player is told."""
