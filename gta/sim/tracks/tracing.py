"""Finds a map's railway lines, with their curves, stations and level crossings."""

from typing import Final

import numpy as np

from gta.sim.geometry import BLOCK, QUARTER_TURN, clamp, cosine, sine
from gta.sim.map.cells import LAYER, ROW, cell_x, cell_y, column_of, row_of, shifted, top_of
from gta.sim.map.lanes import EASTWARD, LANES, lane_dx, lane_dy, left_of, opposite, right_of
from gta.sim.map.terrain import PAVEMENT, ROAD, Terrain
from gta.sim.shapes import Footprint
from gta.sim.tracks.carriages import TRAIN_LENGTH
from gta.sim.tracks.line import Point, RailLine

# What a rail's hint says.
CROSSING: Final = 2
CURVE_ENDS: Final = (4, 5)
STATION: Final = 6
TRAINS_START: Final = 7

HALF: Final = 32.0
CHORDS: Final = 12
# A station's mark is near the far end of its platform. These are in blocks.
PLATFORM_BEFORE: Final = 8
PLATFORM_AFTER: Final = 4
# The least distance from one train's middle to the next's.
HEADWAY: Final = TRAIN_LENGTH + BLOCK
# In blocks: as far as anything that asks about a train can reach.
TRACKSIDE: Final = 4


class TrackStep:
    """A cell of a line, the ways in which one enters and leaves it, and the distance to its middle."""

    def __init__(self, cell: int, entry: int, exit_: int) -> None:
        self.cell = cell
        self.entry = entry
        self.exit = exit_
        self.along = 0.0


class Crossing:
    def __init__(self, line: int, along: float, place: Point) -> None:
        self.line = line
        self.along = along
        self.body = Footprint(0, place[0], place[1], place[2], HALF, HALF, 0.0)


class Tracks:
    """Only the lines on which trains run. `live` has a byte for each cell, and `trackside` one for each column.

    People and routes keep off what is `live`. Other rails, such as the trams' in San Andreas, are only street.
    """

    def __init__(self, terrain: Terrain) -> None:
        self.lines: list[RailLine] = []
        self.crossings: list[Crossing] = []
        live, trackside = bytearray(len(terrain.rails)), np.zeros((ROW, ROW), np.uint8)
        traced: set[int] = set()
        rails: list[int] = np.flatnonzero(np.frombuffer(terrain.rails, np.bool_)).tolist()
        for first in sorted(rails, key=top_of):
            if first in traced:
                continue
            steps, is_loop = _trace(terrain, first)
            is_new = all(step.cell not in traced for step in steps if terrain.hints[step.cell] == TRAINS_START)
            traced.update([step.cell for step in steps])
            if is_new and self._add_line(terrain, steps, is_loop):
                for step in steps:
                    live[step.cell] = terrain.hints[step.cell] != CROSSING and not terrain.lanes[step.cell]
                    trackside[_around(row_of(step.cell)), _around(column_of(step.cell))] = 1
        self.live = bytes(live)
        self.trackside = trackside.tobytes()

    def _add_line(self, terrain: Terrain, steps: list[TrackStep], is_loop: bool) -> bool:
        """A start on a road is a tram's, and no tram runs. A line with ends has room for one train."""
        line = _shape(terrain, steps, is_loop)
        if line.length < 2.0 * HEADWAY:
            return False
        for index, step in enumerate(steps):
            hint = terrain.hints[step.cell]
            if hint < STATION:
                continue
            stop = _stop_at(terrain, line, steps, index)
            line.stops.append(stop)
            gaps = [line.gap(stop, start, way) for start in line.starts for way in (1, -1)]
            has_room = min(gaps, default=line.length) > HEADWAY
            if hint == TRAINS_START and terrain.ground[step.cell] != ROAD and has_room:
                line.starts.append(stop)
        if line.starts:
            for step in steps:
                if terrain.hints[step.cell] == CROSSING:
                    self.crossings.append(Crossing(len(self.lines), step.along, line.at(step.along)))
            self.lines.append(line)
        return bool(line.starts)


def _around(block: int) -> slice:
    return slice(max(block - TRACKSIDE, 0), block + TRACKSIDE + 1)


def _beside(cell: int, lane: int) -> int:
    """-1 beyond the map's edge."""
    x, y = column_of(cell) + lane_dx(lane), row_of(cell) + lane_dy(lane)
    return shifted(cell, lane_dx(lane), lane_dy(lane)) if 0 <= x < ROW and 0 <= y < ROW else -1


def _next_rail(terrain: Terrain, cell: int, lane: int) -> int:
    """On this layer, or one up or down."""
    level = _beside(cell, lane)
    for other in (level, level - LAYER, level + LAYER):
        if level >= 0 and 0 <= other < len(terrain.rails) and terrain.rails[other]:
            return other
    return -1


def _follow(terrain: Terrain, cell: int, lane: int) -> tuple[list[TrackStep], bool]:
    """Straight on wherever there is a choice. The steps to the line's end, or else those of the loop."""
    steps: list[TrackStep] = []
    seen: dict[tuple[int, int], int] = {}
    while (cell, lane) not in seen:
        seen[cell, lane] = len(steps)
        ways = [way for way in (lane, left_of(lane), right_of(lane)) if _next_rail(terrain, cell, way) >= 0]
        steps.append(TrackStep(cell, lane, ways[0] if ways else lane))
        if not ways:
            return steps, False
        cell, lane = _next_rail(terrain, cell, ways[0]), ways[0]
    return steps[seen[cell, lane] :], True


def _trace(terrain: Terrain, first: int) -> tuple[list[TrackStep], bool]:
    """From its north-western cell a loop runs clockwise. Any other line is followed to one end, and back again."""
    lane = next((way for way in (EASTWARD, *LANES) if _next_rail(terrain, first, way) >= 0), EASTWARD)
    steps, is_loop = _follow(terrain, first, lane)
    return (steps, True) if is_loop else _follow(terrain, steps[-1].cell, opposite(steps[-1].entry))


def _shape(terrain: Terrain, steps: list[TrackStep], is_loop: bool) -> RailLine:
    """A corner between two curve marks takes all three blocks. Any other turns within its own."""
    count = len(steps)
    wide = [False] * count
    for index in range(count) if is_loop else range(1, count - 1):
        ends = [steps[index - 1], steps[(index + 1) % count]]
        marked = all(terrain.hints[end.cell] in CURVE_ENDS and end.entry == end.exit for end in ends)
        shared = wide[index - 2] or wide[(index + 2) % count] if count > 2 else True
        wide[index] = steps[index].entry != steps[index].exit and marked and not shared
    points: list[Point] = []
    ends_at: list[int] = []
    for index, step in enumerate(steps):
        if not (wide[index - 1] or wide[(index + 1) % count]):
            piece = _piece(terrain, step, HALF + BLOCK if wide[index] else HALF)
            points += piece[1:] if points else piece
        ends_at.append(max(len(points) - 1, 0))
    line = RailLine(points, is_loop)
    for index, step in enumerate(steps):
        step.along = line.distance_of(ends_at[index]) - HALF
    return line


def _piece(terrain: Terrain, step: TrackStep, radius: float) -> list[Point]:
    """The points across a block, or round the corner that it makes."""
    x, y = cell_x(step.cell), cell_y(step.cell)
    points: list[Point] = []
    chords = 1 if step.entry == step.exit else CHORDS
    for chord in range(chords + 1):
        angle = QUARTER_TURN * chord / chords
        before, after = radius * (1.0 - sine(angle)), radius * (1.0 - cosine(angle))
        dx = after * lane_dx(step.exit) - before * lane_dx(step.entry)
        dy = after * lane_dy(step.exit) - before * lane_dy(step.entry)
        z = terrain.height_in(step.cell, x + clamp(dx, -HALF, HALF), y + clamp(dy, -HALF, HALF))
        points.append((x + dx, y + dy, max(z, -1.0)))
    return points


def _stop_at(terrain: Terrain, line: RailLine, steps: list[TrackStep], mark: int) -> float:
    """The middle of the platform that runs past a station's mark."""
    blocks = [0, 0]
    for side, way, most in ((0, -1, PLATFORM_BEFORE), (1, 1, PLATFORM_AFTER)):
        while blocks[side] < most and _has_platform(terrain, steps[(mark + way * (blocks[side] + 1)) % len(steps)]):
            blocks[side] += 1
    stop = steps[mark].along + (blocks[1] - blocks[0]) * HALF
    return line.wrap(stop) if line.is_loop else clamp(stop, TRAIN_LENGTH / 2.0, line.length - TRAIN_LENGTH / 2.0)


def _has_platform(terrain: Terrain, step: TrackStep) -> bool:
    sides = [_beside(step.cell, lane) for lane in (left_of(step.entry), right_of(step.entry))]
    return step.entry == step.exit and any(cell >= 0 and terrain.ground[cell] == PAVEMENT for cell in sides)
