"""Copies and mods on a disk, for the command line."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, reduce
from itertools import islice
from pathlib import Path

from gta.formats.bank import samples_name
from gta.formats.errors import DataError, bad_file
from gta.formats.files import kind_of
from gta.formats.script import MAX_MEGABYTES, SCRIPT_NAME
from gta.platform import GameFiles
from gta_importer.archives import list_members
from gta_importer.cabinets import set_name
from gta_importer.cues import IMAGE_SUFFIXES, find_files, is_cue, read_cue
from gta_importer.entries import Entry, as_member, flat_name, suffix_of
from gta_importer.finding import Found, find
from gta_importer.kinds import Contents, recognise
from gta_importer.limits import MAX_FILES, MAX_FOLDER_DEPTH, MB, check_count, too_deep
from gta_importer.mod_texts import amended_members
from gta_importer.music import Music
from gta_importer.plan import ImportPlan, make_plan, read_all, warn_of_unused
from gta_importer.report import CheckReport, examine_alone
from gta_importer.scripts import find_scripts
from gta_importer.spans import computed_entry


@dataclass
class GameData:
    """`files` is a `gta.platform.GameFiles`, and `music` a `gta.platform.Streams`."""

    files: dict[str, bytes]
    music: Music
    report: CheckReport


def open_sources(sources: Iterable[Path]) -> GameData:
    """Later sources lie over earlier ones. Raises `DataError` unless a chapter will play."""
    return game_data(plan_sources(sources))


def game_data(plan: ImportPlan) -> GameData:
    plan.report.require_playable()
    return GameData(plan.files, Music(plan.music), plan.report)


def plan_sources(sources: Iterable[Path]) -> ImportPlan:
    """Returns a plan even if no chapter will play."""
    return plan_layers(find_layers(sources), lambda found, _: found)


def find_layers(sources: Iterable[Path]) -> list[Found]:
    layers = []
    waiting = list(sources)
    while waiting:
        source = waiting.pop(0)
        drop = recognise(entries_at(source))
        # A path into the source before it, as in `mod.zip mod.zip/heist.ini`, chooses among that one's scripts.
        chooses = drop.choices and waiting and source in waiting[0].parents
        script = f"{drop.name}/{waiting.pop(0).relative_to(source).as_posix()}" if chooses else None
        layers.append(find(drop, script))
    return layers


def _merged(layers: list[Found]) -> Found:
    return reduce(Found.under, [*layers, Found(amended_members([layer.members for layer in layers]))])


def plan_layers(found: list[Found], pack: Callable[[Found, GameFiles], Found]) -> ImportPlan:
    """`pack` is given each layer that has ordinary files, and what lies beneath it."""
    layers: list[Found] = []
    for layer in found:
        layers.append(pack(layer, Contents(_merged(layers).members)) if layer.ordinary else layer)
    plan = make_plan(_merged(layers), {})
    if len(layers) > 1:
        warn_of_unused(plan.report, layers[-1].members)
    return plan


def game_name(file: Path) -> str:
    """The game's name for a file given on its own. A script is MISSION.INI, whatever it is called."""
    name = flat_name(file.name)
    small = file.is_file() and file.stat().st_size <= MAX_MEGABYTES * MB
    unknown = [_entry(name, file)] if small and not kind_of(name) else []
    scripts = [script for script in find_scripts(list_members(unknown).members) if script.path == name]
    return SCRIPT_NAME if scripts or suffix_of(name) == "INI" else name


def files_at(file: Path) -> dict[str, bytes]:
    """One game file, and the other half of a sound bank."""
    if file.is_dir():
        raise bad_file(str(file), "it is a folder. Name one of its files")
    own, *others = entries_at(file)
    entries = {flat_name(entry.path): entry for entry in others} | {game_name(file): own}
    return read_all({name: as_member(entry, ()) for name, entry in entries.items()})


def examine_file(file: Path) -> CheckReport:
    return examine_alone(game_name(file), files_at(file))


def entries_at(source: Path) -> list[Entry]:
    """A cabinet brings the rest of its set, a sound bank its other half, and a CD's image its cue sheet's files."""
    if source.is_dir():
        paths = list(islice(_walk(source), MAX_FILES + 1))
        check_count(str(source), len(paths))
        if not paths:
            raise bad_file(str(source), "the folder is empty")
        top = source.resolve().name
        return [_entry(f"{top}/{path.relative_to(source).as_posix()}", path) for path in paths]
    if not source.is_file():
        raise bad_file(str(source), "there is no such file or folder")
    family = _family(source.name)
    others = [
        path for path in source.parent.iterdir() if family and _family(path.name) == family and path != source
    ]
    paths = list(dict.fromkeys([source, *sorted(others), *_disc_files(source)]))
    return [_entry(path.relative_to(source.parent).as_posix(), path) for path in paths if path.is_file()]


def _disc_files(source: Path) -> list[Path]:
    """The cue sheet that is this file or names it, and the files that it names. Tracks may be in a subfolder."""
    if suffix_of(source.name) not in ("CUE", *IMAGE_SUFFIXES):
        return []
    folder = source.parent
    beside = sorted(path.name for path in folder.iterdir())
    for cue in [source.name] if is_cue(source.name) else filter(is_cue, beside):
        # A sheet that was named gets its refusal later, and any other may have nothing to do with this image.
        with suppress(DataError, OSError):
            files = read_cue(_entry(cue, folder / cue))
            subfolders = {file.folder for file in files}
            below = [
                f"{name}/{path.name}"
                for name in beside
                if name.upper() in subfolders
                for path in (folder / name).glob("*")
            ]
            names = [cue, *filter(None, find_files(cue, files, beside + below))]
            if source.name in names:
                return [folder / name for name in names]
    return []


def _family(name: str) -> str | None:
    flat = flat_name(name)
    return samples_name(flat) if flat.endswith(".SDT") else flat if flat.endswith(".RAW") else set_name(name)


def _walk(top: Path) -> Iterator[Path]:
    """Follows links, each to a folder that has not been seen yet."""
    seen = set()
    for folder, folders, names in top.walk(follow_symlinks=True):
        folders.sort()
        if folder.resolve() in seen:
            folders.clear()
            continue
        seen.add(folder.resolve())
        if len(folder.parts) - len(top.parts) > MAX_FOLDER_DEPTH:
            raise too_deep(str(top))
        yield from (folder / name for name in names if (folder / name).is_file())


def _entry(name: str, path: Path) -> Entry:
    """The file is open only during a read, since nothing closes the streams of a track or an archive in play."""
    return computed_entry(name, path.stat().st_size, partial(_read_at, path))


def _read_at(path: Path, offset: int, size: int) -> bytes:
    with path.open("rb") as file:
        file.seek(offset)
        return file.read(size)
