"""Lists every file among the player's entries, those in zips and cabinets too. Only indexes are read."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from gta.formats.errors import DataError, bad_file
from gta.formats.script import SCRIPT_NAME
from gta_importer.cabinets import cabinet_members, set_name
from gta_importer.entries import Entry, Member, as_member, flat_name, is_litter
from gta_importer.limits import MAX_EXPANDED, MAX_ZIP_DEPTH, check_count, check_size
from gta_importer.zips import zip_entries

type Placed = tuple[tuple[int, ...], Entry]


@dataclass
class Listing:
    """An archive that cannot be read is a fault, not yet a failure: it may have nothing to do with the game."""

    members: list[Member] = field(default_factory=list)
    in_cabinets: list[Member] = field(default_factory=list)
    faults: list[DataError] = field(default_factory=list)

    def note(self, fault: DataError) -> None:
        """Keeps the message alone: a traceback would keep the archive's streams open."""
        self.faults.append(DataError(str(fault)))


def list_members(entries: Iterable[Entry]) -> Listing:
    chosen = sorted(entries, key=lambda entry: entry.path)
    check_count("your selection", len(chosen))
    listing = Listing()
    level: list[Placed] = [((number,), entry) for number, entry in enumerate(chosen)]
    for depth in range(MAX_ZIP_DEPTH + 1):
        zips = _add_level(listing, level, depth)
        # To list a zip within a zip is to inflate all of it.
        if depth and any(flat_name(member.path) == SCRIPT_NAME for member in listing.members):
            break
        level = []
        to_inflate = sum(entry.size for _, entry in zips) if depth else 0
        for order, entry in zips:
            try:
                if depth == MAX_ZIP_DEPTH:
                    raise bad_file(entry.path, f"zips lie more than {MAX_ZIP_DEPTH} deep. Unzip the outer ones")
                check_size(entry.path, "it and the zips beside it hold", to_inflate, MAX_EXPANDED)
                inner = zip_entries(entry)
            except DataError as fault:
                listing.note(fault)
                continue
            check_count(entry.path, len(listing.members) + len(level) + len(inner))
            level += [((*order, number), each) for number, each in enumerate(inner)]
    return listing


def _add_level(listing: Listing, level: list[Placed], depth: int) -> list[Placed]:
    """Adds the plain files and the cabinets' files, and gives back the zips."""
    zips = []
    sets: dict[str, list[Placed]] = defaultdict(list)
    for order, entry in level:
        if is_litter(entry.path):
            continue
        if entry.path.upper().endswith(".ZIP"):
            zips.append((order, entry))
        elif name := set_name(entry.path):
            sets[name].append((order, entry))
        else:
            listing.members.append(as_member(entry, order, depth))
    for volumes in sets.values():
        try:
            members = cabinet_members([entry for _, entry in volumes], volumes[0][0], depth)
        except DataError as fault:
            listing.note(fault)
            continue
        check_count(volumes[0][1].path, len(listing.members) + len(members))
        listing.members += members
        listing.in_cabinets += members
    return zips
