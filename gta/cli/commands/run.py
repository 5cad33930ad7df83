"""`gta run`."""

import json
import re
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gta.api import OptionError, Simulation, open_city
from gta.cli.film import check_film, filming
from gta.cli.output_files import (
    LONGEST_WAV,
    check_outputs,
    recording_sound,
    replacing,
    write_screenshot,
    write_whole,
)
from gta.cli.progress import progress_bar
from gta.cli.script_watch import watching_script
from gta.cli.terminal import printable
from gta.formats.errors import DataError
from gta.replays.file import MOST_FRAMES


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text)
    if size is None:
        raise DataError(f"--size {text}: give a width and a height, such as 1280x720")
    return int(size[1]), int(size[2])


def _as_options(message: str) -> str:
    """The interface's `coin_run` is `--coin-run` here."""
    return re.sub(r"`([a-z_]+)`", lambda name: f"--{name[1].replace('_', '-')}", message)


def _play(game: Simulation, frames: int | None, wav: Path | None, video: Path | None) -> dict[str, Any]:
    with ExitStack() as stack:
        watchers = [stack.enter_context(recording_sound(wav, game))] if wav else []
        if video:
            watchers.append(stack.enter_context(filming(video, stack.enter_context(replacing(video)), game)))
        show, first, length = stack.enter_context(progress_bar("Playing")), game.frame, game.length(frames)
        watchers.append(lambda: show(game.frame - first, length))
        return game.play(frames, lambda: [watch() for watch in watchers])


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
    start_at: Annotated[
        int | None, typer.Option(metavar="LABEL", help="Begin at this label of the script, such as a job's.")
    ] = None,
    trace: Annotated[Path | None, typer.Option(help="Write a log of the script's commands and triggers.")] = None,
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
    video: Annotated[Path | None, typer.Option(help="Write a film: .mp4, .mkv or .webm. Needs ffmpeg.")] = None,
    eight_bit: Annotated[bool, typer.Option("--eight-bit", help="Mix to 8 bits, as the original did.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play without a screen."""
    if level and not (coin_run or daily or date):
        raise DataError(f"{level}: put --coin-run before a level, or --data before a copy of the game")
    if wav and (frames or 0) > LONGEST_WAV:
        raise DataError(f"{wav}: a WAV file holds at most {LONGEST_WAV:,} frames")
    if save and players is not None and players > 1:
        raise DataError(f"--save cannot be used with --players {players}: a save or a replay has one player")
    if video:
        check_film(video)
    outputs = {"--record": record, "--save": save, "--screenshot": screenshot, "--wav": wav, "--video": video}
    check_outputs(outputs | {"--trace": trace})
    try:
        game = open_city(
            data,
            chapter=chapter,
            start_at=start_at,
            coin_run=coin_run,
            level=level,
            daily=daily,
            date=date,
            players=1 if save and players is None else players,
            goal=goal,
            target=target,
            autopilot=autopilot,
            seed=seed,
            traffic=traffic,
            replay=replay,
            load=load,
            look=look,
            size=_size(size) if size else None,
            upscaler=upscaler,
            skin=skin,
            skipped=lambda fault: typer.echo(f"Skipped {printable(fault)}", err=True),
            eight_bit=eight_bit,
            hud=True,
            sound=True,
            record=bool(record),
        )
    except OptionError as error:
        raise DataError(_as_options(str(error))) from error
    with watching_script(game, trace) as failures:
        result = _play(game, frames, wav, video)
    result["failures"] = [asdict(failure) for failure in failures]
    if record:
        write_whole(record, game.recording())
    if save:
        write_whole(save, game.save())
    if screenshot:
        write_screenshot(screenshot, game.picture())
    summary = _summary(result) if game.players == 1 else _match_summary(result)
    _report(result, "\n".join([summary, *(f"Frame {each.frame}: {each}" for each in failures)]), as_json)
