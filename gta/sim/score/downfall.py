"""Wasted and Busted: what each costs, and the way back onto the street."""

from typing import Final

from gta.sim.camera.following import open_on_player
from gta.sim.combat.harm import revive
from gta.sim.combat.kit import lose_kit, stop_frenzy
from gta.sim.game import Game
from gta.sim.law.wanted import clear_wanted, wipe_record
from gta.sim.peds.ped import PedState
from gta.sim.score.doorsteps import nearest_doorstep
from gta.sim.score.ending import end_chapter
from gta.sim.score.notices import Channel, Voice
from gta.sim.score.tally import Fate, Result
from gta.sim.score.telling import announce, tell
from gta.sim.script.start import player_start

WASTED_FRAMES: Final = 87
BUSTED_FRAMES: Final = 50


def meet_fate(game: Game) -> None:
    tally, state = game.world.tally, game.player_ped().state
    if tally.fate is Fate.FREE:
        if state is PedState.DEAD:
            _waste(game)
        elif state is PedState.ARRESTED:
            _fall(game, Fate.BUSTED, "4003")
        return
    tally.fate_frames += 1
    if tally.fate is Fate.BUSTED and tally.fate_frames >= BUSTED_FRAMES:
        _release(game)
    elif tally.fate is Fate.WASTED and tally.fate_frames >= WASTED_FRAMES and tally.ending is not Result.DEAD:
        _come_back(game, game.city.map.hospitals)


def _fall(game: Game, fate: Fate, headline: str) -> None:
    world = game.world
    world.tally.fate, world.tally.fate_frames = fate, 0
    world.notices.frenzy_timer = 0
    stop_frenzy(game)
    tell(game, Channel.BIG, headline)
    announce(game, Voice.DOWNFALL)


def _waste(game: Game) -> None:
    """It costs the weapons and a life. With none to spare, the game is over."""
    _fall(game, Fate.WASTED, "4004")
    lose_kit(game)
    clear_wanted(game)
    if game.world.player.lives:
        game.world.player.lives -= 1
    else:
        end_chapter(game, Result.DEAD)


def _release(game: Game) -> None:
    """The police take the weapons and half the multiplier, unless the player holds a jail card."""
    player, kit = game.world.player, game.world.combat.kit
    if kit.jail_card:
        kit.jail_card = False
    else:
        lose_kit(game)
        player.multiplier = max(player.multiplier // 2, 1)
    tell(game, Channel.RECORD, "", [count.recent for count in game.world.law.record.counts])
    wipe_record(game)
    _come_back(game, game.city.map.police_stations)


def _come_back(game: Game, garages: list[tuple[int, int, int]]) -> None:
    """At the nearest. A city that has none puts the player back at the start."""
    ped = game.player_ped()
    x, y, z, heading = nearest_doorstep(game.terrain, garages, ped.x, ped.y) if garages else player_start(game.city)
    revive(game, ped)
    ped.x, ped.y, ped.z, ped.heading = x, y, game.terrain.settle(x, y, z), heading
    game.ped_grid.place(ped.id, x, y)
    game.world.tally.fate = Fate.FREE
    clear_wanted(game)
    open_on_player(game)
