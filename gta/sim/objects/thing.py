"""An object's state. What is common to its type is in its `ObjectInfo`."""

from dataclasses import dataclass


@dataclass
class Thing:
    """`kind` indexes the style's objects."""

    id: int = 0
    kind: int = 0
    present: bool = False
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    heading: float = 0.0


@dataclass
class Clutter:
    """What is known of the objects as a whole."""
