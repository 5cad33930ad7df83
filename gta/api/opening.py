"""Starts a game from the options that `gta run` has too."""

import warnings
from collections.abc import Callable, Iterable
from typing import Final, SupportsIndex

from gta.api.arguments import OptionError, Place, integer, one_of, optional_integer, path_of, paths_of, size_of
from gta.api.simulation import Simulation
from gta.autopilot.jobs.pilot import own_plans
from gta.builder.custom import LevelFiles
from gta.formats.errors import DataError
from gta.formats.script import FIRST_NETWORK_SECTION
from gta.host.headless import RunOptions, Session
from gta.host.headless_match import MatchOptions, MatchSession
from gta.host.skins.disk import open_skins
from gta.host.sources import open_game
from gta.matches.match import FEWEST_PLAYERS, MOST_PLAYERS, Goal
from gta.plans import plans_for
from gta.play.daily import day_named, seed_of
from gta.replays.file import MOST_BYTES, read_replay
from gta.settings import CHOICES
from gta.sim.state.world import Mode, Traffic

AUTOPILOTS: Final = ("roam", "jobs", "novice")


def open_city(
    data: Place | Iterable[Place] | None = None,
    *,
    chapter: SupportsIndex | None = None,
    start_at: SupportsIndex | None = None,
    coin_run: bool = False,
    level: Place | bytes | None = None,
    daily: bool = False,
    date: str = "",
    players: SupportsIndex | None = None,
    goal: str | None = None,
    target: SupportsIndex | None = None,
    autopilot: str | None = None,
    seed: SupportsIndex = 0,
    traffic: str | None = None,
    replay: Place | bytes | None = None,
    load: Place | bytes | None = None,
    look: str | None = None,
    size: tuple[SupportsIndex, SupportsIndex] | None = None,
    upscaler: str | None = None,
    skin: Place | Iterable[Place] | None = None,
    skipped: Callable[[str], object] = warnings.warn,
    eight_bit: bool = False,
    hud: bool = False,
    sound: bool = False,
    record: bool = False,
) -> Simulation:
    """With no `data` it is Freeport. `hud`, `sound` and `record` each add to the cost of a step.

    `skipped` is told of each image of a skin that cannot be used.
    """
    run = RunOptions(
        autopilot=one_of("autopilot", autopilot, AUTOPILOTS),
        seed=integer("seed", seed),
        chapter=optional_integer("chapter", chapter),
        start_at=optional_integer("start_at", start_at),
        eight_bit=bool(eight_bit),
        look=one_of("look", look, CHOICES["look"]),
        size=size_of(size),
        coin_run=bool(coin_run),
        upscaler=one_of("upscaler", upscaler, CHOICES["upscaler"]),
        planner=plans_for if start_at is None else own_plans,
        traffic=one_of("traffic", traffic, [each.value for each in Traffic]),
        daily=bool(daily or date),
        presented=bool(hud or sound),
        recorded=bool(record),
    )
    players = optional_integer("players", players)
    if run.daily:
        others: dict[str, object] = {
            "A level": level,
            "`seed`": run.seed,
            "`players`": (players or 1) > 1,
            "`replay`": replay,
        }
        run.coin_run = True
        run.seed = _daily_seed(str(date), others | {"`load`": load, "`traffic` busy": traffic == "busy"})
    if level and not run.coin_run:
        raise OptionError("a level needs `coin_run`")
    for_one = [name for name, given in {"`record`": record, "`replay`": replay, "`load`": load}.items() if given]
    goal = one_of("goal", goal, [each.value for each in Goal])
    match = _match_options(run, players, goal, optional_integer("target", target), for_one)
    others = {"`coin_run`": run.coin_run, "a match": match, "`replay`": replay, "`load`": load}
    if run.start_at is not None and (given := [name for name, value in others.items() if value]):
        raise OptionError(f"`start_at` cannot be used with {given[0]}: it begins a chapter for one player")
    run.replay = None if replay is None else read_replay(*_file("replay", replay))
    run.load = None if load is None else _file("load", load)
    run.skins = open_skins(paths_of("skin", skin), skipped)
    copy = open_game(paths_of("data", data))
    files = copy.files if level is None else LevelFiles(copy.files, *_file("level", level))
    if match:
        return Simulation(MatchSession(files, copy.music, run, match), bool(hud), bool(sound))
    session = Session(files, copy.music, run)
    if run.coin_run and session.game.world.mode is not Mode.COIN_RUN:
        raise OptionError(f"{_name(load or replay)}: it is of a chapter, so it cannot be played with `coin_run`")
    if run.seed not in (0, made := session.app.seed):
        raise DataError(f"{_name(replay)}: it was made with seed {made}, so it cannot be played with another")
    return Simulation(session, bool(hud), bool(sound))


def _name(source: Place | bytes | None) -> str:
    return "the file" if isinstance(source, bytes) else str(source)


def _file(option: str, source: Place | bytes) -> tuple[str, bytes]:
    """Its name and content. Reads only a byte past the limit, which is enough to refuse a larger file."""
    if isinstance(source, bytes):
        return _name(source), source
    path = path_of(option, source)
    with path.open("rb") as file:
        return path.name, file.read(MOST_BYTES + 1)


def _daily_seed(day: str, others: dict[str, object]) -> int:
    """`others` has the options that would make it another run."""
    if given := [name for name, value in others.items() if value]:
        raise OptionError(f"{given[0]} cannot be used with the run of the day, which is the same for everyone")
    return seed_of(day_named(day))


def _match_options(
    run: RunOptions, players: int | None, goal: str | None, target: int | None, for_one: list[str]
) -> MatchOptions | None:
    """None for a game alone. `for_one` has the options given that only such a game takes."""
    if players is None:
        networked = (run.chapter or 0) >= FIRST_NETWORK_SECTION and not (run.coin_run or for_one)
        players = FEWEST_PLAYERS if networked else 1
    if not 1 <= players <= MOST_PLAYERS:
        raise OptionError(f"`players` {players}: a game is for 1 to {MOST_PLAYERS}")
    if players == 1:
        if goal or target is not None:
            raise OptionError("`goal` and `target` are for a deathmatch: give `players` and its `chapter`")
        return None
    if for_one:
        raise OptionError(
            f"{for_one[0]} cannot be used with `players` {players}: a save or a replay has one player"
        )
    if run.autopilot == "novice":
        raise OptionError("the novice plays alone: give `autopilot` jobs for a match")
    return MatchOptions(players, Goal(goal) if goal else None, target)
