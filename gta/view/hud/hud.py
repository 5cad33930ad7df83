"""The HUD. It watches every game frame, so that it keeps time when pictures are skipped."""

from collections.abc import Callable
from typing import Final

from gta.platform import GameFiles
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.geometry import NOBODY, block_of, cosine, sine
from gta.sim.input import Button, Controls
from gta.sim.messages import seconds_in
from gta.sim.state.messages import Channel, Inbox, Message
from gta.sim.state.player import Player
from gta.sim.state.score import PopUp
from gta.sim.state.world import Mode
from gta.view.display import Look
from gta.view.flat.lettering import DIGITS, Lettering
from gta.view.hud.areas import area_name
from gta.view.hud.arrows import Pointer, mark_hidden_player
from gta.view.hud.canvas import BRIGHT_INK, CAR_SIGN, PLAYER_INK, RED_INK, STREET_SIGN_HALVES, HudCanvas
from gta.view.hud.clocks import draw_clocks
from gta.view.hud.coins import draw_coin_board, draw_coins
from gta.view.hud.counters import Counters, draw_heads
from gta.view.hud.headline import Headline
from gta.view.hud.inventory import draw_inventory
from gta.view.hud.pager import Pager
from gta.view.hud.panels import Pause, draw_panel, panel_of
from gta.view.hud.pop_ups import draw_pop_ups
from gta.view.hud.prompts import Prompts
from gta.view.hud.signs import Sign, Signs
from gta.view.hud.stopwatch import Stopwatch
from gta.view.hud.subtitles import ICONS, Subtitles
from gta.view.hud.texts import ENGLISH, charges, texts_of, wording
from gta.view.overlay import Rectangle
from gta.view.picture import Picture

# In world pixels.
PED_RADIUS: Final = 12.0
NORMAL_SPEED: Final = 2
# By the speed of text: a subtitle's frames for each letter, and the pager's pixels a frame.
PACES: Final = {1: (2.0, 2), NORMAL_SPEED: (1.0, 4), 3: (0.5, 6)}


class Hud:
    """Whatever needs a font, a text or a sprite that the copy lacks is left out.

    A match has its own results, so it switches `panels` off. It may be rolled back, so it keeps the `pop_ups`.
    It draws its `scoreboard` once the score has a place.
    """

    def __init__(
        self,
        city: City,
        files: GameFiles,
        picture: Picture,
        language: str = ENGLISH,
        text_speed: int = NORMAL_SPEED,
    ) -> None:
        frames_per_letter, scroll = PACES[text_speed]
        self.screen = HudCanvas(picture, city)
        self.texts = texts_of(files, language)
        self.prompts = Prompts(picture.display, language if f"{language.upper()}.FXT" in files else ENGLISH)
        self.plain = Lettering(files, "SUB2.FON")
        self.pop_up_digits = Lettering(files, "EXPSCOR2.FON", DIGITS)
        self.signs = Signs()
        self.area_sign = Sign(list(STREET_SIGN_HALVES), Lettering(files, "STREET2.FON"), 4)
        self.car_sign = Sign([CAR_SIGN], self.plain, 6)
        self.zone_sign = Sign([], self.plain, 0, BRIGHT_INK)
        self.fuse_sign = Sign([], self.plain, 0, BRIGHT_INK)
        self.counters = Counters(files)
        self.stopwatch = Stopwatch(city)
        self.pager = Pager(Lettering(files, "PAGER2.FON", capitals=True), self.texts, scroll)
        self.subtitles = Subtitles(self.plain, frames_per_letter)
        self.headline = Headline(Lettering(files, "BIG2.FON", capitals=True))
        self.pointer = Pointer(PLAYER_INK, 32.0)
        self.red_pointer = Pointer(RED_INK, 38.0)
        self.panels = True
        self.pop_ups: list[PopUp] | None = None
        self.scoreboard: Callable[[], None] | None = None
        self._inbox = Inbox()
        self._held = 0
        self._block = (-1, -1)
        self._area = ""
        self._car = NOBODY

    def watch(self, game: Game, messages: list[Message] | None = None) -> None:
        """Once for each game frame. Any `messages` are shown in place of the frame's own."""
        player = self.screen.picture.player_in(game)
        controls = Controls(player.held, self._held)
        self._held = controls.held
        self.signs.age()
        self.subtitles.age()
        self.headline.age()
        self._name_area(game, player, controls.pressed(Button.AREA))
        self._name_car(game, player)
        self._count_fuse(game, player)
        for message in self._inbox.take(player.messages) if messages is None else messages:
            self._show(message)
        if controls.pressed(Button.LAST_BRIEF):
            self.subtitles.repeat()
        if controls.pressed(Button.LAST_PAGE):
            self.pager.send(self.pager.last)
        self.pager.watch(player.messages)
        self.counters.watch(player.score)
        self.stopwatch.watch(game, player)
        self.pointer.watch(game, player, player.messages.arrow)
        self.red_pointer.watch(game, player, player.messages.red_arrow)

    def player_box(self, game: Game) -> Rectangle:
        """Round the player or their car, in the picture that has just been drawn."""
        picture = self.screen.picture
        car = game.driven_car(picture.player_in(game))
        x, y, z, heading = picture.player_pose
        half_length = PED_RADIUS if car is None else game.info(car).length / 2.0
        half_width = PED_RADIUS if car is None else game.info(car).width / 2.0
        east, south = abs(sine(heading)), abs(cosine(heading))
        x, y, scale = self.screen.project(x, y, z)
        across = (half_length * east + half_width * south) * scale
        down = (half_length * south + half_width * east) * scale
        return x - across, y - down, 2.0 * across, 2.0 * down

    def draw(self, game: Game, pause: Pause = Pause.NONE, between: float = 1.0) -> None:
        """Over a picture that has just been drawn, `between` the last two game frames, once the layout has begun.

        The pieces that stay are placed before those that come and go.
        """
        screen, world, player = self.screen, game.world, self.screen.picture.player_in(game)
        behind = 0.0 if screen.display.look is Look.CLASSIC else 1.0 - between
        panel = panel_of(self.texts, world, player, pause, game.city.section.free_roam) if self.panels else []
        panel += self.prompts.under_panel(pause) if self.panels else []
        if panel:
            screen.dim()
        else:
            draw_coins(screen, world, behind)
            mark_hidden_player(screen, game, player)
            self.red_pointer.draw(screen, game, player.messages.red_arrow, behind)
            self.pointer.draw(screen, game, player.messages.arrow, behind)
            pop_ups = player.scoring.pop_ups if self.pop_ups is None else self.pop_ups
            draw_pop_ups(screen, self.pop_up_digits, player, pop_ups, behind)
        if world.mode is Mode.COIN_RUN:
            draw_coin_board(screen, self.plain, world, player)
        else:
            self.counters.draw(screen, world, player)
        if self.scoreboard is not None:
            self.scoreboard()
        self.subtitles.draw(screen)
        self.pager.draw(screen, world.frame, behind)
        self.stopwatch.draw(screen, self.plain)
        draw_clocks(screen, self.plain, player.messages)
        if world.mode is not Mode.COIN_RUN:
            draw_heads(screen, world, player)
        draw_inventory(screen, self.plain, game, player)
        if panel:
            draw_panel(screen, self.plain, panel)
        else:
            self.signs.draw(screen)
            self.headline.draw(screen)
        screen.move_origin()

    def text_of(self, message: Message) -> str:
        return self.prompts.fill(wording(self.texts, message))

    def _show(self, message: Message) -> None:
        channel, text = message.channel, self.text_of(message)
        if channel is Channel.BIG or channel is Channel.URGENT:
            self.headline.show(text, channel is Channel.URGENT)
        elif channel is Channel.ZONE:
            self.signs.show(self.zone_sign, text)
        elif channel is Channel.PAGER:
            self.pager.send(text)
        elif channel in ICONS:
            self.subtitles.send(channel, text)
        elif channel is Channel.RECORD:
            self.subtitles.send(Channel.OFFICER, charges(self.texts, message.numbers))
        elif channel is Channel.WIPE:
            self.subtitles.wipe()
            self.pager.wipe()

    def _name_area(self, game: Game, player: Player, asked: bool) -> None:
        x, y = block_of(player.camera.x), block_of(player.camera.y)
        if asked or (x, y) != self._block:
            area = area_name(game.city, self.texts, x, y)
            if area and (asked or area != self._area):
                self.signs.show(self.area_sign, area)
            self._block, self._area = (x, y), area

    def _name_car(self, game: Game, player: Player) -> None:
        car = game.driven_car(player)
        if car is not None and car.id != self._car:
            self.signs.show(self.car_sign, self.texts.get(f"car{game.info(car).model}", ""))
        self._car = NOBODY if car is None else car.id

    def _count_fuse(self, game: Game, player: Player) -> None:
        """Shows the fuse of the car that the player is in, or has just left."""
        last = player.last_car
        car = None if last == NOBODY else game.world.cars[last]
        if car is not None and car.fuse > 0 and car.bomber == player.ped:
            self.signs.show(self.fuse_sign, f"{self.texts.get('bomb_set', '')} {seconds_in(car.fuse)}", 1)
