"""Each Coin Run level's best result, in a record of its own."""

import json
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Final

from gta.formats.level import Level
from gta.platform import Records
from gta.sim.state.player import Player
from gta.sim.state.score import Result
from gta.sim.state.world import World

RECORD_VERSION: Final = 1


@dataclass
class Best:
    """`frames` is the quickest time in which every coin was found, or 0."""

    score: int = 0
    frames: int = 0


def record_name(map_name: str, level: Level | None) -> str:
    """A custom level is known by what it holds, however its file is laid out."""
    if level is None:
        return f"coin-run/{map_name}"
    content = repr([level.plots.shape, sorted(level.coins)]).encode() + level.plots.tobytes()
    return f"coin-run/{sha256(content).hexdigest()[:16]}"


def best_in(records: Records, name: str) -> Best:
    with suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
        stored = json.loads(records.get(name) or b"")
        return Best(int(stored["score"]), int(stored["frames"]))
    return Best()


def result_of(world: World, player: Player) -> Best:
    """So far. The time counts from the frame in which the last coin is taken."""
    return Best(player.score, world.coins.frames if world.ending is Result.COMPLETED else 0)


def note_result(records: Records, name: str, result: Best, old: Best) -> bool:
    """True if it beats the `old` score or the time."""
    new = Best(max(old.score, result.score), min(filter(None, [old.frames, result.frames]), default=0))
    if new != old:
        records.put(
            name, json.dumps({"version": RECORD_VERSION, "score": new.score, "frames": new.frames}).encode()
        )
    return new != old
