"""Joins the importer, which finds a mod's ordinary files, to the packers, which turn them into game files."""

from dataclasses import replace

from gta.formats.errors import bad_file
from gta.i18n import t
from gta.platform import GameFiles
from gta_importer.entries import in_memory
from gta_importer.finding import Found
from gta_importer.kinds import Contents
from gta_importer.names import ORDINARY_MARK
from gta_importer.plan import read_all
from gta_importer.purposes import Layer, Stack


def packed(found: Found, beneath: GameFiles) -> Found:
    """The same mod, with game files in place of its ordinary ones."""
    ordinary = found.ordinary
    if not ordinary:
        return found
    # The page fetches the packers only for a mod that needs them.
    from gta.modding.packing import pack_and_report

    own = {name: member for name, member in found.members.items() if name not in ordinary}
    sources = {name.removeprefix(ORDINARY_MARK): data for name, data in read_all(ordinary).items()}
    result = pack_and_report(sources, Stack([Layer("", Contents(own), list(own))], beneath))
    reason = t("its name is that of nothing in the game")
    if not result.files and not own:
        raise bad_file(result.unused[0], reason)
    left_out = [*found.left_out, *(f"{path}: {reason}" for path in result.unused)]
    return replace(found, members=own | in_memory(result.files), left_out=left_out)
