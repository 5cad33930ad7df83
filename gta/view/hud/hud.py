"""The HUD. It watches every game frame, so that it keeps time when pictures are skipped."""

from typing import Final

from gta.formats.text import read_text
from gta.platform import GameFiles
from gta.sim.city.city import City
from gta.sim.controls import Button, Controls
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, block_of
from gta.view.hud.areas import area_name
from gta.view.hud.arrows import mark_hidden_player
from gta.view.hud.lettering import Lettering
from gta.view.hud.screen import CAR_SIGN, STREET_SIGN_HALVES, Screen
from gta.view.hud.signs import Sign, Signs
from gta.view.picture import Picture

ENGLISH: Final = "english"


def texts_of(files: GameFiles, language: str) -> dict[str, str]:
    """In English if the copy lacks the language."""
    for name in (f"{language.upper()}.FXT", f"{ENGLISH.upper()}.FXT"):
        if name in files:
            return read_text(name, files[name])
    return {}


class Hud:
    """Whatever needs a font, a text or a sprite that the copy lacks is left out."""

    def __init__(self, city: City, files: GameFiles, picture: Picture, language: str = ENGLISH) -> None:
        self.screen = Screen(picture, city.style)
        self.texts = texts_of(files, language)
        self.signs = Signs()
        self.area_sign = Sign(list(STREET_SIGN_HALVES), Lettering(files, "STREET2.FON"), 4)
        self.car_sign = Sign([CAR_SIGN], Lettering(files, "SUB2.FON"), 6)
        self._held = 0
        self._block = (-1, -1)
        self._area = ""
        self._car = NOBODY

    def watch(self, game: Game) -> None:
        """Once for each game frame."""
        controls = Controls(game.world.player.held, self._held)
        self._held = controls.held
        self.signs.age()
        self._name_area(game, controls.pressed(Button.AREA))
        self._name_car(game)

    def draw(self, game: Game) -> None:
        """Over a picture that has just been drawn."""
        mark_hidden_player(self.screen, game)
        self.signs.draw(self.screen, 0)

    def _name_area(self, game: Game, asked: bool) -> None:
        x, y = block_of(game.world.camera.x), block_of(game.world.camera.y)
        if asked or (x, y) != self._block:
            area = area_name(game.city, self.texts, x, y)
            if area and (asked or area != self._area):
                self.signs.show(self.area_sign, area)
            self._block, self._area = (x, y), area

    def _name_car(self, game: Game) -> None:
        car = game.driven_car()
        if car is not None and car.id != self._car:
            self.signs.show(self.car_sign, self.texts.get(f"car{game.info(car).model}", ""))
        self._car = NOBODY if car is None else car.id
