"""A cue sheet says where each track of a CD lies, in one `.bin` or in a file for each track."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gta.formats.errors import bad_file
from gta.formats.wavs import wav_header
from gta.i18n import t
from gta_importer.entries import Entry, file_name, flat_name, folder_of, suffix_of
from gta_importer.limits import MB, check_size
from gta_importer.spans import SharedFile, span_entry
from gta_importer.tracks import SUFFIXES

CD_RATE = 44100
AUDIO_SECTOR = 2352
SECTORS_PER_SECOND = 75
MAX_TRACKS = 99
IMAGE_SUFFIXES = ("BIN", "IMG", "ISO")
RAW = "BINARY"

FILE = re.compile(r'(?i)FILE\s+"?(.*[^\s"])"?\s(\w+)')
TRACK = re.compile(r"(?i)TRACK\s+(\d{1,2})\s+(?:AUDIO|MODE[12]/(2048|2336|2352|2448))")
INDEX = re.compile(r"(?i)INDEX\s+(\d{1,2})\s+(\d{1,3}):(\d{1,2}):(\d{1,2})")


@dataclass
class CueTrack:
    """In sectors of its file. The pause before a track lies from `pause` to `start`."""

    number: int
    is_audio: bool
    sector_size: int
    pause: int | None = None
    start: int = 0


@dataclass
class CueFile:
    """`kind` is `RAW` for raw sectors. Any other kind is a file of sound. `folder` is the one that holds it."""

    folder: str
    name: str
    kind: str
    tracks: list[CueTrack] = field(default_factory=list)


def is_cue(path: str) -> bool:
    return suffix_of(path) == "CUE"


def read_cue(cue: Entry) -> list[CueFile]:
    check_size(cue.path, cue.size, MB)
    files: list[CueFile] = []
    track = None
    count = 0
    for number, text in enumerate(cue.head(cue.size).decode("utf-8-sig", "replace").splitlines(), 1):
        line = " ".join(text.split())
        if line.upper().partition(" ")[0] not in ("FILE", "TRACK", "INDEX"):
            continue
        if found := FILE.fullmatch(line):
            files.append(CueFile("".join(folder_of(found[1])[-1:]), file_name(found[1]), found[2].upper()))
            # A ripper may leave a track's pause at the end of the file before.
            track = track and replace(track, pause=None)
            count += 1
        elif files and (found := TRACK.fullmatch(line)):
            track = CueTrack(int(found[1]), not found[2], int(found[2] or AUDIO_SECTOR))
        elif track and (found := INDEX.fullmatch(line)):
            index, minutes, seconds, sectors = map(int, found.groups())
            place = (minutes * 60 + seconds) * SECTORS_PER_SECOND + sectors
            if index == 0:
                track.pause = place
            elif index == 1:
                files[-1].tracks.append(replace(track, start=place))
                count += 1
        else:
            raise bad_file(
                cue.path,
                t("line {number} of this cue sheet makes no sense. Make the image again", number=str(number)),
            )
        if count > 2 * MAX_TRACKS:
            raise bad_file(cue.path, t("a CD has at most {limit} tracks", limit=MAX_TRACKS))
    if not any(file.tracks for file in files):
        raise bad_file(cue.path, t("it is not a cue sheet: it lists no track"))
    return files


def find_files(cue_path: str, files: list[CueFile], paths: Iterable[str]) -> list[str | None]:
    """Beside the sheet or below it. Players convert tracks and rename images, and leave the sheet as it was."""
    home = folder_of(cue_path)
    near = sorted((path for path in paths if folder_of(path)[: len(home)] == home), key=len, reverse=True)
    by_name = {flat_name(path): path for path in near}
    music = {_stem(path): path for path in near if suffix_of(path) in SUFFIXES}
    images = [path for path in near if suffix_of(path) in IMAGE_SUFFIXES]
    renamed = next((path for path in images if _stem(path) == _stem(cue_path) or len(images) == 1), None)

    def likeliest(file: CueFile) -> str | None:
        if file.kind != RAW:
            return music.get(_stem(file.name))
        return renamed if any(not track.is_audio for track in file.tracks) else None

    return [by_name.get(flat_name(file.name)) or likeliest(file) for file in files]


def _stem(path: str) -> str:
    return flat_name(path).rpartition(".")[0]


def tracks_in(cue: Entry, file: CueFile, entry: Entry | None) -> list[Entry]:
    """What a file that the sheet names holds: a data track, and audio such as `GTA.cue/Track02.wav`."""
    if entry is None:
        raise bad_file(
            file.name, t("the file is missing. Choose it together with {name}", name=file_name(cue.path))
        )
    if file.kind == RAW:
        return _raw_tracks(cue, entry, file.tracks)
    audio = [track for track in file.tracks if track.is_audio]
    if file.kind == "MOTOROLA" or len(audio) > 1:
        raise bad_file(
            entry.path, t("the tracks in this file cannot be told apart here. Rip each to a file of its own")
        )
    return [replace(entry, path=_track_path(cue, track, entry.path)) for track in audio]


def _track_path(cue: Entry, track: CueTrack, like: str) -> str:
    return f"{cue.path}/Track{track.number:02}.{suffix_of(like).lower()}"


def _raw_tracks(cue: Entry, image: Entry, tracks: list[CueTrack]) -> list[Entry]:
    read_at = SharedFile(image).read_at
    entries = []
    offset = tracks[0].start * tracks[0].sector_size if tracks else 0
    for track, following in zip(tracks, [*tracks[1:], None], strict=False):
        size, pause = max(image.size - offset, 0), 0
        if following:
            end = following.start if following.pause is None else following.pause
            size, pause = (end - track.start) * track.sector_size, (following.start - end) * following.sector_size
        if size < 0 or pause < 0:
            raise bad_file(
                cue.path, t("track {number} ends before it starts. Make the image again", number=track.number)
            )
        if track.is_audio:
            entries.append(
                span_entry(_track_path(cue, track, ".wav"), read_at, offset, size, wav_header(size, CD_RATE))
            )
        else:
            entries.append(span_entry(image.path, read_at, offset, size))
        offset += size + pause
    return entries
