"""A checksum of the world, cheap enough to take in every frame. Replays carry one for each.

It reads positions, scores and the random state, and not every field. So it survives a change to the world's layout,
and a difference in any other field shows as soon as it moves something, hurts someone or draws a random number.
"""

from typing import Final
from zlib import crc32

from gta.sim.state.car import CarState
from gta.sim.state.ped import PedState
from gta.sim.state.player import Player
from gta.sim.state.world import World

CHECKSUM_BYTES: Final = 2
CHECKSUM_MASK: Final = (1 << 8 * CHECKSUM_BYTES) - 1


def _mix(x: float, y: float, z: float, heading: float, more: float) -> float:
    """Unequal weights, so that a change in one does not cancel a change in another."""
    return x + y * 1.375 + z * 1.8125 + heading * 0.6875 + more * 2.5625


def _bodies(world: World) -> float:
    total = 0.0
    for car in world.cars:
        if car.state is not CarState.GONE:
            total += _mix(car.x, car.y, car.z, car.heading, car.damage)
    for ped in world.peds:
        if ped.state is not PedState.GONE:
            total += _mix(ped.x, ped.y, ped.z, ped.heading, float(ped.health))
    for busy in world.prop_pool.busy:
        prop = world.props[busy]
        total += _mix(prop.x, prop.y, prop.z, prop.heading, prop.speed)
    for train in world.railway.trains:
        total += _mix(train.x, train.y, train.z, 0.0, train.speed)
    for shot in world.combat.shots:
        total += _mix(shot.x, shot.y, shot.z, 0.0, 0.0)
    for player in world.players:
        total += _mix(player.camera.x, player.camera.y, player.camera.height, 0.0, player.camera.zoom)
    return total


def _player_summary(player: Player) -> str:
    inventory = player.inventory
    return f"{player.score} {player.multiplier} {player.lives} {player.wanted} {inventory.ammo} {inventory.armour}"


def _company_summary(world: World) -> str:
    """What only a game for several has. Recordings of a game for one predate it."""
    if len(world.players) == 1:
        return ""
    tallies = [player.tally for player in world.players]
    counts = [(each.kills, each.deaths, each.checkpoints, each.coins, each.place) for each in tallies]
    owners = [(process.player, process.taken_at) for process in world.script.processes if process.running]
    idle = [(player.idle_frames, int(player.out)) for player in world.players]
    contest = world.contest
    return f" {counts} {owners} {idle} {contest.kills_to_win} {contest.score_to_win} {contest.closes_at}"


def frame_checksum(world: World) -> int:
    commands = [process.at for process in world.script.processes if process.running]
    players = " ".join([_player_summary(player) for player in world.players])
    timers = " ".join([str(player.messages.timer) for player in world.players])
    summary = (
        f"{world.frame} {world.result._name_} {int(world.rng.state)} {_bodies(world).hex()} {commands} {players} "
        f"{world.progress.jobs_passed} {world.progress.secrets_found} {timers} {world.coins.found()}"
        f"{_company_summary(world)}"
    )
    return crc32(summary.encode()) & CHECKSUM_MASK
