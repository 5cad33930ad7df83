"""The state of the trains."""

from dataclasses import dataclass


@dataclass
class Railway:
    pass
