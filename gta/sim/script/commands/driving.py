"""Drivers, hunters and convoys."""

from gta.sim.geometry import NOBODY, clamp
from gta.sim.navigation.driving import CALM_SPEED, drive_after, drive_order_of, halt
from gta.sim.schema import FASTEST
from gta.sim.script.hunts import cruise, hunt, ready_car, send
from gta.sim.script.lookup import car_of, is_driven, living_ped_of, ped_of, state_of
from gta.sim.script.ped_ai import DRIVER, behave
from gta.sim.script.registry import Outcome, Run, command, pay_if
from gta.sim.script.spawning import give_driver, make_ped
from gta.sim.state.orders import Manner


@command("DUMMYON", "HUNTOFF")
def drive_about(run: Run) -> Outcome:
    """`car` drops any orders, and drives about as traffic. An empty one gets a driver. A boat sails straight on."""
    car = ready_car(run.game, run.subject)
    if car is not None:
        cruise(run.game, car)
    return Outcome.PAY


@command("DUMMY_DRIVE_ON")
def cruise_when_ready(run: Run) -> Outcome:
    """Waits until `car` has a driver, who then drives about as traffic."""
    car = ready_car(run.game, run.subject)
    return Outcome.WAIT if car is not None and car.driver == NOBODY else drive_about(run)


@command("DUMMY_OFF")
def stop(run: Run) -> Outcome:
    """`car` stops. Fails if there is none."""
    car = ready_car(run.game, run.subject)
    if car is not None:
        halt(run.game, car)
    return pay_if(car_of(run.game, run.subject) is not None)


@command("SENDTO", "GARAGE_SEND", "START_HIRED_ESC")
def send_to(run: Run) -> Outcome:
    """`car` sets out for `place`: calmly, by the shortest way, or flat out. The process does not wait for it."""
    car, name = ready_car(run.game, run.subject), run.command.name
    if car is not None:
        manner = Manner.CALM if name == "SENDTO" else Manner.HURRIED
        send(run.game, car, run.other, manner, name == "START_HIRED_ESC")
    return Outcome.PAY


@command("HUNTON")
def hunt_on(run: Run) -> Outcome:
    """`car` chases and rams `quarry`, which is a person or a car."""
    game = run.game
    car, quarry, quarry_car = ready_car(game, run.subject), living_ped_of(game, run.other), car_of(game, run.other)
    if quarry_car is not None and quarry_car.driver != NOBODY:
        quarry = game.world.peds[quarry_car.driver]
    if car is not None and quarry is not None:
        hunt(game, car, quarry)
    elif car is not None:
        send(game, car, run.other, Manner.RAMMING, True)
    return Outcome.PAY


@command("ESCORT")
def escort(run: Run) -> Outcome:
    """`car` follows the car `leader`. It turns on a player who harms either, or takes the leader."""
    game, line = run.game, run.subject
    car, leader = ready_car(game, line), ready_car(game, run.other)
    if car is not None and leader is not None and car is not leader:
        drive_after(game, car, give_driver(game, leader), CALM_SPEED + 2.0, Manner.CALM)
        state_of(game, line).value = run.other.index
        run.script.escorts = [*[index for index in run.script.escorts if index != line.index], line.index]
    return Outcome.PAY


@command("CAR_SPEED")
def set_speed(run: Run) -> Outcome:
    """`car` carries out the orders that it has now at `speed`, in pixels a frame. `SENDTO` gives it 10."""
    car = car_of(run.game, run.subject)
    order = None if car is None else drive_order_of(run.game, car)
    if order is not None:
        order.pilot.cruise = clamp(float(run.fourth), 0.0, FASTEST)
    return Outcome.PAY


@command("SETUP_REPO")
def name_owner(run: Run) -> Outcome:
    """The `FUTUREPED` `ped` is the owner of `car`, for `DO_REPO`."""
    state_of(run.game, run.subject).value = run.other.number
    return Outcome.NEXT


@command("DO_REPO")
def repossess(run: Run) -> Outcome:
    """Waits until the player is driving `car`. After `frames` its owner appears, and drives off in it."""
    game, line = run.game, run.subject
    if is_driven(game, run.player, line):
        return Outcome.PAY
    if run.process.frames == max(run.fourth, 0):
        owner = game.city.program.line(state_of(game, line).value)
        ped = ped_of(game, owner) or make_ped(game, owner, 0)
        if ped is not None:
            behave(game, ped, DRIVER, line.index)
    return Outcome.WAIT
