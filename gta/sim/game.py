"""A `Game` is a world in its city, with the spatial indexes that can be rebuilt from the two."""

from gta.formats.carinfo import CarInfo, Chassis
from gta.sim.city.city import City
from gta.sim.footprints import Footprints, footprint_of, footprint_of_door
from gta.sim.geometry import NOBODY
from gta.sim.grid import Grid
from gta.sim.map.fences import Fences
from gta.sim.state.actions import Act, Cause, PlayerAction
from gta.sim.state.car import Car, CarState
from gta.sim.state.events import Event, EventKind
from gta.sim.state.map_edits import Door, DoorState
from gta.sim.state.ped import AT_LARGE, Ped, PedState
from gta.sim.state.player import Player
from gta.sim.state.prop import Prop, PropState
from gta.sim.state.railway import Train
from gta.sim.state.world import Mode, World
from gta.sim.tracks.carriages import Carriage, Consist


class Game:
    """`terrain` and `fences` are the city's, as this game has changed them.

    `last_copy` is the latest checkpoint's world.

    The grids find cars, people and props by place. `solids` has the footprints of fixed props and shut doors, and
    `loose` those of resting props that can be knocked away.
    """

    def __init__(self, city: City, world: World) -> None:
        self.city = city
        self.terrain = city.terrain.copy()
        self.fences = Fences(self.terrain, city.side_spans)
        self.world = world
        self.last_copy = World()
        self.events: list[Event] = []
        self.actions: list[PlayerAction] = []
        self.car_grid = Grid()
        self.ped_grid = Grid()
        self.prop_grid = Grid()
        self.solids = Footprints()
        self.loose = Footprints()
        self._consists: dict[int, Consist] = {}
        for block in world.edits.blocks:
            self.terrain.change(block)
        for door in world.edits.doors:
            self.index_door(door)
        for car in world.cars:
            self.place_car(car)
        for ped in world.peds:
            self.place_ped(ped)
        for prop in world.props:
            self.place_prop(prop)

    def index_door(self, door: Door) -> None:
        if door.state is DoorState.SHUT or door.state is DoorState.SHUTTING:
            self.solids.add(footprint_of_door(door))

    def place_car(self, car: Car) -> None:
        if car.state is not CarState.GONE:
            self.car_grid.place(car.id, car.x, car.y)

    def place_ped(self, ped: Ped) -> None:
        if ped.state is not PedState.GONE:
            self.ped_grid.place(ped.id, ped.x, ped.y)

    def place_prop(self, prop: Prop) -> None:
        if prop.present:
            self.prop_grid.place(prop.id, prop.x, prop.y)
            self.index_prop(prop)

    def _footprints_for(self, prop: Prop) -> Footprints | None:
        """The index that a prop belongs in now."""
        kind = self.city.kinds[prop.kind]
        if prop.state is not PropState.RESTING:
            return None
        return self.solids if kind.solid else self.loose if kind.loose else None

    def index_prop(self, prop: Prop) -> None:
        index = self._footprints_for(prop)
        if index is not None:
            index.add(footprint_of(prop, self.city.kinds[prop.kind].info))

    def unindex_prop(self, prop: Prop) -> None:
        index = self._footprints_for(prop)
        if index is not None:
            index.remove(footprint_of(prop, self.city.kinds[prop.kind].info))

    def carriages(self, train: Train) -> list[Carriage]:
        """From the rear to the front."""
        consist = self._consists.get(train.id)
        if consist is None:
            consist = self._consists[train.id] = Consist(self.city.tracks.lines[train.line])
        return consist.at(train.along)

    def info(self, car: Car) -> CarInfo:
        return self.city.models[car.record]

    def player_ped(self, player: Player) -> Ped:
        return self.world.peds[player.ped]

    def driven_car(self, player: Player) -> Car | None:
        """The car that a player is driving, if only by remote control."""
        ped = self.world.peds[player.ped]
        if ped.state is not PedState.DRIVING:
            return None
        return self.world.cars[ped.car if player.rc_car == NOBODY else player.rc_car]

    def player_of(self, ped: int) -> Player | None:
        """The player whose person has this id."""
        for player in self.world.players:
            if player.ped == ped:
                return player
        return None

    def is_player(self, ped: int) -> bool:
        return self.player_of(ped) is not None

    def has_rivals(self) -> bool:
        """Whether the players are against each other."""
        return self.world.mode is not Mode.CHAPTER and len(self.world.players) > 1

    def player_driving(self, car: Car) -> Player | None:
        for player in self.world.players:
            if self.driven_car(player) is car:
                return player
        return None

    def has_player_at(self, car: Car) -> bool:
        """Whether a player is in it, at its door or on the way there."""
        return any(self.player_ped(player).car == car.id for player in self.world.players)

    def nearest_player(self, x: float, y: float) -> Player:
        nearest, least = self.world.players[0], 1e18
        for player in self.world.players:
            ped = self.world.peds[player.ped]
            squared = (ped.x - x) * (ped.x - x) + (ped.y - y) * (ped.y - y)
            if squared < least:
                nearest, least = player, squared
        return nearest

    def is_seen(self, x: float, y: float, z: float, margin: float) -> bool:
        """Whether a place is within `margin` of any player's view."""
        for player in self.world.players:  # noqa: SIM110
            if player.camera.sees(x, y, z, margin):
                return True
        return False

    def driver_of(self, car: Car) -> int:
        """A player counts as the driver of the remote-control car that they steer."""
        for player in self.world.players:
            if player.rc_car == car.id:
                return player.ped
        return car.driver

    def is_rc_car(self, car: Car) -> bool:
        return self.info(car).model == self.city.roles.rc_car

    def is_emergency_vehicle(self, car: Car) -> bool:
        return self.info(car).model in self.city.roles.emergency

    def is_tank(self, car: Car) -> bool:
        return self.info(car).chassis is Chassis.TANK

    def is_launch(self, car: Car) -> bool:
        """Whether it is a boat that people can board."""
        info = self.info(car)
        return info.chassis is Chassis.BOAT and self.city.profile.launches and bool(info.doors)

    def is_in_the_open(self, ped: Ped) -> bool:
        """Whether someone is alive and not in a car, a train or water. A bike's rider counts."""
        if ped.state is PedState.DRIVING:
            return self.info(self.world.cars[ped.car]).chassis is Chassis.BIKE
        return ped.health > 0 and ped.state in AT_LARGE

    def blame(
        self, by: int, act: Act, cause: Cause, victim: int, x: float, y: float, z: float, force: float = 0.0
    ) -> None:
        """Records an action, if the person `by` is a player."""
        player = self.player_of(by)
        if player is not None:
            self.actions.append(PlayerAction(player.id, act, cause, victim, x, y, z, force))

    def actions_of(self, player: Player) -> list[PlayerAction]:
        return [action for action in self.actions if action.player == player.id]

    def emit(self, kind: EventKind, x: float, y: float, z: float, force: float = 0.0) -> None:
        self.events.append(Event(kind, x, y, z, force))
