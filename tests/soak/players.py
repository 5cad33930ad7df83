"""The ways in which the soak plays. Each makes a function that gives one seat's input word for the next frame."""

from gta.autopilot.avatar import Avatar
from gta.autopilot.bots.bot import Bot
from gta.autopilot.coins import Collect
from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.mover import Mover
from gta.autopilot.rampage import Rampager, fuel_rampage
from gta.autopilot.roam import Roamer
from gta.sim.geometry import BLOCK, length
from gta.sim.input import BUTTON_BITS, HALF_SHIFT, SLACK_SHIFT, SLACK_STEPS, Button
from gta.sim.map.cells import is_on_map
from gta.sim.map.terrain import PAVEMENT, ROAD
from gta.sim.players.camera import open_on_player
from gta.sim.random import seeded
from gta.sim.state.messages import Target
from gta.sim.state.ped import PedState
from gta.sim.state.player import Fate

LYING_LOW = 70
LONG_WALK = 8 * BLOCK
NEXT_DOOR = [(-BLOCK, 0.0), (BLOCK, 0.0), (0.0, -BLOCK), (0.0, BLOCK)]


def roamer(game, dice, seat=0):
    return Roamer(game.city, dice.getrandbits(16), seat).keys


def rampager(game, dice, seat=0):
    """It lies low after a downfall. Wanted again at once, it would be arrested on the doorstep over and over."""
    pilot, fell = Rampager(game.city, dice.getrandbits(16), seat), -LYING_LOW

    def keys(game):
        nonlocal fell
        if game.world.players[seat].fate is not Fate.FREE:
            fell = game.world.frame
        if game.world.frame - fell < LYING_LOW:
            return 0
        fuel_rampage(game, seat)
        return pilot.keys(game)

    return keys


def masher(game, dice, seat=0):
    """It holds each handful of keys for a moment, mostly goes forwards, and at times aims and walks at random."""
    held = 0

    def keys(game):
        nonlocal held
        if dice.random() < 0.12:
            held = dice.getrandbits(14) & dice.getrandbits(14) & BUTTON_BITS
            held |= Button.UP * (dice.random() < 0.7) | dice.choice([0, dice.randrange(SLACK_STEPS)]) << SLACK_SHIFT
            held |= dice.choice([0, 0, dice.getrandbits(HALF_SHIFT)]) << HALF_SHIFT
        return held

    return keys


def joyrider(game, dice, seat=0):
    """It takes a car, and then keeps its foot down, whatever is ahead."""
    fetch, mash = roamer(game, dice, seat), masher(game, dice)
    steadying = ~int(Button.ENTER | Button.DOWN | Button.JUMP)
    return lambda game: mash(game) & steadying | Button.UP if Avatar(game, seat).car else fetch(game)


def worker(game, dice, seat=0):
    """It follows the arrow, and lives with its mistakes."""
    mover, follow = Mover(seeded(dice.getrandbits(16), 2)), Follow(game.city.program)

    def keys(game):
        coins = game.world.coins.left
        if game.world.players[seat].fate is not Fate.FREE:
            mover.fancied.clear()
        return (Collect(coins[0]) if coins else follow).keys(Avatar(game, seat), mover)

    return keys


def caller(game, dice, seat=0):
    """It turns up at one of the script's triggers, whether or not it is expected, and goes to work."""
    lines = game.city.program.lines
    _turn_up(Avatar(game, seat), dice, [(line.x, line.y, line.z) for line in lines if line.is_trigger])
    return worker(game, dice, seat)


def courier(game, dice, seat=0):
    """It works, but is spared each long walk: it turns up near where the arrow points."""
    me, work = Avatar(game, seat), worker(game, dice, seat)

    def keys(game):
        if game.world.frame % 50 == 0:
            arrow, ped = me.player.messages.arrow, me.ped
            if arrow.target is not Target.NONE and length(arrow.x - ped.x, arrow.y - ped.y) > LONG_WALK:
                places = [(arrow.x + east, arrow.y + south, arrow.z) for east, south in NEXT_DOOR]
                _turn_up(me, dice, [each for each in places if _is_street(game, *each)])
        return work(game)

    return keys


def _turn_up(me, dice, places):
    ped, game = me.ped, me.game
    places = [(x, y, z) for x, y, z in places if is_on_map(x, y) and _is_open(game, x, y, z)]
    if places and ped.state is PedState.ON_FOOT and me.player.fate is Fate.FREE:
        ped.x, ped.y, ped.z = dice.choice(places)
        game.ped_grid.place(ped.id, ped.x, ped.y)
        open_on_player(game, me.player)


def bot(game, dice, seat=0):
    """It plays a match to win."""
    return Bot(game.city, seat, dice.getrandbits(16)).keys


def _is_street(game, x, y, z):
    return is_on_map(x, y) and game.terrain.ground_at(x, y, z) in (ROAD, PAVEMENT)


def _is_open(game, x, y, z):
    terrain = game.terrain
    return terrain.floor_at(x, y, z) == z and bool(terrain.ground_at(x, y, z)) and not terrain.is_covered(x, y, z)


PLAYERS = [roamer, rampager, masher, joyrider, worker, caller, courier]
