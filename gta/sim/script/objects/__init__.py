"""The types of object that a script may declare, by subject. `docs/script.md` is made from their docstrings."""
