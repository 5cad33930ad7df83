"""The city viewer: a free camera over a city with traffic and crowds."""

from functools import partial
from typing import Any, Final

from gta.play.play import TICKS_PER_FRAME
from gta.screens.coordinates import coordinates_of, paint_cross
from gta.screens.loading import Loading
from gta.screens.map_screen import MapScreen
from gta.screens.menu import Action, Scene
from gta.screens.scenery import PANEL
from gta.screens.stage import Stage
from gta.screens.vantage import Vantage
from gta.sim.city.city import City
from gta.sim.geometry import BLOCK, NORTH
from gta.sim.input import Button, with_shape
from gta.sim.modes.setup import choose_traffic
from gta.sim.modes.viewer import aim_camera, new_viewer_game
from gta.sim.step import step
from gta.view.atlas.atlas import Atlas
from gta.view.atlas.minimap import Minimap
from gta.view.display import Look
from gta.view.flat.lettering import Lettering
from gta.view.flat.sheet import HEIGHT
from gta.view.hud.areas import area_name
from gta.view.hud.layout import TOP, Layout
from gta.view.hud.texts import texts_of
from gta.view.picture import Picture

# In blocks, from the top of the picture to the bottom.
NEAREST_SPAN: Final = 3.0
FIRST_SPAN: Final = 10.0
FURTHEST_SPAN: Final = 40.0
EASE: Final = 0.45
# The streets fill from the edges of the view. On arrival it opens out over so many frames, unseen.
FILLING_FRAMES: Final = 40
TOOLS: Final = ("zoom_in", "zoom_out", "copy_place", "map", "minimap")


class Viewer(Scene):
    """`section` is any chapter of the city; without one, the first."""

    name = "viewer"

    def __init__(self, stage: Stage, leave: Action, section: int | None) -> None:
        super().__init__(stage, leave)
        city = City(stage.files, section)
        self.game, self.atlas = new_viewer_game(city, 0), Atlas(city)
        self.texts = texts_of(stage.files, stage.words.language)
        self.picture = Picture(city, stage.display)
        self.player = self.picture.player_in(self.game)
        self.vantage = Vantage(self.atlas.chart().land, NEAREST_SPAN, FURTHEST_SPAN)
        self._minimap = Minimap(self.atlas, self.picture)
        self._layout = Layout(stage.scenery.whole)
        self._labelled = True
        ped = self.game.player_ped(self.player)
        self.go_to(ped.x / BLOCK, ped.y / BLOCK, FIRST_SPAN)
        stage.scenery.forget()

    @property
    def phase(self) -> int:
        return self.ticks % TICKS_PER_FRAME

    def go_to(self, x: float, y: float, span: float | None = None) -> None:
        self.vantage.jump(x, y, span)
        for frame in range(FILLING_FRAMES):
            self._frame((frame + 1) / FILLING_FRAMES)
        self._frame()
        self.picture.watch(self.game)
        self.picture.watch(self.game)

    def _frame(self, opening: float = 1.0) -> None:
        vantage = self.vantage
        choose_traffic(self.game, self.stage.settings.traffic)
        aim_camera(self.player, vantage.x, vantage.y, vantage.span * opening)
        step(self.game, [with_shape(0, self.stage.display.shape)])

    def advance(self) -> None:
        self.vantage.steer(self.held)
        if self.phase == 0:
            self.vantage.settle(EASE)
            self._frame()
            self.picture.watch(self.game)
            self.refresh()

    def press(self, buttons: int) -> None:
        if buttons & Button.JUMP:
            self.command("next_city")

    def command(self, name: str) -> bool:
        if name == "map":
            self.stage.show(Destinations(self))
        elif name == "minimap":
            self._labelled = not self._labelled
        elif name == "next_city" and (section := self._next_city()) is not None:
            show = partial(show_viewer, self.stage, self.leave, section)
            self.stage.show(Loading(self.stage, partial(self.stage.show, self), show))
        else:
            return self.vantage.command(name) or super().command(name)
        return True

    def _next_city(self) -> int | None:
        """Its first section, if there is another."""
        cities, chapter = self.stage.story.cities(), self.stage.story.chapter(self.game.city.section.number)
        here = chapter.city if chapter else -1
        others = sorted((number for number in cities if number != here), key=lambda number: (number < here, number))
        return cities[others[0]] if others else None

    def point(self, x: float, y: float) -> None:
        """Brings that place to the crosshair."""
        self.drag(x, y, 0.5, 0.5, 1.0)

    def drag(self, x: float, y: float, to_x: float, to_y: float, factor: float) -> None:
        wide = self.scenery.whole.width / HEIGHT
        self.vantage.drag(((x - 0.5) * wide, y - 0.5), ((to_x - 0.5) * wide, to_y - 0.5), factor)

    def draw(self, between: float) -> bool:
        smooth = self.stage.display.look is Look.SMOOTH
        if not (smooth or self.undrawn):
            return False
        self.undrawn = False
        self.picture.sprites.transparency = self.stage.settings.transparency
        self.picture.draw(self.game, between if smooth else 1.0)
        if self._labelled:
            self._paint_labels()
        return True

    def _paint_labels(self) -> None:
        scenery, area = self.scenery, self._area()
        self._layout.begin()
        self._minimap.reserve(self._layout)
        self._minimap.draw_view(self.game)
        if area:
            self._paint_plate("area", scenery.medium, area)
        self._paint_plate("coordinates", scenery.chalk, self._coordinates())
        paint_cross(scenery, scenery.whole.width / 2.0, HEIGHT / 2.0)

    def _paint_plate(self, name: str, font: Lettering, text: str) -> None:
        scenery, size = self.scenery, (min(font.width(text), 400) + 24.0, font.height + 6.0)
        left, top, width, height = plate = self._layout.place(name, *size, TOP, 0.0)
        scenery.whole.fill(plate, PANEL)
        middle, top = left + width / 2.0, top + (height - font.height) / 2.0
        scenery.write(font, text, middle, top, width - 24.0, 0.5, scenery.whole)

    def _coordinates(self) -> str:
        return coordinates_of(self.game, self.vantage.x, self.vantage.y)

    def _area(self) -> str:
        return area_name(self.game.city, self.texts, int(self.vantage.x), int(self.vantage.y))

    def title(self) -> str:
        return ". ".join(filter(None, [self.words.t("City Viewer"), self._area()]))

    def status(self) -> dict[str, Any]:
        return {
            **super().status(),
            **self.vantage.status(),
            "coordinates": self._coordinates(),
            "frames": self.game.world.frame,
            "chapter": self.game.city.section.number,
            "tools": [*TOOLS, *([] if self._next_city() is None else ["next_city"]), "back"],
        }


class Destinations(MapScreen):
    """The viewer's map. A tap flies there, and Enter to its middle."""

    name = "destinations"
    music = True
    tools = ("fly", "back")

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        stage = viewer.stage
        super().__init__(
            stage,
            partial(stage.show, viewer),
            viewer.game,
            viewer.player,
            viewer.atlas,
            viewer.texts,
        )
        self.vantage.jump(*self.here()[:2], self.vantage.span / 2.0)
        self.pick()
        self.commands["fly"] = partial(self.choose, 0.0, 0.0)

    def here(self) -> tuple[float, float, float]:
        return self._viewer.vantage.x, self._viewer.vantage.y, NORTH

    def _own_coordinates(self) -> str:
        return coordinates_of(self.game, *self.here()[:2])

    def choose(self, across: float, down: float) -> None:
        vantage = self.vantage
        self._viewer.go_to(vantage.x + across * vantage.span, vantage.y + down * vantage.span)
        self.leave()

    def press(self, buttons: int) -> None:
        if buttons & Button.ENTER:
            self.command("fly")

    def paint(self) -> None:
        super().paint()
        self.paint_sights()


def show_viewer(stage: Stage, leave: Action, section: int | None) -> None:
    stage.show(Viewer(stage, leave, section))
