"""A time trial's stopwatch, with the best medal that is still within reach."""

from functools import cache
from typing import Final

from gta.sim.city.city import City
from gta.sim.city.program import Line
from gta.sim.game import Game
from gta.sim.messages import FRAMES_PER_SECOND
from gta.sim.script.achievements import medal_for, running_trial
from gta.sim.script.lookup import state_of
from gta.sim.state.player import Player
from gta.view.atlas.badges import DARK, WHITE, BadgeCanvas
from gta.view.flat.image import Image, image_of
from gta.view.flat.lettering import Lettering
from gta.view.hud.canvas import PANEL, HudCanvas
from gta.view.hud.clocks import DIAL, PADDING, TEXELS
from gta.view.hud.layout import TOP

LINGERING_FRAMES: Final = 100
METALS: Final = {"gold": (255, 200, 30), "silver": (208, 216, 228), "bronze": (196, 112, 52), "": (60, 64, 76)}


def stopwatch_text(frames: int) -> str:
    """In the seconds of the script's clocks."""
    seconds, hundredths = divmod(frames * 100 // FRAMES_PER_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"


@cache
def medal_image(medal: str) -> Image:
    """With no medal, it is the blank where one would be."""
    canvas, metal = BadgeCanvas(TEXELS), METALS[medal]
    if medal:
        canvas.fill((214, 48, 56), canvas.stroke(-0.42, -0.8, 0.0, 0.0, 0.19))
        canvas.fill((64, 120, 232), canvas.stroke(0.42, -0.8, 0.0, 0.0, 0.19))
    canvas.fill(metal, canvas.disc(0.0, 0.3, 0.68))
    canvas.fill((metal[0] * 2 // 3, metal[1] * 2 // 3, metal[2] * 2 // 3), abs(canvas.disc(0.0, 0.3, 0.44)) - 0.05)
    return image_of(canvas.image().array(), soft=True)


@cache
def _face() -> Image:
    canvas = BadgeCanvas(TEXELS)
    canvas.fill(
        WHITE, canvas.disc(0.0, 0.2, 0.78), canvas.box(0.0, -0.86, 0.3, 0.12), canvas.box(0.0, -0.6, 0.1, 0.2)
    )
    canvas.fill(DARK, canvas.stroke(0.0, 0.2, 0.34, -0.22, 0.1))
    return image_of(canvas.image().array(), soft=True)


class Stopwatch:
    """Once it stops, its time stays for a moment."""

    def __init__(self, city: City) -> None:
        self._is_used = any(line.kind == "TIME_TRIAL" for line in city.program.lines)
        self._trial: Line | None = None
        self._frames = self._best = self._stopped_for = 0

    def watch(self, game: Game, player: Player) -> None:
        running = running_trial(game) if self._is_used else None
        if running is not None and running[1].player == player.id:
            self._trial, self._frames, self._stopped_for = running[0], running[1].frames, 0
            self._best = state_of(game, running[0]).value
        elif self._trial is not None:
            if (best := state_of(game, self._trial).value) != self._best:
                self._frames = best
            self._stopped_for += 1
            if self._stopped_for > LINGERING_FRAMES:
                self._trial = None

    def draw(self, screen: HudCanvas, lettering: Lettering) -> None:
        """Each figure has a fixed place, so that the time does not twitch."""
        if self._trial is None:
            return
        lines = [(_face(), stopwatch_text(self._frames))]
        if not self._stopped_for and (medal := medal_for(self._trial, max(self._frames, 1))):
            lines.append((medal_image(medal), stopwatch_text(self._trial.value(medal))))
        figure, row = lettering.width("0"), max(lettering.height, DIAL) + 4
        width = DIAL + 3 * PADDING + figure * max([len(text) for _, text in lines])
        screen.begin_piece("stopwatch", width, len(lines) * row + 2, TOP)
        screen.fill((0, 0, width, len(lines) * row), PANEL)
        for at, (icon, text) in enumerate(lines):
            screen.draw_stretched(icon, (PADDING, at * row + (row - DIAL) // 2, DIAL, DIAL))
            for place, sign in enumerate(text):
                left = DIAL + 2 * PADDING + place * figure + (figure - lettering.width(sign)) // 2
                screen.draw(screen.write(lettering, sign), left, at * row + (row - lettering.height) // 2)
