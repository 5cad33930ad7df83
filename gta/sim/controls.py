"""Everything that the player tells the game in one frame."""

from enum import IntEnum


class Button(IntEnum):
    """Hosts and replays pass the held buttons as one integer of these bits."""

    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    JUMP = 16
    ENTER = 32
    FIRE = 64
    NEXT_WEAPON = 128
    PREVIOUS_WEAPON = 256
    SPECIAL = 512
    RADIO = 1024
    AREA = 2048
    LAST_PAGE = 4096
    LAST_BRIEF = 8192


class Controls:
    """`before` is what was held in the frame before, which tells a press from a hold."""

    def __init__(self, held: int = 0, before: int = 0) -> None:
        self.held = held
        self.before = before
        self.throttle = int(self.holds(Button.UP)) - int(self.holds(Button.DOWN))
        self.turn = int(self.holds(Button.LEFT)) - int(self.holds(Button.RIGHT))

    def holds(self, button: Button) -> bool:
        return bool(self.held & button)

    def pressed(self, button: Button) -> bool:
        return bool(self.held & ~self.before & button)
