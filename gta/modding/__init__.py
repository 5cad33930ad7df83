"""Mods as ordinary files: JSON, PNG, WAV and Tiled's. The page fetches this package only when it meets one."""
