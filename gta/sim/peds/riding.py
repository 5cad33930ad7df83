"""People as passengers in a car."""

from gta.sim.cars.car import Car
from gta.sim.game import Game
from gta.sim.peds.boarding import head_for, leave_car
from gta.sim.peds.ped import Ped, PedState


def board_as_passenger(game: Game, ped: Ped, car: Car) -> None:
    """Walks to a door and gets in. Someone who gives up is `ON_FOOT` again, so this may be asked in every frame."""
    if ped.state is PedState.ON_FOOT:
        head_for(game, ped, car, as_passenger=True)


def alight(game: Game, ped: Ped) -> bool:
    """Starts to get out, whether driver or passenger. False while the car is too fast or its doors are blocked."""
    return (ped.state is PedState.PASSENGER or ped.state is PedState.DRIVING) and leave_car(game, ped)
