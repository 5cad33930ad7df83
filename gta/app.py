"""The game behind one call: `tick`, 70 times a second."""

from dataclasses import dataclass
from typing import Any, Final

from gta.platform import GameFiles, Streams
from gta.sim.cars.car import CarState
from gta.sim.city.city import City
from gta.sim.controls import Button
from gta.sim.geometry import BLOCK
from gta.sim.peds.ped import PedState
from gta.sim.score.ending import end_chapter
from gta.sim.score.tally import Result
from gta.sim.script.start import new_game
from gta.sim.step import step
from gta.sound.speakers import Speakers
from gta.view.hud.hud import NORMAL_SPEED, Hud
from gta.view.hud.panels import Pause
from gta.view.hud.texts import ENGLISH
from gta.view.picture import Picture

TICKS_PER_FRAME: Final = 3
SAMPLE_RATE: Final = 22050


@dataclass
class Options:
    """`eight_bit` keeps only the high byte of each sample, as the original's output did.

    `constant_music` plays the tracks in turn, in a car or not. `language` names a text file, such as `french`.
    `text_speed` runs from 1 to 3. With `play_again`, Enter starts a chapter that has ended afresh.
    """

    chapter: int | None = None
    seed: int = 0
    eight_bit: bool = False
    constant_music: bool = False
    language: str = ENGLISH
    text_speed: int = NORMAL_SPEED
    play_again: bool = True


class App:
    """After each tick `samples` holds its sound, and `pixels` the latest picture."""

    def __init__(self, files: GameFiles, streams: Streams, options: Options) -> None:
        self._files, self._streams, self._options = files, streams, options
        self._held = 0
        self._begin(City(files, options.chapter))

    def _begin(self, city: City) -> None:
        files, options = self._files, self._options
        self.game = new_game(city, options.seed)
        self.picture = Picture(city)
        self.hud = Hud(city, files, self.picture, options.language, options.text_speed)
        self.speakers = Speakers(
            city, files, self._streams, options.seed, options.eight_bit, options.constant_music
        )
        self.width, self.height = self.picture.width, self.picture.height
        self.pixels = self.picture.pixels
        self.samples = self.speakers.samples
        self._pause = Pause.NONE
        self._ticks = 0
        self._tapped = self._stepped = 0
        self._undrawn = True

    def tick(self, held: int, draw: bool = True) -> bool:
        """`held` has a bit for each `Button` that is down. True if there is a new picture.

        A key that is down for any tick counts for the next game frame. A host that is late passes `draw=False`.
        """
        if held & ~self._held & Button.ENTER:
            self._confirm()
        self._held = held
        if self._pause is Pause.NONE:
            self._play(held)
        else:
            self.speakers.hush()
        if not (draw and self._undrawn):
            return False
        self.draw()
        return True

    def _play(self, held: int) -> None:
        self._tapped |= held
        if self._ticks % TICKS_PER_FRAME == 0:
            self._stepped = held | self._tapped & ~self._stepped
            step(self.game, self._stepped)
            self.speakers.hear(self.game)
            self.hud.watch(self.game)
            self._tapped, self._undrawn = 0, True
        self._ticks += 1
        if self.game.world.result is Result.PLAYING:
            self.speakers.mix()
        else:
            self.speakers.hush()

    def _confirm(self) -> None:
        """The press of Enter that starts a chapter afresh does not also send the player to a car."""
        if self._pause is Pause.QUITTING:
            end_chapter(self.game, Result.ABANDONED, 0)
            self.resume()
        elif self.game.world.result is not Result.PLAYING and self._options.play_again:
            self._begin(self.game.city)
            self.game.world.player.held = int(Button.ENTER)

    def pause(self) -> None:
        """Shows the pause screen. Until `resume`, ticks are silent and change nothing; they need not come."""
        self._show(Pause.PAUSED)

    def ask_to_quit(self) -> None:
        """Pauses with the quit prompt, at which Enter abandons the chapter."""
        self._show(Pause.QUITTING)

    def resume(self) -> bool:
        """False if the game was not paused."""
        paused = self._pause is not Pause.NONE
        self._show(Pause.NONE)
        return paused

    def _show(self, pause: Pause) -> None:
        self._pause = pause if self.game.world.result is Result.PLAYING else Pause.NONE
        self._undrawn = True

    def draw(self) -> None:
        """The city, and the HUD over it."""
        self.picture.draw(self.game)
        self.hud.draw(self.game, self._pause)
        self._undrawn = False

    def status(self) -> dict[str, Any]:
        world, ped, car = self.game.world, self.game.player_ped(), self.game.driven_car()
        body = car or ped
        return {
            "frames": world.frame,
            "result": None if world.result is Result.PLAYING else world.result.name.lower(),
            "pause": None if self._pause is Pause.NONE else self._pause.name.lower(),
            "jobs_passed": world.tally.progress.jobs_passed,
            "player": {
                "x": body.x / BLOCK,
                "y": body.y / BLOCK,
                "z": body.z / BLOCK,
                "heading": body.heading,
                "speed": car.speed() if car else ped.speed,
                "in_car": car is not None,
                "damage": car.damage if car else 0.0,
                "score": world.player.score,
                "multiplier": world.player.multiplier,
                "lives": world.player.lives,
                "wanted": world.player.wanted,
            },
            "counts": {
                "cars": sum(each.state not in (CarState.GONE, CarState.RESTING) for each in world.cars),
                "peds": sum(each.state is not PedState.GONE for each in world.peds),
            },
        }
