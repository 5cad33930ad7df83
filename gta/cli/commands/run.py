"""`gta run`."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gta.builder.custom import LevelFiles
from gta.cli.output_files import LONGEST_WAV, check_outputs, recording_sound, write_screenshot, write_whole
from gta.cli.terminal import printable
from gta.formats.errors import DataError
from gta.formats.script import FIRST_NETWORK_SECTION
from gta.host.headless import RunOptions, Session
from gta.host.headless_match import MatchOptions, MatchSession
from gta.host.skins.disk import open_skins
from gta.host.sources import open_game
from gta.matches.match import FEWEST_PLAYERS, MOST_PLAYERS, Goal
from gta.plans import plans_for
from gta.play.daily import day_named, seed_of
from gta.replays.file import MOST_BYTES, MOST_FRAMES, read_replay, write_replay
from gta.sim.state.world import Mode


def _read(path: Path) -> bytes:
    """Reads only a byte past the limit, which is enough to refuse a larger file."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if size is None:
        raise DataError(f"--size {text}: give a width and a height, such as 1280x720")
    return int(size[1]), int(size[2])


def _match_options(
    players: int | None,
    chapter: int | None,
    coin_run: bool,
    goal: str | None,
    target: int | None,
    for_one: list[str],
) -> MatchOptions | None:
    """None for a game alone. `for_one` has the options given that only such a game takes."""
    if players is None:
        networked = (chapter or 0) >= FIRST_NETWORK_SECTION and not (coin_run or for_one)
        players = FEWEST_PLAYERS if networked else 1
    if not 1 <= players <= MOST_PLAYERS:
        raise DataError(f"--players {players}: a game is for 1 to {MOST_PLAYERS}")
    if players == 1 and (goal or target is not None):
        raise DataError("--goal and --target are for a deathmatch: give --players and its --chapter")
    if players > 1 and for_one:
        raise DataError(f"{for_one[0]} cannot be used with --players {players}: a save or a replay has one player")
    return MatchOptions(players, Goal(goal) if goal else None, target) if players > 1 else None


def _daily_seed(day: str, others: dict[str, object]) -> int:
    """`others` has the options that would make it another run."""
    if given := [name for name, value in others.items() if value]:
        raise DataError(f"{given[0]} cannot be used with the run of the day, which is the same for everyone")
    return seed_of(day_named(day))


def _play_match(session: MatchSession, wav: Path | None, screenshot: Path | None) -> dict[str, Any]:
    with recording_sound(wav) as listen:
        result = session.play(listen)
    if screenshot:
        write_screenshot(screenshot, session.display)
    return result


def _match_summary(result: dict[str, Any]) -> str:
    rows = result["standings"]
    outcome = "no winner" if result["result"] else "no winner yet"
    if result["winner"] is not None:
        outcome = f"{rows[0]['name']} wins"
    elif result["kind"] == "coop":
        outcome = f"{result['jobs_passed']} jobs passed, {result['result'] or 'still running'}"
    line = "{rank}. {name}: score {score}, kills {kills}, deaths {deaths}, checkpoints {checkpoints}, coins {coins}"
    return "\n".join([f"{result['frames']} frames; {outcome}", *(line.format_map(row) for row in rows)])


def _summary(result: dict[str, Any]) -> str:
    player = result["player"]
    place = f"{'driving' if player['in_car'] else 'on foot'} at {player['x']:.1f}, {player['y']:.1f}"
    summary = f"{result['frames']} frames; {place}; {result['blocks_visited']} blocks visited"
    if result["jobs_passed"] or result["jobs_failed"]:
        summary += f"; jobs: {result['jobs_passed']} passed, {result['jobs_failed']} failed"
    if "coins" in result:
        summary += f"; {result['coins']} coins found, {result['result'] or 'still running'}"
    return summary


def _report(result: dict[str, Any], summary: str, as_json: bool) -> None:
    hashes = ", ".join(f"{name} {value}" for name, value in result["hashes"].items())
    typer.echo(json.dumps(result, indent=2) if as_json else f"{summary}\n{hashes}")


def command(
    level: Annotated[Path | None, typer.Argument(help="With --coin-run, a custom level's world.json.")] = None,
    data: Annotated[
        list[Path] | None, typer.Option(help="A copy of the game, or a mod. With none, Freeport.")
    ] = None,
    chapter: Annotated[int | None, typer.Option(help="The section of the script.")] = None,
    coin_run: Annotated[bool, typer.Option("--coin-run", help="Play Coin Run in place of the chapter.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play Coin Run's run of the day.")] = False,
    date: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="Play the run of that day (UTC).")] = "",
    players: Annotated[
        int | None, typer.Option(help="Split the screen: 2 to 4 play a network section, or a chapter in co-op.")
    ] = None,
    goal: Annotated[Literal["kills", "score"] | None, typer.Option(help="What a deathmatch is played to.")] = None,
    target: Annotated[int | None, typer.Option(help="The kills or the score that win a deathmatch.")] = None,
    frames: Annotated[int | None, typer.Option(min=0, max=MOST_FRAMES, help="Game frames to play.")] = None,
    autopilot: Annotated[
        Literal["roam", "jobs", "novice"] | None,
        typer.Option(help="Tour the city, play the jobs or the match, or play the jobs as a beginner."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the traffic, the crowd and the tour.")] = 0,
    traffic: Annotated[
        Literal["original", "busy"] | None, typer.Option(help="How dense it is. With none, as the city has it.")
    ] = None,
    record: Annotated[Path | None, typer.Option(help="Write a replay.")] = None,
    replay: Annotated[Path | None, typer.Option(help="Play a replay, or one of the original's .REP files.")] = None,
    save: Annotated[Path | None, typer.Option(help="Save the game at the end.")] = None,
    load: Annotated[Path | None, typer.Option(help="Go on from a saved game.")] = None,
    look: Annotated[
        Literal["classic", "smooth"] | None, typer.Option(help="Classic, unless there is a size.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Of the Smooth picture, such as 1280x720.")
    ] = None,
    upscaler: Annotated[
        Literal["none", "scale2x", "scale4x", "xbr", "xbr4"] | None, typer.Option(help="For the game's own art.")
    ] = None,
    skin: Annotated[
        list[Path] | None, typer.Option(help="A folder or zip. Later ones lie over earlier ones.")
    ] = None,
    screenshot: Annotated[Path | None, typer.Option(help="Write the last picture as a PNG.")] = None,
    wav: Annotated[Path | None, typer.Option(help="Write the sound.")] = None,
    eight_bit: Annotated[bool, typer.Option("--eight-bit", help="Mix to 8 bits, as the original did.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play without a screen."""
    if daily := daily or bool(date):
        others = {"A level": level, "--seed": seed, "--players": (players or 1) > 1, "--replay": replay}
        coin_run, seed = True, _daily_seed(date, others | {"--load": load, "--traffic busy": traffic == "busy"})
    if level and not coin_run:
        raise DataError(f"{level}: put --coin-run before a level, or --data before a copy of the game")
    if wav and (frames or 0) > LONGEST_WAV:
        raise DataError(f"{wav}: a WAV file holds at most {LONGEST_WAV:,} frames")
    for_one = {"--record": record, "--replay": replay, "--save": save, "--load": load}
    match = _match_options(players, chapter, coin_run, goal, target, [name for name in for_one if for_one[name]])
    if match and autopilot == "novice":
        raise DataError("the novice plays alone: give --autopilot jobs for a match")
    check_outputs({"--record": record, "--save": save, "--screenshot": screenshot, "--wav": wav})
    recorded = read_replay(replay.name, _read(replay)) if replay else None
    saved = (load.name, _read(load)) if load else None
    run = RunOptions(
        frames, autopilot, seed, chapter, recorded, eight_bit, saved, look, _size(size) if size else None
    )
    run.upscaler, run.planner, run.coin_run, run.traffic = upscaler, plans_for, coin_run, traffic
    run.daily = daily
    run.skins = open_skins(skin or [], lambda fault: typer.echo(f"Skipped {printable(fault)}", err=True))
    game = open_game(data)
    files = LevelFiles(game.files, level.name, _read(level)) if level else game.files
    if match:
        result = _play_match(MatchSession(files, game.music, run, match), wav, screenshot)
        _report(result, _match_summary(result), as_json)
        return
    session = Session(files, game.music, run)
    if coin_run and session.app.game.world.mode is not Mode.COIN_RUN:
        raise DataError(f"{load or replay}: it is of a chapter, so it cannot be played with --coin-run")
    if seed not in (0, session.app.seed):
        raise DataError(f"{replay}: it was made with seed {session.app.seed}, so it cannot be played with another")
    with recording_sound(wav) as listen:
        result = session.play(listen)
    if record:
        write_whole(record, write_replay(session.recording))
    if save:
        write_whole(save, session.save())
    if screenshot:
        session.app.draw()
        write_screenshot(screenshot, session.app.display)
    _report(result, _summary(result), as_json)
