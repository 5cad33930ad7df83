"""The game's files in a drop, by the names that the game knows them by."""

from dataclasses import dataclass, field

from gta.formats.errors import DataError, bad_file
from gta.formats.script import SCRIPT_NAME
from gta_importer.choice import choose
from gta_importer.entries import Member, flat_name, suffix_of
from gta_importer.kinds import Drop, Kind
from gta_importer.leftovers import left_out
from gta_importer.names import ORDINARY_MARK, holds_copy, holds_mod_sources, is_ordinary

# The page opens each kind as it is dropped, so only the command line needs these.
OTHER_KINDS = {
    Kind.SKIN: "a skin. Give it to `gta run --skin`, or to `gta skin check`",
    Kind.SAVE: "a save. Give it to `gta run --load`",
    Kind.REPLAY: "a replay. Give it to `gta run --replay`",
    Kind.LEVEL: "a level of Coin Run. Give it to `gta run --coin-run`",
    Kind.PROGRESS: "the original's progress file. Drop it on the page",
}


@dataclass
class Found:
    """`faults` are those of archives that could not be read. The sizes of its programs help to tell the edition."""

    members: dict[str, Member] = field(default_factory=dict)
    faults: list[DataError] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    program_sizes: set[int] = field(default_factory=set)

    @property
    def ordinary(self) -> dict[str, Member]:
        """The JSON, PNG, WAV and Tiled files, which a host must pack before the game can read them."""
        return {name: member for name, member in self.members.items() if name.startswith(ORDINARY_MARK)}

    def under(self, top: Found) -> Found:
        kept = {name: member for name, member in self.members.items() if name not in top.members}
        sizes = self.program_sizes | top.program_sizes
        return Found(kept | top.members, self.faults + top.faults, self.left_out + top.left_out, sizes)


def find(drop: Drop, script_path: str | None = None) -> Found:
    """`script_path` is the player's choice among `drop.scripts`."""
    if drop.kind is not Kind.GAME:
        raise bad_file(drop.name, f"this is not a copy or a mod, but {OTHER_KINDS[drop.kind]}")
    listing = drop.listing
    members = choose(listing.members, _script(drop, script_path))
    if listing.faults and SCRIPT_NAME not in members:
        raise listing.faults[0]
    if holds_mod_sources(listing.members) and not holds_copy(listing.members):
        taken = {member.path for member in members.values()}
        others = [member for member in listing.members if member.path not in taken]
        members |= {ORDINARY_MARK + member.path: member for member in others if is_ordinary(member.path)}
    sizes = {member.size for member in listing.members if suffix_of(member.path) == "EXE"}
    return Found(members, listing.faults, left_out(listing, members, drop.scripts), sizes)


def _script(drop: Drop, path: str | None) -> Member | None:
    paths = [script.path for script in drop.scripts]
    if path in paths:
        return drop.scripts[paths.index(path)]
    if path:
        raise bad_file(path, f"there is no such script. {drop.name} has {', '.join(paths) or 'none'}")
    if drop.choices and flat_name(paths[0]) != SCRIPT_NAME:
        choices = ", ".join(drop.choices)
        raise bad_file(drop.name, f"it has {len(drop.choices)} scripts. Name the one to play after it: {choices}")
    return next(iter(drop.scripts), None)
