"""The picture of the city, at a game frame or between two."""

from typing import Final

from gta.sim.city.city import City
from gta.sim.game import Game
from gta.sim.map.terrain import BOTTOM
from gta.sim.state.camera import ASPECT, ZOOM_WIDTH, Camera
from gta.sim.state.player import Player
from gta.view.art import Supplier
from gta.view.cars import draw_car, draw_marks
from gta.view.combat import draw_combat
from gta.view.cranes import draw_cranes
from gta.view.display import Display, Look
from gta.view.drawlist import DrawList
from gta.view.emergency import draw_services
from gta.view.foresight import Foresight
from gta.view.ghosts import GhostCar, draw_ghost
from gta.view.lens import Lens, keep_in_view
from gta.view.lights import draw_lights
from gta.view.motion import Motion, Offsets
from gta.view.peds import draw_ped
from gta.view.props import draw_carried, draw_prop
from gta.view.scene import CityScene
from gta.view.trains import draw_trains

# Half the largest sprite, and the camera's way in a game frame.
MARGIN: Final = 112.0
# A game frame that is late is guessed at, up to this far.
FURTHEST: Final = 2.0


class Picture:
    """It follows the player `player_id`. `camera` and `player_pose` (x, y, z, heading) are as last shown.

    The pictures of a split screen share one `scenery`, and the `offsets` by which a rollback's corrections glide.
    They are `cropped` to shapes that the rules' view lacks.
    """

    def __init__(
        self,
        city: City,
        display: Display | None = None,
        player_id: int = 0,
        scenery: CityScene | None = None,
        offsets: Offsets | None = None,
    ) -> None:
        self.display = display or Display()
        self.camera = Camera()
        self.player_id = player_id
        self.player_pose = (0.0, 0.0, 0.0, 0.0)
        self.calm = self.cropped = False
        self.ghost: GhostCar | None = None
        self.scenery = scenery or CityScene(city)
        self.scene = self.scenery.scene
        self.sprites = DrawList(city.style, city.terrain, self.camera)
        if offsets is not None:
            self.sprites.offsets = offsets
        self._city = city
        self.lens = Lens(self.sprites.offsets)
        self._motion = Motion()
        self._moving: bytes | None = None
        self._supplier: Supplier | None = None
        self._foresight: Foresight | None = None

    def player_in(self, game: Game) -> Player:
        return game.world.players[self.player_id]

    def watch(self, game: Game) -> None:
        """After every game frame."""
        player = self.player_in(game)
        cut = self.lens.watch(game, player, self.calm)
        if cut or self._moving is None:
            self._motion = Motion()
        self._moving = None
        if self.display.look is Look.SMOOTH:
            self._list_sprites(game)
            if self._foresight:
                self._foresight.watch(player.camera, self.sprites.numbers)
            self._motion.follow(self.sprites.numbers, self.sprites.ids)
            self._moving = self.sprites.take()

    def draw(self, game: Game, between: float = 1.0, reference: bool = False) -> None:
        """`between` is 0 at the game frame before, and 1 at this one. For `reference`, see `Scene.draw`."""
        display, entries, player = self.display, self._moving, self.player_in(game)
        lag = 1.0 - min(max(between, 0.0), FURTHEST)
        if lag == 0.0 or entries is None or display.look is Look.CLASSIC or not self.lens.has_watched(game, player):
            self._list_sprites(game)
            lag, entries = 0.0, self.sprites.take()
        self.lens.aim(self.camera, game, player, lag, self.calm, display)
        self.player_pose = self.lens.body(game, player, lag)
        if self.cropped:
            keep_in_view(self.camera, self.player_pose, display.width, display.height, player.camera)
        self.scenery.follow(game)
        self._follow_skin_set()
        self._paint(entries, lag, False, reference)
        if self._supplier and self._supplier.behind:
            display.skin_set.unsettled = True

    def draw_over(self) -> None:
        """Draws the sprites that have been listed since, with nothing to hide them."""
        self._paint(self.sprites.take(), 0.0, True, False)

    def _paint(self, entries: bytes, lag: float, over: bool, reference: bool) -> None:
        display, camera, smooth = self.display, self.camera, self.display.look is Look.SMOOTH
        lens = (camera.x, camera.y, camera.height, max(display.height / ASPECT * camera.zoom / ZOOM_WIDTH, 1.0))
        pixels, width, height = display.pixels, display.width, display.height
        self.scene.draw(
            pixels, width, height, lens, entries, smooth=smooth, lag=lag, over=over, reference=reference
        )

    def _follow_skin_set(self) -> None:
        skin_set = self.display.skin_set
        self.scenery.follow_skins(skin_set)
        if self._supplier is not self.scenery.supplier:
            supplier = self._supplier = self.scenery.supplier
            self._foresight = Foresight(self._city, supplier.art) if supplier and skin_set.has_skins() else None

    def _list_sprites(self, game: Game) -> None:
        world, camera, sprites = game.world, self.player_in(game).camera, self.sprites
        across, down = camera.half_width(BOTTOM) + MARGIN, camera.half_height(BOTTOM) + MARGIN
        west, north, east, south = camera.x - across, camera.y - down, camera.x + across, camera.y + down
        sprites.terrain, sprites.camera = game.terrain, camera
        sprites.shadows = self._city.profile.shadows and self.display.look is Look.SMOOTH and sprites.transparency
        draw_marks(sprites, game)
        draw_lights(sprites, game)
        draw_trains(sprites, game)
        draw_cranes(sprites, game)
        draw_carried(sprites, game)
        draw_combat(sprites, game)
        draw_services(sprites, game)
        if self.ghost is not None:
            draw_ghost(sprites, self.ghost)
        for number in game.prop_grid.within(west, north, east, south):
            draw_prop(sprites, game, world.props[number])
        for number in game.car_grid.within(west, north, east, south):
            draw_car(sprites, game, world.cars[number])
        for number in game.ped_grid.within(west, north, east, south):
            draw_ped(sprites, game, world.peds[number])
