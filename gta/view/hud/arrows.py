"""Arrows that lie in the world, but are drawn over all of it."""

from functools import lru_cache
from typing import Final

from gta.formats.sprites import Group
from gta.sim.game import Game
from gta.sim.geometry import BLOCK, HALF_TURN, TURN, approach, clamp, cosine, heading_of, length, sine
from gta.sim.state.messages import Arrow, Target
from gta.sim.state.player import Player
from gta.view.atlas.atlas import pixels_in, stamp
from gta.view.atlas.badges import BEARINGS, DARK, WHITE, BadgeCanvas, bearing_of
from gta.view.atlas.badges import arrow as player_badge
from gta.view.drawlist import OWN_COLOURS
from gta.view.flat.image import Image
from gta.view.hud.canvas import ARROW, HudCanvas

SLIDE: Final = 8.0
HIDDEN_PLAYER_SIZE: Final = 34.0


def _draw_arrow(screen: HudCanvas, game: Game, x: float, y: float, z: float, heading: float, ink: int) -> None:
    sprites, palette = screen.picture.sprites, screen.palette(ink)
    sprite = sprites.sprite(Group.HUD, ARROW)
    sprites.add(sprite, x, y, z, 0, heading + HALF_TURN, OWN_COLOURS if palette is None else palette)
    screen.picture.draw_over()


@lru_cache(maxsize=BEARINGS)
def _ring(bearing: int, size: int) -> Image:
    """With a bead at the front."""
    canvas, heading = BadgeCanvas(size), bearing * TURN / BEARINGS
    ring, bead = (
        abs(canvas.disc(0.0, 0.0, 0.58)) - 0.1,
        canvas.disc(0.58 * sine(heading), 0.58 * cosine(heading), 0.28),
    )
    canvas.fill(DARK, ring - 0.13, bead - 0.13)
    canvas.fill(WHITE, ring, bead)
    return canvas.image()


def mark_hidden_player(screen: HudCanvas, game: Game, player: Player) -> None:
    """Under a roof, it shows where the player is and which way they face. Beside a job's arrow it is no arrow."""
    body = game.driven_car(player) or game.player_ped(player)
    if game.terrain.is_covered(body.x, body.y, body.z):
        x, y, z, heading = screen.picture.player_pose
        across, down, _ = screen.project(x, y, z)
        bearing, size = bearing_of(heading), pixels_in(screen, HIDDEN_PLAYER_SIZE)
        guided = (
            player.messages.arrow.target is not Target.NONE or player.messages.red_arrow.target is not Target.NONE
        )
        stamp(screen, _ring(bearing, size) if guided else player_badge(bearing, size), across, down)


class Pointer:
    """Circles the player. Once its target is in view it slides out, and stops `clearance` short of it."""

    def __init__(self, ink: int, clearance: float) -> None:
        self.ink = ink
        self.clearance = clearance
        self._reach = self._reach_before = 0.0
        self._aim = self._aim_before = (0.0, 0.0)

    def watch(self, game: Game, player: Player, arrow: Arrow) -> None:
        camera = player.camera
        orbit = camera.height / 4.0 + self.clearance
        self._reach_before, self._aim_before, self._aim = self._reach, self._aim, (arrow.x, arrow.y)
        if length(arrow.x - self._aim_before[0], arrow.y - self._aim_before[1]) > BLOCK:
            self._aim_before = self._aim
        if arrow.target is Target.NONE:
            self._reach = orbit
            return
        body = game.driven_car(player) or game.player_ped(player)
        beside = length(arrow.x - body.x, arrow.y - body.y) - self.clearance
        wanted = beside if camera.sees(arrow.x, arrow.y, arrow.z, 0.0) else orbit
        self._reach = min(approach(self._reach, wanted, SLIDE), beside)

    def draw(self, screen: HudCanvas, game: Game, arrow: Arrow, behind: float) -> None:
        """The picture is `behind` the game by that part of a frame."""
        x, y, z, _ = screen.picture.player_pose
        dx = arrow.x - (self._aim[0] - self._aim_before[0]) * behind - x
        dy = arrow.y - (self._aim[1] - self._aim_before[1]) * behind - y
        gap = length(dx, dy)
        if arrow.target is not Target.NONE and gap >= 1.0:
            share = (self._reach - (self._reach - self._reach_before) * behind) / gap
            z += (arrow.z - z) * clamp(share, 0.0, 1.0)
            _draw_arrow(screen, game, x + dx * share, y + dy * share, z, heading_of(dx, dy), self.ink)
