"""The game behind one call: `tick`, 70 times a second."""

from dataclasses import dataclass
from typing import Any, Final

from gta.platform import GameFiles, Streams
from gta.sim.cars.car import CarState
from gta.sim.city.city import City
from gta.sim.geometry import BLOCK
from gta.sim.peds.ped import PedState
from gta.sim.script.start import new_game
from gta.sim.step import step
from gta.sound.speakers import Speakers
from gta.view.hud.hud import ENGLISH, Hud
from gta.view.picture import Picture

TICKS_PER_FRAME: Final = 3
SAMPLE_RATE: Final = 22050


@dataclass
class Options:
    """`eight_bit` keeps only the high byte of each sample, as the original's output did.

    `constant_music` plays the tracks in turn, in a car or not. `language` names a text file, such as `french`.
    """

    chapter: int | None = None
    seed: int = 0
    eight_bit: bool = False
    constant_music: bool = False
    language: str = ENGLISH


class App:
    """After each tick `samples` holds its sound, and `pixels` the latest picture."""

    def __init__(self, files: GameFiles, streams: Streams, options: Options) -> None:
        city = City(files, options.chapter)
        self.game = new_game(city, options.seed)
        self.picture = Picture(city)
        self.hud = Hud(city, files, self.picture, options.language)
        self.speakers = Speakers(city, files, streams, options.seed, options.eight_bit, options.constant_music)
        self.width, self.height = self.picture.width, self.picture.height
        self.pixels = self.picture.pixels
        self.samples = self.speakers.samples
        self._ticks = 0
        self._tapped = 0
        self._undrawn = True

    def tick(self, held: int, draw: bool = True) -> bool:
        """`held` has a bit for each `Button` that is down. True if there is a new picture.

        A key that is down for any tick counts for the next game frame. A host that is late passes `draw=False`.
        """
        self._tapped |= held
        if self._ticks % TICKS_PER_FRAME == 0:
            step(self.game, held | self._tapped & ~self.game.world.player.held)
            self.speakers.hear(self.game)
            self.hud.watch(self.game)
            self._tapped, self._undrawn = 0, True
        self._ticks += 1
        self.speakers.mix()
        if not (draw and self._undrawn):
            return False
        self.draw()
        return True

    def draw(self) -> None:
        """The city, and the HUD over it."""
        self.picture.draw(self.game)
        self.hud.draw(self.game)
        self._undrawn = False

    def status(self) -> dict[str, Any]:
        world, ped, car = self.game.world, self.game.player_ped(), self.game.driven_car()
        body = car or ped
        return {
            "frames": world.frame,
            "player": {
                "x": body.x / BLOCK,
                "y": body.y / BLOCK,
                "z": body.z / BLOCK,
                "heading": body.heading,
                "speed": car.speed() if car else ped.speed,
                "in_car": car is not None,
                "damage": car.damage if car else 0.0,
                "score": world.player.score,
                "lives": world.player.lives,
                "wanted": world.player.wanted,
            },
            "counts": {
                "cars": sum(each.state not in (CarState.GONE, CarState.RESTING) for each in world.cars),
                "peds": sum(each.state is not PedState.GONE for each in world.peds),
            },
        }
