"""Writes a mod's game files into a folder."""

from hashlib import sha256
from pathlib import Path

from gta.cli.output_folder import OutputFolder
from gta.formats.errors import bad_file
from gta.host.sources import plan_game
from gta.modding.packing import Packed, check_sizes, pack_and_report
from gta_importer.archives import list_members
from gta_importer.choice import choose, ranked
from gta_importer.names import is_game_data, is_ordinary
from gta_importer.plan import read_all
from gta_importer.scripts import find_scripts
from gta_importer.sources import entries_at


def pack_folder(mod: Path, out: Path, data: list[Path]) -> Packed:
    """The mod's own game files go with those that are packed, so `out` has the whole mod."""
    if out.resolve().is_relative_to(mod.resolve()):
        raise bad_file(str(out), "its files would count as part of the mod. Name a folder outside the mod's")
    folder = OutputFolder(out)
    listing = list_members(entries_at(mod))
    if listing.faults:
        raise listing.faults[0]
    members = listing.members
    chosen = choose(members, next(iter(ranked(find_scripts(members), members)), None))
    own = read_all({name: member for name, member in chosen.items() if is_game_data(name)})
    ordinary = {each.path: each for each in members if is_ordinary(each.path) and each not in chosen.values()}
    check_sizes({path: member.size for path, member in ordinary.items()})
    packed = pack_and_report(read_all(ordinary), plan_game(data).files | own)
    if not packed.files:
        cause = f"{packed.unused[0]} is named after nothing in the game" if packed.unused else "no JSON, PNG or WAV"
        raise bad_file(str(mod), f"there is nothing to pack: {cause}")
    packed.files = own | packed.files
    source = sha256(bytes(mod.resolve())).hexdigest()[:16]
    folder.remove_leftovers(source, folder.write(source, packed.files.items()))
    return packed
