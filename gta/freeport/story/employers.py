"""Those who hand out the jobs, and what each says when one goes wrong."""

from dataclasses import dataclass
from typing import Final

from gta.i18n import msg


@dataclass(frozen=True)
class Employer:
    """`downfall` is said when the player is wasted or busted."""

    downfall: str


DOT: Final = Employer(msg("Do try to stay upright and at large, dear."))
PIKE: Final = Employer(msg("We shall remember you on Sunday, my child. Briefly."))
GURNARD: Final = Employer(msg("Mistakes were made. They are understood to have been yours."))
MARLIN: Final = Employer(msg("Cut! Very moving, darling, but it is not in the script."))
LING: Final = Employer(msg("Driver: poor, becoming horizontal. Outlook unsettled."))
COLEY: Final = Employer(msg("We prefer the staff not to become customers."))
CRAKE: Final = Employer(msg("My client has never heard of you, and is very disappointed."))
