"""A chapter's parsed files: everything that play does not change."""

from typing import Final

from gta.formats.carinfo import CarInfo
from gta.formats.citymap import read_map
from gta.formats.errors import bad_file
from gta.formats.script import FIRST_NETWORK_SECTION, SCRIPT_NAME, Section, read_headings, read_section
from gta.formats.style import read_style, style_name
from gta.formats.tables import tables_of
from gta.platform import GameFiles
from gta.sim.city.fence_tiles import side_spans
from gta.sim.city.profile import profile_of
from gta.sim.city.program import Program
from gta.sim.city.prop_types import prop_types_of
from gta.sim.map.cells import cell_at
from gta.sim.map.terrain import Terrain
from gta.sim.roads.junctions import Junctions
from gta.sim.tracks.tracing import Tracks

# Places among the six numbers of a section's heading.
POLICE_SWITCH: Final = 1
SERVICES_SWITCH: Final = 4


class City:
    def __init__(self, files: GameFiles, chapter: int | None = None) -> None:
        """Without a `chapter`, the first whose map is among the files."""
        self.section = _choose_section(files, chapter)
        self.program = Program(self.section)
        self.has_police = self.section.settings[POLICE_SWITCH] != 0
        self.has_services = self.section.settings[SERVICES_SWITCH] != 0
        self.map = read_map(self.section.map_name, _require(files, self.section.map_name))
        self.style_number = self.section.style or self.map.style
        self.file_names = [SCRIPT_NAME, self.section.map_name, style_name(self.style_number)]
        self.style = read_style(self.file_names[2], _require(files, self.file_names[2]))
        self.tables = tables_of(files)
        self.profile = profile_of(self.style_number)
        self.roles = self.profile.roles
        self.terrain = Terrain(self.map)
        self.side_spans = side_spans(self.style, self.profile)
        self._open_gantries()
        self.kinds = prop_types_of(self.style)
        self.junctions = Junctions(self.terrain)
        self.tracks = Tracks(self.terrain)
        self.models: list[CarInfo] = self.style.cars
        self.record_of_model = {info.model: record for record, info in reversed(list(enumerate(self.models)))}

    def _open_gantries(self) -> None:
        """Cars drive between the legs of a crane, though its tile looks too narrow for them."""
        for line in self.program.lines:
            if line.kind == "CRANE":
                cell = cell_at(line.x, line.y, line.z + 1.0)
                for tile in self.terrain.block(cell).tiles[:4] if self.terrain.walled[cell] else []:
                    self.side_spans[tile] = (0, 0)


def _require(files: GameFiles, name: str) -> bytes:
    if name not in files:
        raise bad_file(name, "the file is missing")
    return files[name]


def _choose_section(files: GameFiles, chapter: int | None) -> Section:
    script = _require(files, SCRIPT_NAME)
    headings = read_headings(SCRIPT_NAME, script)
    playable = [n for n, each in headings.items() if n < FIRST_NETWORK_SECTION and each.map_name in files]
    if chapter is None and not playable:
        raise bad_file(SCRIPT_NAME, "no chapter has its map among the files")
    section = read_section(SCRIPT_NAME, script, playable[0] if chapter is None else chapter)
    if section is None:
        raise bad_file(SCRIPT_NAME, f"it has no section {chapter}; these will play: {playable}")
    return section
