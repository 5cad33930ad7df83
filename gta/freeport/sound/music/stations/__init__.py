"""A module for each station, with its songs and what is said between them."""
