"""Extracts a cabinet set, a zip or the image of a CD to a folder: all of it, or nothing."""

import filecmp
import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gta.formats.errors import bad_file
from gta_importer.archives import list_members, other_format
from gta_importer.entries import Member, as_member, path_parts
from gta_importer.limits import MAX_EXPANDED, MAX_FOLDER_DEPTH, check_size, too_deep
from gta_importer.plan import Progress
from gta_importer.sources import entries_at
from gta_importer.zips import is_zip, zip_entries

# Windows drops trailing spaces, so `.. ` also means the parent folder.
LEADS_OUTSIDE = re.compile(r"\.\.[. ]*|.:.*", re.DOTALL)


def unpack(source: Path, out: Path, progress: Progress | None = None) -> list[Member]:
    """Never replaces a file with another: `out` may be an installed game, with its saves."""
    members = _archived(source)
    done, total = 0, sum(member.size for member in members)
    check_size(
        str(source),
        total,
        MAX_EXPANDED,
        "unpacked, it takes {size} MB, and the limit is {limit} MB",
    )
    places = _places(members)
    out.mkdir(parents=True, exist_ok=True)
    try:
        staging = TemporaryDirectory(prefix=".unpacking-", dir=out)
    except OSError as error:
        raise bad_file(str(out), f"it cannot be written to: {error.strerror}") from error
    with staging as folder:
        staged = {out / place: Path(folder, str(number)) for number, place in enumerate(places)}
        for member, (target, stage) in zip(members, staged.items(), strict=True):
            with stage.open("wb") as stream:
                for piece in member.read(0):
                    done += stream.write(piece)
                    if progress:
                        progress(done, total)
            if target.exists() and not filecmp.cmp(stage, target, shallow=False):
                raise bad_file(str(target), "a different file is already there. Unpack into an empty folder")
        for parent in {target.parent for target in staged}:
            parent.mkdir(parents=True, exist_ok=True)
        for target, stage in staged.items():
            stage.replace(target)
    return members


def _archived(source: Path) -> list[Member]:
    """An installer gives the files in its cabinets, and any other archive its own. A CD's audio gives WAVs."""
    entries = entries_at(source)
    listing = list_members(entries)
    if listing.in_cabinets:
        return sorted(listing.in_cabinets, key=lambda member: member.order)
    if source.is_file() and is_zip(entries[0]) and not other_format(entries[0]):
        return [as_member(entry, (), archive=entries[0].path) for entry in zip_entries(entries[0])]
    for fault in listing.faults + listing.unopened:
        raise fault
    on_disc = [member for member in listing.members if "/" in member.path]
    if source.is_dir() or not on_disc:
        raise bad_file(str(source), "it is not a zip, a CD's image, a cabinet, or a folder with cabinets")
    return [replace(member, archive=member.path.partition("/")[0]) for member in on_disc]


def _places(members: list[Member]) -> list[Path]:
    """A repeated name gets a number, in any letter case, since many disks cannot tell cases apart."""
    taken: set[str] = set()
    repeats = 1
    places = []
    for member in members:
        parts = path_parts(member.path.removeprefix(member.archive))
        if not parts or any(LEADS_OUTSIDE.fullmatch(part) for part in parts):
            raise bad_file(member.path, "this name leads outside the folder, so nothing was unpacked")
        if len(parts) > MAX_FOLDER_DEPTH:
            raise too_deep(member.archive)
        place = wanted = Path(*parts)
        while str(place).upper() in taken:
            repeats += 1
            place = wanted.with_name(f"{wanted.stem} ({repeats}){wanted.suffix}")
        taken.add(str(place).upper())
        places.append(place)
    for member, place in zip(members, places, strict=True):
        if any(str(parent).upper() in taken for parent in place.parents):
            raise bad_file(member.path, "a file has the name of its folder, so nothing was unpacked")
    return places
