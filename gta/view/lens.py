"""The camera as it is shown: interpolated between game frames, calmed if the player wishes, and cropped.

It never sees more than the rules' camera does, since traffic and people spawn just outside that.
"""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import clamp, wrap
from gta.sim.players.camera import FAST_SPAN, RESTING_LIFT, RESTING_SPAN
from gta.sim.state.camera import ASPECT, Camera
from gta.sim.state.player import Player
from gta.view.display import Display
from gta.view.motion import CAMERA, CAR, LONGEST_MOVE, PED, Four, Offsets, owner_id, shifted, turned

LOWEST: Final = 16.0
# The calm camera draws back this share of the way to `FAST_SPAN`, and all the way beyond it, since that is for
# braking. It closes this share of its gap in a game frame.
CALM_SHARE: Final = 0.55
CALM_PACE: Final = 0.03
# While the rules' camera swings back, it may go on leading by this share of half its picture.
CALM_LEAD: Final = 0.4


class Calming:
    """It is `drop` lower than the rules' camera, which leaves it the same room to trail at every depth."""

    def __init__(self) -> None:
        self.drop = self.dx = self.dy = 0.0
        self._span = RESTING_SPAN
        self._ahead_x = self._ahead_y = 0.0

    def watch(self, camera: Camera) -> None:
        """A span is how much ground is in view: the distance to it, over the zoom."""
        distance = camera.height + camera.ground.value
        whole = distance / camera.zoom
        wanted = whole - (1.0 - CALM_SHARE) * (min(whole, FAST_SPAN) - RESTING_SPAN)
        span = self._span + CALM_PACE * (wanted - self._span)
        most = max(min(camera.lift.value - RESTING_LIFT, camera.height - LOWEST), 0.0)
        self.drop = clamp(distance - span * camera.zoom, 0.0, most)
        self._span = (distance - self.drop) / camera.zoom
        share, ground = 1.0 - self.drop / max(distance, 1.0), camera.ground.value
        self.dx = _trail(self._ahead_x, camera.ahead_x.value, camera.half_width(ground), share)
        self.dy = _trail(self._ahead_y, camera.ahead_y.value, camera.half_height(ground), share)
        self._ahead_x, self._ahead_y = camera.ahead_x.value + self.dx, camera.ahead_y.value + self.dy


def _trail(shown: float, ahead: float, half: float, share: float) -> float:
    """How far from the rules' camera to be, in one axis. It shows a `share` of their view, and of their lead."""
    furthest, room = share * max(abs(ahead), CALM_LEAD * half), (1.0 - share) * half
    lead = clamp(shown + CALM_PACE * (share * ahead - shown), -furthest, furthest)
    return clamp(lead - ahead, -room, room)


class Lens:
    def __init__(self, offsets: Offsets) -> None:
        self._offsets = offsets
        self._calming = Calming()
        self._watched = Camera()
        self._frame = -1
        self._pose = self._pose_before = self._body = self._body_before = (0.0, 0.0, 0.0, 0.0)

    def watch(self, game: Game, player: Player, calm: bool) -> bool:
        """True at a cut, such as a respawn, across which nothing is interpolated."""
        camera = player.camera
        if camera is not self._watched:
            self._calming = Calming()
        self._calming.watch(camera)
        pose, body = self._pose_of(player, calm), self._body_of(game, player)
        cut = camera is not self._watched or _is_far(self._pose, pose)
        self._pose_before = pose if cut else self._pose
        self._body_before = body if cut or _is_far(self._body, body) else self._body
        self._watched, self._frame, self._pose, self._body = camera, game.world.frame, pose, body
        return cut

    def keep_watching(self, game: Game, player: Player, calm: bool) -> None:
        """After a rollback, whose new camera is no cut unless it or the player is shown far from where it was."""
        if not _is_far(self._pose, self._pose_of(player, calm)) and not _is_far(
            self._body, self._body_of(game, player)
        ):
            self._watched = player.camera

    def has_watched(self, game: Game, player: Player) -> bool:
        return player.camera is self._watched and game.world.frame == self._frame

    def _pose_of(self, player: Player, calm: bool) -> Four:
        camera, calming = player.camera, self._calming
        pose = shifted((camera.x, camera.y, camera.height, camera.zoom), self._offset_of(CAMERA, player.id))
        return shifted(pose, (calming.dx, calming.dy, -calming.drop, 0.0)) if calm else pose

    def _body_of(self, game: Game, player: Player) -> Four:
        ped, car = game.player_ped(player), game.driven_car(player)
        if car is None:
            return shifted((ped.x, ped.y, ped.z, ped.heading), self._offset_of(PED, ped.id))
        return shifted((car.x, car.y, car.z, car.heading), self._offset_of(CAR, car.id))

    def _offset_of(self, kind: int, number: int) -> Four | None:
        return self._offsets.get(owner_id(kind, number))

    def aim(self, camera: Camera, game: Game, player: Player, lag: float, calm: bool, display: Display) -> None:
        """Puts `camera` where the player's was `lag` game frames ago. Its `half_height` is that of the display."""
        rules = player.camera
        x, y, above, zoom = _back(
            self._pose_of(player, calm and self.has_watched(game, player)), self._pose_before, lag
        )
        crop = max(display.width * ASPECT / display.height / rules.breadth(), 1.0)
        camera.x, camera.y, camera.height = x, y, max(above, LOWEST)
        camera.zoom, camera.shape = zoom * crop, rules.shape

    def body(self, game: Game, player: Player, lag: float) -> Four:
        now = self._body_of(game, player)
        x, y, z, _ = _back(now, self._body_before, lag)
        return x, y, z, wrap(now[3] - lag * turned(self._body_before[3], now[3]))


def keep_in_view(camera: Camera, body: Four, width: int, height: int, rules: Camera) -> None:
    """A picture that shows only a share of the rules' view looks ahead of the `body` by only that share."""
    down = min(rules.breadth() * height / (width * ASPECT), 1.0)
    across = min(width * ASPECT / height / rules.breadth(), 1.0)
    camera.x, camera.y = body[0] + (camera.x - body[0]) * across, body[1] + (camera.y - body[1]) * down


def _is_far(one: Four, other: Four) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) > LONGEST_MOVE


def _back(now: Four, before: Four, lag: float) -> Four:
    return (
        now[0] + (before[0] - now[0]) * lag,
        now[1] + (before[1] - now[1]) * lag,
        now[2] + (before[2] - now[2]) * lag,
        now[3] + (before[3] - now[3]) * lag,
    )
