"""Grand Theft Auto (1997), played from the player's own data files."""

from gta.compiled import use_compiled_modules

VERSION = "0.1.0"

use_compiled_modules()
