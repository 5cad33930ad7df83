"""Where the game runs: in a page, or with no screen at all."""
