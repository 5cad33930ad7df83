"""From what the player chose to what is stored: the game data, read and checked, and then the music."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from gta.formats.errors import DataError
from gta.formats.translations import TEXT_NAMES
from gta.i18n import msg, t
from gta.platform import GameFiles
from gta_importer.audio import track_item
from gta_importer.choice import EXECUTABLE
from gta_importer.editions import identify
from gta_importer.entries import PIECE, DroppedItem, Entry, Member, suffix_of
from gta_importer.finding import Found, find
from gta_importer.kinds import recognise
from gta_importer.limits import MAX_DATA, MAX_DATA_FILE, MAX_EXPANDED, check_size
from gta_importer.report import CheckReport, examine
from gta_importer.tracks import TRACK

type Progress = Callable[[int, int], object]

UNUSED = {
    "CMP": msg("no chapter uses this map. Add the mod's script too"),
    "FXT": msg("the game reads no text of this name. Name it after its language, such as ENGLISH.FXT"),
}


@dataclass
class ImportPlan:
    """`files` is the game data. Each track of `music` is read only when asked for; their order is the quickest."""

    files: dict[str, bytes]
    music: list[DroppedItem]
    report: CheckReport

    @property
    def data(self) -> list[DroppedItem]:
        return [DroppedItem(name, len(data), partial(_slices, data)) for name, data in self.files.items()]


def _slices(data: bytes, start: int = 0) -> Iterator[bytes]:
    return (data[at : at + PIECE] for at in range(start, len(data), PIECE))


def plan_copy(entries: Iterable[Entry], progress: Progress | None = None) -> ImportPlan:
    """Raises `DataError` unless a chapter will play. `progress` gets the bytes of game data read, of a total."""
    plan = make_plan(find(recognise(entries)), {}, progress)
    plan.report.require_playable()
    return plan


def plan_mod(found: Found, copy: GameFiles, progress: Progress | None = None) -> ImportPlan:
    """The mod's own files, with a report on them laid over `copy`. A mod with any damaged file is refused."""
    if found.faults:
        raise found.faults[0]
    plan = make_plan(found, copy, progress)
    plan.report.require_undamaged()
    plan.report.require_playable()
    warn_of_unused(plan.report, plan.files)
    return plan


def warn_of_unused(report: CheckReport, mod: Iterable[str]) -> None:
    """Names each of a mod's files that the game will never read."""
    used = {*TEXT_NAMES, *(section.map for section in report.sections)}
    report.problems[:0] = [
        f"{name}: {t(reason)}" for name in mod if name not in used and (reason := UNUSED.get(suffix_of(name)))
    ]


def make_plan(found: Found, beneath: GameFiles, progress: Progress | None = None) -> ImportPlan:
    tracks = {name: member for name, member in found.members.items() if TRACK.fullmatch(name)}
    check_size(t("the music"), sum(member.size for member in tracks.values()), MAX_EXPANDED)
    files = read_all({name: member for name, member in found.members.items() if name not in tracks}, progress)
    edition = identify(files, files.pop(EXECUTABLE, b""), found.program_sizes)
    files |= edition.derived_files
    music, unplayable = _open_tracks(tracks)
    report = examine(files, beneath, edition.name, [track.name for track in music], found.faults)
    report.damaged |= unplayable
    report.problems += [*unplayable.values(), *edition.problems]
    report.left_out = found.left_out
    return ImportPlan({name: data for name, data in files.items() if name not in report.damaged}, music, report)


def _open_tracks(tracks: dict[str, Member]) -> tuple[list[DroppedItem], dict[str, str]]:
    """Returns the playable tracks, and an error for each of the rest."""
    music, faults = [], {}
    for name, member in tracks.items():
        try:
            music.append(track_item(name, member))
        except DataError as fault:
            faults[name] = str(fault)
    check_size(t("the music"), sum(track.size for track in music), MAX_EXPANDED)
    return music, faults


def check_music(plan: ImportPlan, progress: Progress | None = None) -> None:
    """Reads every track to its end, as storing it would, and adds each fault to the report."""
    done, total = 0, sum(track.size for track in plan.music)
    for track in plan.music:
        try:
            for piece in track.pieces():
                done += len(piece)
                if progress:
                    progress(done, total)
        except DataError as fault:
            plan.report.damaged[track.name] = str(fault)
            plan.report.problems.append(str(fault))


def read_all(members: dict[str, Member], progress: Progress | None = None) -> dict[str, bytes]:
    for member in members.values():
        check_size(member.path, member.size, MAX_DATA_FILE)
    total = sum(member.size for member in members.values())
    check_size(
        t("the game data"),
        total,
        MAX_DATA,
        msg("without the music it takes {size} MB, and the limit is {limit} MB"),
    )
    files = {}
    done = 0
    for name, member in members.items():
        files[name] = b"".join(member.read(0))
        done += member.size
        if progress:
            progress(done, total)
    for member in members.values():
        if member.verify:
            member.verify()
    return files
