"""A running game, with its picture, HUD and sound for one player."""

from collections.abc import Callable
from typing import Any, Final, Protocol

from gta.platform import GameFiles, Streams
from gta.play.aiming import aimed
from gta.play.player_view import PlayerView
from gta.play.status import game_status
from gta.saves.diary import Diarist, Diary
from gta.settings import Settings
from gta.sim.checksum import frame_checksum
from gta.sim.ending import end_chapter
from gta.sim.game import Game
from gta.sim.input import BUTTON_BITS, Button, with_shape
from gta.sim.modes.setup import choose_traffic
from gta.sim.state.camera import WIDEST_SHAPE
from gta.sim.state.messages import Channel
from gta.sim.state.player import Player
from gta.sim.state.score import Result
from gta.sim.state.world import Mode
from gta.sim.step import step
from gta.sound.speakers import Speakers
from gta.view.atlas.atlas import Atlas
from gta.view.atlas.route import Route
from gta.view.display import Display, Look
from gta.view.hud.hud import Hud
from gta.view.hud.panels import Pause
from gta.view.hud.subtitles import Subtitle
from gta.view.picture import Picture

TICKS_PER_FRAME: Final = 3
SAMPLE_RATE: Final = 22050
# The character of a game that has not been on the stage yet.
UNOWNED: Final = -1


class Recorder(Protocol):
    def stepping(self, word: int, /) -> None:
        """Before each game frame, so that the frame that crashes is recorded."""

    def stepped(self, checksum: int, /) -> None: ...


class Play:
    """After each tick `samples` holds its sound. `phase` counts the ticks since the last game frame.

    A `pilot` gives each frame's input word in the player's place, and a `recorder` is told it. `seed` chooses
    among sounds. `character` is whose game it is. `on_display` is whether the display holds a picture of it.

    A player's own chapter follows the traffic setting. `traffic_changes` has each density by its first frame.
    `on_frame` is called after each game frame, before the picture follows it.
    """

    def __init__(
        self,
        files: GameFiles,
        streams: Streams,
        settings: Settings,
        display: Display,
        game: Game,
        seed: int = 0,
        diary: Diary | None = None,
    ) -> None:
        self.files, self.settings, self.display, self.game, self.seed = files, settings, display, game, seed
        self.picture = Picture(game.city, display)
        self.speakers = Speakers(game.city, files, streams, seed)
        self.samples = self.speakers.samples
        self.atlas = Atlas(game.city)
        self._view = PlayerView(files, settings, game.city, self.picture, self.atlas)
        self.pilot: Callable[[Game], int] | None = None
        self.character = UNOWNED
        self.recorder: Recorder | None = None
        self.on_frame: Callable[[], None] = lambda: None
        self.traffic_changes = {game.world.frame: game.world.traffic}
        self.diary = diary or Diary()
        self.diarist = Diarist(game, self.player, self.diary)
        self.phase = TICKS_PER_FRAME - 1
        self._pause = Pause.NONE
        self._remind_hud()
        self._held = self._tapped = self._stepped = self._spent = 0
        self.on_display = False
        self._undrawn = True
        self._between = 1.0
        self.apply_settings()

    @property
    def player(self) -> Player:
        """The one at this screen."""
        return self.picture.player_in(self.game)

    @property
    def hud(self) -> Hud:
        return self._view.hud

    @property
    def route(self) -> Route:
        return self._view.minimap.route

    @property
    def over(self) -> bool:
        return self.game.world.result is not Result.PLAYING

    @property
    def running(self) -> bool:
        return self._pause is Pause.NONE and not self.over

    @property
    def is_own_chapter(self) -> bool:
        """It is no replay, demonstration or Coin Run."""
        return self.pilot is None and self.game.world.mode is Mode.CHAPTER

    @property
    def saveable(self) -> bool:
        return self.is_own_chapter and not self.over

    @property
    def shape(self) -> int:
        """That of the rules' view."""
        return WIDEST_SHAPE if self.picture.cropped else self.display.shape

    def fix_view(self) -> None:
        """Makes the rules' view, round which traffic spawns, the same for every window. Each shows part of it."""
        self.picture.cropped = True

    def _remind_hud(self) -> None:
        """So that a new one can repeat the last briefing and the last page, though it has not seen them come."""
        hud = self.hud
        for message in {each.channel is Channel.PAGER: each for each in self.diary.briefings}.values():
            text = hud.text_of(message)
            if message.channel is Channel.PAGER:
                hud.pager.last = text
            else:
                hud.subtitles.last_talk = Subtitle(message.channel, text)

    def apply_settings(self) -> None:
        self.speakers.apply(self.settings)
        if self._view.apply_settings():
            self._remind_hud()
        self.redraw()

    def tick(self, held: int) -> bool:
        """`held` is the input word, less the view's shape. True if there is something new to draw.

        A key that is down for any tick counts for the next game frame. The Enter that ends a pause does not.
        """
        self._spent &= held
        held &= ~self._spent
        pressed, self._held = held & ~self._held, held
        if self._pause is not Pause.NONE and pressed & Button.ENTER:
            if self._pause is Pause.QUITTING:
                end_chapter(self.game, Result.ABANDONED, 0)
            self._spent = int(Button.ENTER)
            self.resume()
        elif self._pause is Pause.NONE:
            self._tapped |= held & BUTTON_BITS
            self.phase = (self.phase + 1) % TICKS_PER_FRAME
            if self.phase == 0:
                self._frame(self.pilot(self.game) if self.pilot else self._players_word())
        if self.running:
            self.speakers.mix()
        else:
            self.speakers.hush()
        return self._undrawn

    def _players_word(self) -> int:
        self._stepped = self._held | self._tapped & ~self._stepped
        self._tapped = 0
        word = aimed(self._stepped, self.game, self.picture, self.display.mouse_pixel())
        return with_shape(word, self.shape)

    def take_rumble(self) -> float:
        """A replay or a demonstration shakes nothing."""
        return 0.0 if self.pilot else self._view.take_rumble()

    def note_traffic(self) -> None:
        """Before a game frame."""
        world = self.game.world
        if world.traffic is not next(reversed(self.traffic_changes.values())):
            self.traffic_changes[world.frame] = world.traffic

    def _frame(self, word: int) -> None:
        game = self.game
        if self.is_own_chapter:
            choose_traffic(game, self.settings.traffic)
        self.note_traffic()
        if self.recorder:
            self.recorder.stepping(word)
        step(game, [word])
        if self.recorder:
            self.recorder.stepped(frame_checksum(game.world))
        self.diarist.watch(game, self.player)
        self.on_frame()
        self.speakers.hear(game)
        self._view.watch(game)
        self._undrawn = True

    def command(self, name: str) -> bool:
        """False if it meant nothing here."""
        if name in ("back", "resume"):
            return self.resume()
        if name == "pause" and not self.resume():
            self.pause()
        elif name == "quit":
            self.ask_to_quit()
        return name in ("pause", "quit")

    def pause(self) -> None:
        """Shows the pause screen. Until `resume` or Enter, ticks are silent and change nothing."""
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
        self._pause = Pause.NONE if self.over else pause
        self._undrawn = True

    def redraw(self) -> None:
        """For when the display has been resized or drawn over."""
        self._undrawn, self.on_display = True, False

    def draw(self, between: float = 1.0) -> bool:
        """`between` is 0 at the game frame before, and 1 at this one. False if the display shows that already."""
        between = between if self.running and self.display.look is Look.SMOOTH else 1.0
        if between == self._between and not self._undrawn:
            return False
        self._between = between
        self.picture.draw(self.game, between)
        self._view.draw_hud(self.game, self._pause, between, self.running)
        self._undrawn, self.on_display = False, True
        return True

    def prompt(self) -> str:
        """The ways out of a pause, as the picture shows them."""
        return ". ".join(filter(None, self.hud.prompts.under_panel(self._pause)))

    def status(self) -> dict[str, Any]:
        pause = None if self._pause is Pause.NONE else self._pause.name.lower()
        return {**game_status(self.game, self.player), "pause": pause}
