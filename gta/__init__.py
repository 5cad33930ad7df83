"""Grand Theft Auto (1997), played from the player's own data files."""

VERSION = "0.1.0"
