"""The rules of the game, a package for each subject."""
