"""Whether game files are a copy, the rest of the stored copy, or a mod of that or of Freeport."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from gta.formats.errors import bad_file
from gta.formats.progress import PROGRESS_NAME
from gta.i18n import msg, t, tn
from gta.platform import GameFiles
from gta_importer.bases import Base, base_of, is_whole
from gta_importer.editions import OTHER
from gta_importer.entries import SEVERAL, suffix_of
from gta_importer.kinds import COMMON_NAME
from gta_importer.names import MOD_SOURCE, ORDINARY_MARK, STYLE, is_game_data
from gta_importer.plan import ImportPlan
from gta_importer.report import TRACKS, examine

# By the names in `CheckReport.absent`. The music is counted in tracks.
LOSSES = {
    "sound": msg("the sound"),
    "text": msg("the text"),
    "movie": msg("the movie"),
    "cut scenes": msg("the cut scenes"),
    "credits": msg("the credits"),
}


class Purpose(StrEnum):
    COPY = "copy"
    REST = "rest"
    MOD = "mod"
    FREEPORT_MOD = "freeport"


@dataclass
class Layer:
    """A stored copy or mod. `tracks` has the size of each that is whole, and `awaited` names the others."""

    name: str
    files: GameFiles
    file_names: list[str]
    tracks: dict[str, int] = field(default_factory=dict)
    awaited: list[str] = field(default_factory=list)
    edition: str = OTHER
    absent: list[str] = field(default_factory=list)
    chapters: list[int] = field(default_factory=list)
    off: bool = False


@dataclass
class Proposal:
    """`purposes` are those that the files can serve, the likeliest first. The player is asked unless it is `sure`.

    `losses` are what the stored copy has, and would lack if these files replaced it.
    """

    purposes: list[Purpose]
    sure: bool = True
    losses: list[str] = field(default_factory=list)


class Stack:
    """Layers as `GameFiles`, each lying over those before it. It counts their tracks as present too."""

    def __init__(self, layers: list[Layer], beneath: GameFiles | None = None) -> None:
        self._beneath = {} if beneath is None else beneath
        self._owners = {name: layer for layer in layers for name in (*layer.file_names, *layer.tracks)}

    def __contains__(self, name: str, /) -> bool:
        return name in self._owners or name in self._beneath

    def __getitem__(self, name: str, /) -> bytes:
        return (self._owners[name].files if name in self._owners else self._beneath)[name]


def propose(name: str, plan: ImportPlan, copy: Layer | None, mods: list[Layer]) -> Proposal:
    """`plan` is of the files on their own."""
    whole = plan.report.playable
    base = _base(plan)
    if base is Base.FREEPORT and copy and base_of(copy.file_names) is base and all(map(is_game_data, plan.files)):
        # The copy is a game in Freeport's art itself.
        base = Base.COPY
    # Audio files alone could be from any game.
    only_audio = all(map(COMMON_NAME.fullmatch, plan.files))
    if base is Base.FREEPORT or (base is None and copy is None and not only_audio):
        return Proposal([Purpose.FREEPORT_MOD])
    if copy is None:
        if not whole and not plan.report.damaged and not any(map(STYLE.fullmatch, plan.files)):
            raise bad_file(
                name, t("this is a mod, or only part of the game. Bring the game itself first, and then this")
            )
        plan.report.require_playable()
        return Proposal([Purpose.COPY])
    if _continues(plan, copy, mods):
        return Proposal([Purpose.REST])
    if whole:
        # A total conversion holds all that a copy needs, but it is no edition that we know.
        purposes = [Purpose.MOD, Purpose.COPY] if plan.report.edition == OTHER else [Purpose.COPY]
        return Proposal(purposes, sure=False, losses=_losses(plan, copy))
    if plan.report.damaged or only_audio:
        return Proposal([Purpose.MOD], sure=bool(plan.report.damaged))
    return Proposal([Purpose.MOD]) if base else Proposal([Purpose.MOD, Purpose.FREEPORT_MOD], sure=False)


def _base(plan: ImportPlan) -> Base | None:
    """By the files that it has, and those that its script asks for."""
    names = [*plan.files, *plan.report.damaged, *plan.report.missing]
    if is_whole(plan.files):
        return Base.COPY
    return base_of(names) or (Base.COPY if "CMP" in map(suffix_of, names) else None)


def _continues(plan: ImportPlan, copy: Layer, mods: list[Layer]) -> bool:
    """Whether it agrees with the copy wherever both have a file, and is not meant to lie over it."""
    # The original rewrites its progress file whenever it is played.
    names = plan.files.keys() - {PROGRESS_NAME}
    shared = names.intersection(copy.file_names)
    if any(copy.tracks.get(track.name, track.size) != track.size for track in plan.music):
        return False
    if any(plan.files[name] != copy.files[name] for name in shared):
        return False
    if plan.report.playable:
        return True
    if names or plan.report.damaged.keys() - set(TRACKS):
        return names == shared and not mods and not plan.report.damaged
    tracks = {track.name for track in plan.music} | plan.report.damaged.keys()
    return tracks == set(TRACKS) or (not plan.report.damaged and tracks <= set(copy.awaited))


def _losses(plan: ImportPlan, copy: Layer) -> list[str]:
    chapters = set(copy.chapters) - {chapter.number for chapter in plan.report.chapters}
    tracks = copy.tracks.keys() - {track.name for track in plan.music}
    features = [t(LOSSES[each]) for each in plan.report.absent if each in LOSSES and each not in copy.absent]
    return [
        *([tn("{count} chapter", "{count} chapters", len(chapters))] if chapters else []),
        *([tn("{count} track of music", "{count} tracks of music", len(tracks))] if tracks else []),
        *features,
    ]


def plan_rest(plan: ImportPlan, copy: Layer) -> ImportPlan:
    """Only what the copy lacks, with a report on the two together."""
    beneath = Stack([copy])
    files = {name: data for name, data in plan.files.items() if name not in beneath}
    music = [track for track in plan.music if track.name not in beneath]
    report = plan.report
    if not report.playable or not plan.files.keys() >= set(copy.file_names):
        edition = copy.edition if report.edition == OTHER or not report.playable else report.edition
        report = examine(files, beneath, edition, [track.name for track in music], [])
        report = replace(
            report, problems=[*plan.report.damaged.values(), *report.problems], left_out=plan.report.left_out
        )
    return ImportPlan(files, music, report)


def earlier_version(name: str, plan: ImportPlan, mods: list[Layer]) -> Layer | None:
    """The stored mod that this one replaces: it has the same files, or the same distinctive name."""
    tracks = {track.name: track.size for track in plan.music}
    telling = name.upper() not in (t(SEVERAL).upper(), "GTADATA", "MUSIC", "AUDIO")
    telling = telling and not is_game_data(name) and not MOD_SOURCE.fullmatch(name.upper())
    for mod in mods:
        # An author renames and deletes ordinary files from one version to the next.
        needed = {each for each in mod.file_names if not each.startswith(ORDINARY_MARK)}
        if plan.files.keys() >= needed and tracks.keys() >= mod.tracks.keys():
            if telling and mod.name == name:
                return mod
            if mod.tracks == tracks and plan.files == {each: mod.files[each] for each in mod.file_names}:
                return mod
    return None
