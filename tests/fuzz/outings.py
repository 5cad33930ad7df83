"""Short visits to a copy that has loaded, which hear and draw what they meet."""

from gta.app import App
from gta.formats.errors import DataError
from gta.platform import PassingRecords
from gta.play.play import TICKS_PER_FRAME, Play
from gta.play.resuming import resume
from gta.play.saving import save
from gta.screens.cut_scene import CutSceneScreen
from gta.screens.flow import Launch
from gta.settings import Settings
from gta.sim.city.city import City
from gta.sim.input import Button
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.view.display import Display
from tests.soak.invariants import disagreements
from tests.soak.players import joyrider, masher, rampager
from tests.soak.screens import DISPLAYS, music_of

FRAMES, PICTURE_FRAMES = 160, 40
MENU_KEYS = [Button.UP, Button.DOWN, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ENTER, Button.ENTER]


def _play(dice, files, game):
    play = Play(files, music_of(files), Settings(), Display(*dice.choice(DISPLAYS)), game)
    play.pilot = dice.choice([masher, joyrider, rampager])(game, dice)
    for frame in range(1, FRAMES + 1):
        for _ in range(TICKS_PER_FRAME):
            play.tick(0)
        if frame % PICTURE_FRAMES == 0:
            play.draw(dice.random())
            assert disagreements(game) == []
    return play


def ride(dice, files):
    """A game that has been played must save, and load again."""
    play = _play(dice, files, new_game(City(files), dice.getrandbits(16)))
    play.pause()
    play.draw()
    try:
        resume("the save", save(play), files, music_of(files), Settings(), play.display)
    except DataError as error:
        raise AssertionError(error) from error


def coin_run(dice, files):
    _play(dice, files, new_coin_run(City(files), dice.getrandbits(16), level_of(files)))


def browse(dice, files):
    """The intro, the first cut scene, and then the menus at random, as far as a game."""
    app = App(files, music_of(files), PassingRecords(), Launch())

    def watch(ticks, held=0):
        for _ in range(ticks):
            app.tick(int(held))
        app.draw()
        app.status()

    watch(20)
    app.stage.show(CutSceneScreen(app.stage, app.flow.start_menu, 0))
    watch(10)
    app.command("back")
    for _ in range(14):
        if app.play is None:
            watch(1, dice.choice(MENU_KEYS))
            watch(1)
