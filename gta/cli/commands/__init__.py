"""A module for each command, named after it, whose `command` function is what Typer runs."""
