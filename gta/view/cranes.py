"""How cranes look, with the cars that they have taken."""

from typing import Final

from gta.sim.game import Game
from gta.sim.geometry import BLOCK, QUARTER_TURN, cosine, sine, wrap
from gta.sim.script.cranes import HOOK_HEIGHT, hook_of
from gta.sim.script.program import Line
from gta.sim.script.state import Cargo, Crane, Hoist
from gta.view.drawlist import CARS, DrawList

# Types of object.
GRAB: Final = 30
CAB: Final = 55
BOOM: Final = 56
TIP: Final = 57
# From the pivot to the middle of the cab's picture, and to its far end.
CAB_MIDDLE: Final = 22.0
CAB_END: Final = 54.0
TIP_LENGTH: Final = 54.0
BOOM_LENGTH: Final = 38.0
SEEN_WITHIN: Final = 4.0 * BLOCK


def draw_cranes(sprites: DrawList, game: Game) -> None:
    for crane in game.world.script.cranes:
        line = game.city.program.lines[crane.line]
        if game.world.camera.sees(line.x, line.y, line.z, SEEN_WITHIN):
            for cargo in crane.cargo:
                _draw_cargo(sprites, game, cargo)
            _draw_arm(sprites, crane, line)
            _draw_grab(sprites, game, crane, line)


def _draw_cargo(sprites: DrawList, game: Game, cargo: Cargo) -> None:
    sprite = sprites.style.car_sprite(game.city.models[cargo.record])
    palette = sprites.car_palette(cargo.record, cargo.remap)
    sprites.add(sprite, cargo.x, cargo.y, cargo.z, int(cargo.z) - CARS, cargo.heading, palette, cargo.dents)


def _draw_arm(sprites: DrawList, crane: Crane, line: Line) -> None:
    """As many lengths of boom slide out as it takes."""
    parts = [(TIP, crane.reach - TIP_LENGTH / 2.0)]
    end = crane.reach - TIP_LENGTH + 8.0
    while end > CAB_END:
        parts.append((BOOM, end - BOOM_LENGTH / 2.0))
        end -= BOOM_LENGTH
    z = line.z - HOOK_HEIGHT - 8.0
    for order, (kind, out) in enumerate([*parts, (CAB, CAB_MIDDLE)]):
        x, y = line.x + sine(crane.heading) * out, line.y + cosine(crane.heading) * out
        sprites.add(sprites.object_sprite(kind, 0), x, y, z, int(z) - order, crane.heading)


def _draw_grab(sprites: DrawList, game: Game, crane: Crane, line: Line) -> None:
    x, y = hook_of(crane, line)
    z, heading = line.z - HOOK_HEIGHT, crane.heading
    if crane.state is Hoist.STOWING:
        z, heading = crane.cargo[-1].z, crane.cargo[-1].heading
    elif crane.state is Hoist.FETCHING and crane.lowered > 0.0:
        car = game.world.cars[crane.car]
        z, heading = z + (car.z - z) * crane.lowered, car.heading
    sprites.add(sprites.object_sprite(GRAB, 0), x, y, z, int(z) - CARS - 1, wrap(heading + QUARTER_TURN))
