"""The commands of the mission script, by subject. `docs/script.md` is made from their docstrings."""
