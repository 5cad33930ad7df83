"""What is written across the middle while nothing moves: the pause screen, the quit prompt and the result."""

from enum import Enum, auto
from typing import Final

from gta.sim.state.player import Player
from gta.sim.state.score import Result
from gta.sim.state.world import Mode, World
from gta.view.flat.lettering import Lettering
from gta.view.hud.canvas import PANEL, HudCanvas
from gta.view.hud.layout import MIDDLE
from gta.view.hud.texts import charges

PADDING: Final = 10
VERDICTS: Final = {
    Result.COMPLETED: "m22success",
    Result.FAILED: "m22failed",
    Result.DEAD: "m22dead",
    Result.ARRESTED: "m22arrest",
    Result.TIMED_OUT: "m22timeout",
    Result.ABANDONED: "m22incomplete",
}


class Pause(Enum):
    NONE = auto()
    PAUSED = auto()
    QUITTING = auto()


def panel_of(
    texts: dict[str, str], world: World, player: Player, pause: Pause, free_roam: bool = False
) -> list[str]:
    """Its paragraphs; none in play."""
    if pause is Pause.QUITTING:
        return [texts.get("quit1", "")]
    score = f"{texts.get('Score', '')} : {player.score}"
    if world.result is not Result.PLAYING:
        return [texts.get(VERDICTS[world.result], ""), "", score, *_standing(texts, world, player, free_roam)]
    if pause is Pause.PAUSED:
        return [texts.get("paused", ""), "", score, *_standing(texts, world, player, free_roam)]
    return []


def _standing(texts: dict[str, str], world: World, player: Player, free_roam: bool) -> list[str]:
    """Free roam leaves out what it has none of."""
    if world.mode is Mode.COIN_RUN:
        return []
    progress, record = world.progress, charges(texts, [count.total for count in player.record.counts])
    lines = [
        (progress.target_score, f"{texts.get('target_score', '')} {progress.target_score}"),
        (progress.jobs, f"{texts.get('missions-comp', '')} {progress.jobs_passed}/{progress.jobs}"),
        (progress.secrets, f"{texts.get('secrets_found', '')} {progress.secrets_found}/{progress.secrets}"),
    ]
    return [
        *[line for total, line in lines if total or not free_roam],
        *(["", record] if record else []),
    ]


def draw_panel(screen: HudCanvas, lettering: Lettering, paragraphs: list[str]) -> None:
    """In the player's zone, which the rest of the HUD has left free."""
    width = int(screen.layout.player_zone[2])
    lines = [line for paragraph in paragraphs for line in lettering.wrap(paragraph, width - 2 * PADDING)]
    step = lettering.height + 1
    height = len(lines) * step + 2 * PADDING
    screen.begin_piece("panel", width, height, MIDDLE, 0.0)
    screen.fill((0, 0, width, height), PANEL)
    for row, line in enumerate(lines):
        image = screen.write(lettering, line)
        if image is not None:
            screen.draw(image, (width - image.width) // 2, PADDING + row * step)
