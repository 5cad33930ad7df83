"""What a match is, and how it starts."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from gta.formats.errors import DataError, bad_file
from gta.formats.script import FIRST_NETWORK_SECTION, SCRIPT_NAME, Section, read_script
from gta.platform import GameFiles
from gta.settings import CHOICES, CITY_TRAFFIC
from gta.sim.city.city import City
from gta.sim.city.program import Program
from gta.sim.game import Game
from gta.sim.messages import send_message
from gta.sim.modes.chapter import new_game
from gta.sim.modes.coin_setup import level_of, new_coin_run
from gta.sim.modes.race import LONGEST_LEG
from gta.sim.modes.setup import choose_traffic
from gta.sim.scoring.points import HIGHEST_SCORE
from gta.sim.state import contest
from gta.sim.state.contest import Contest
from gta.sim.state.messages import Channel
from gta.sim.state.world import Mode

FEWEST_PLAYERS: Final = 2
MOST_PLAYERS: Final = contest.MOST_PLAYERS
LARGEST_SEED: Final = 2**53


class Kind(Enum):
    DEATHMATCH = "deathmatch"
    RACE = "race"
    COIN_RUN = "coin_run"
    COOP = "coop"


class Goal(Enum):
    """What a deathmatch is played to."""

    SCORE = "score"
    KILLS = "kills"


MODES: Final = {Kind.DEATHMATCH: Mode.DEATHMATCH, Kind.RACE: Mode.RACE, Kind.COOP: Mode.CHAPTER}
HIGHEST_TARGETS: Final = {Goal.SCORE: HIGHEST_SCORE, Goal.KILLS: 1000}


@dataclass(frozen=True)
class Match:
    """With the files, this is all that decides a match's first frame.

    `section` is a section of the script, and `traffic` a value of that setting.
    """

    kind: Kind
    section: int
    players: int = FEWEST_PLAYERS
    seed: int = 0
    goal: Goal = Goal.KILLS
    target: int = 10
    traffic: str = CITY_TRAFFIC


@dataclass(frozen=True)
class Seat:
    """Who plays one of the world's players. `colour` is an index into the page's list of colours."""

    name: str
    colour: int
    bot: bool = False


def kinds_of(section: Section) -> list[Kind]:
    """What a section can be played as. A network game is a race if its checkpoints lead to a finish."""
    program = Program(section)
    if not program.player_lines:
        return []
    if section.number < FIRST_NETWORK_SECTION:
        return [Kind.COIN_RUN, Kind.COOP]
    return [Kind.RACE if program.course else Kind.DEATHMATCH]


def _check_numbers(match: Match) -> None:
    if not FEWEST_PLAYERS <= match.players <= MOST_PLAYERS:
        raise DataError(f"a match is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {match.players}")
    if not 0 <= match.seed <= LARGEST_SEED:
        raise DataError(f"a match's seed is from 0 to {LARGEST_SEED:,}")
    if match.traffic not in CHOICES["traffic"]:
        raise DataError(f"a match's traffic cannot be {match.traffic!r:.40}")
    if match.kind is Kind.DEATHMATCH and not 1 <= match.target <= HIGHEST_TARGETS[match.goal]:
        raise DataError(
            f"a deathmatch's target for {match.goal.value} is from 1 to {HIGHEST_TARGETS[match.goal]:,}"
        )


def _check_kind(section: Section, kind: Kind) -> None:
    kinds = kinds_of(section)
    if kind not in kinds:
        cause = (
            f"is for {' or '.join(each.value for each in kinds)}, not {kind.value}" if kinds else "has no PLAYER"
        )
        raise bad_file(SCRIPT_NAME, f"section {section.number} {cause}")


def check_match(files: GameFiles, match: Match) -> None:
    """Raises DataError unless these files offer it. It reads only the script."""
    _check_numbers(match)
    section = sections_of(files).get(match.section)
    if section is None:
        raise bad_file(SCRIPT_NAME, f"it has no section {match.section} whose map is among the files")
    _check_kind(section, match.kind)


def sections_of(files: GameFiles) -> dict[int, Section]:
    """Those whose map is among the files, in order."""
    script = read_script(SCRIPT_NAME, files[SCRIPT_NAME]) if SCRIPT_NAME in files else {}
    return {number: script[number] for number in sorted(script) if script[number].map_name in files}


def new_match(files: GameFiles, match: Match, at_hand: City | None = None) -> Game:
    """The match's city is not read again if it is `at_hand`."""
    _check_numbers(match)
    city = at_hand or City(files, match.section)
    _check_kind(city.section, match.kind)
    if match.kind is Kind.COIN_RUN:
        game = new_coin_run(city, match.seed, level_of(files), match.players)
    else:
        game = new_game(city, match.seed, match.players, MODES[match.kind])
    if match.traffic != CITY_TRAFFIC:
        choose_traffic(game, match.traffic)
    if match.kind is Kind.RACE:
        game.world.contest = Contest(closes_at=LONGEST_LEG)
        _tell_goal(game, "win-race", [])
    elif match.kind is Kind.DEATHMATCH:
        by_kills = match.goal is Goal.KILLS
        game.world.contest = Contest(kills_to_win=match.target) if by_kills else Contest(score_to_win=match.target)
        _tell_goal(game, f"win-{match.goal.value}", [match.target])
    return game


def _tell_goal(game: Game, key: str, numbers: list[int]) -> None:
    for player in game.world.players:
        send_message(game, player, Channel.PAGER, key, list(numbers))
