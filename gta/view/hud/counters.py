"""Along the top: a police head for each wanted level, and the rolling score with the lives and the multiplier."""

from typing import Final

from gta.platform import GameFiles
from gta.sim.state.player import Player
from gta.sim.state.world import Mode, World
from gta.view.flat.lettering import DIGITS, Lettering
from gta.view.hud.canvas import GREEN_INK, PLAYER_INK, POLICE_HEAD, RED_INK, HudCanvas
from gta.view.hud.layout import TOP, TOP_RIGHT

PLACES: Final = 9
FRAMES_PER_TURN: Final = 8


def draw_heads(screen: HudCanvas, world: World, player: Player) -> None:
    width, height = screen.icon_size(POLICE_HEAD)
    if player.wanted:
        screen.begin_piece("wanted level", player.wanted * (width + 1), height + 2, TOP)
    for head in range(player.wanted):
        screen.draw_icon(POLICE_HEAD + (world.frame // 2 + head) % 2, head * (width + 1), 0)


class Counters:
    """Each place of the score is a wheel, which turns upwards until it shows its digit. The units come first."""

    def __init__(self, files: GameFiles) -> None:
        self.large = Lettering(files, "SCORE2.FON", DIGITS)
        self.small = Lettering(files, "MISSMUL2.FON", DIGITS)
        self.wheels: list[int] = []
        self._resting_at: int | None = None

    def watch(self, score: int) -> None:
        if score == self._resting_at:
            return
        resting = [int(digit) * FRAMES_PER_TURN for digit in reversed(str(score).zfill(PLACES))]
        self.wheels = [
            wheel if wheel == goal else (wheel + 1) % (10 * FRAMES_PER_TURN)
            for wheel, goal in zip(self.wheels or resting, resting, strict=True)
        ]
        self._resting_at = score if self.wheels == resting else None

    def draw(self, screen: HudCanvas, world: World, player: Player) -> None:
        if not self.wheels:
            self.watch(player.score)
        shown = len(self.wheels)
        while shown > 1 and not self.wheels[shown - 1]:
            shown -= 1
        wheel_width = self.large.width("0")
        small_width = max(self.small.width(f"{player.lives}x"), self.small.width(f"{player.multiplier}x"))
        right = small_width + shown * wheel_width
        screen.begin_piece("score", right, max(self.large.height, 2 * self.small.height), TOP_RIGHT)
        for wheel in self.wheels[:shown]:
            right -= wheel_width
            self._draw_wheel(screen, wheel, right, wheel_width)
        ink = RED_INK if world.progress.target_reached else PLAYER_INK
        if world.mode is not Mode.DEATHMATCH and world.mode is not Mode.RACE:
            self._draw_small(screen, player.lives, right, 0, GREEN_INK)
        self._draw_small(screen, player.multiplier, right, self.small.height, ink)

    def _draw_wheel(self, screen: HudCanvas, wheel: int, left: int, width: int) -> None:
        """The next digit comes down from above."""
        digit, height = wheel // FRAMES_PER_TURN, self.large.height
        drop = wheel % FRAMES_PER_TURN * height // FRAMES_PER_TURN
        for turn in range(2 if drop else 1):
            image = screen.write(self.large, DIGITS[(digit + turn) % 10], PLAYER_INK)
            if image is not None:
                screen.draw(
                    image, left + (width - image.width) // 2, drop - turn * height, (left, 0, width, height)
                )

    def _draw_small(self, screen: HudCanvas, number: int, right: int, top: int, ink: int) -> None:
        image = screen.write(self.small, f"{number}x", ink)
        if image is not None:
            screen.draw(image, right - image.width, top)
