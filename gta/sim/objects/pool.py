"""Objects come into the world, change their state, and leave it."""

from gta.sim.game import Game
from gta.sim.objects.footprints import footprint_of
from gta.sim.objects.thing import Thing, ThingState


def add_thing(game: Game, kind: int, x: float, y: float, z: float, heading: float, settle: bool = True) -> Thing:
    """It goes on the floor nearest to `z`, unless `settle` is off. The id of a removed object is used again."""
    things, free = game.world.things, game.world.clutter.free
    number = free.pop() if free else len(things)
    thing = Thing(number, kind, ThingState.GONE, x, y, game.terrain.settle(x, y, z) if settle else z, heading)
    things[number : number + 1] = [thing]
    game.thing_grid.place(number, x, y)
    set_state(game, thing, ThingState.RESTING)
    return thing


def remove_thing(game: Game, thing: Thing) -> None:
    if thing.present:
        set_state(game, thing, ThingState.GONE)
        game.thing_grid.remove(thing.id)
        game.world.clutter.free.append(thing.id)


def transform_thing(game: Game, thing: Thing, kind: int) -> None:
    """It becomes another type where it is, and keeps its id."""
    set_state(game, thing, ThingState.GONE)
    thing.kind, thing.speed = kind, 0.0
    set_state(game, thing, ThingState.RESTING)


def set_state(game: Game, thing: Thing, state: ThingState) -> None:
    """A resting object is indexed by its place, so it must leave that state before it moves."""
    kind, busy = game.city.kinds[thing.kind], game.world.clutter.busy
    was_busy = _is_busy(thing.state, kind.life)
    index = game.footprints_for(thing)
    if index is not None:
        index.remove(footprint_of(thing, kind.info))
    thing.state, thing.since = state, game.world.frame
    game.index_thing(thing)
    if _is_busy(state, kind.life) != was_busy:
        if was_busy:
            busy.remove(thing.id)
        else:
            busy.append(thing.id)


def _is_busy(state: ThingState, life: int) -> bool:
    if state is ThingState.RESTING:
        return life > 0
    return state is not ThingState.GONE and state is not ThingState.FLOATING
