"""What every job has: a telephone, ways to fail, a reward, and another go.

One process runs through a job. A watcher that sees a job fail ends it, and takes its place.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final

from gta.builder.script import AGAIN, BELOW, STOP, Location
from gta.freeport.story.board import BOARD, JOB_PASSED, JobBoard
from gta.freeport.story.employers import Employer
from gta.freeport.story.town import DOOR
from gta.i18n import msg
from gta.sim.messages import FRAMES_PER_SECOND
from gta.sim.state.combat import Pickup

JOB_DONE: Final = 2500
JOB_FAILED: Final = 2501
ANY_COLOUR: Final = -1
BACK_OF_THE_PAVEMENT: Final = 0.375
# Frames in which a job may yet be passed, once a crane or a garage has taken its car.
GRACE: Final = 10
REMINDER_SECONDS: Final = 25
BOARDING_SECONDS: Final = 40
# Enough for a respray at any wanted level, with dents.
EXPENSES: Final = 3000


def seconds(count: float) -> int:
    return round(count * FRAMES_PER_SECOND)


class Job:
    """Its phone rings once the jobs whose titles are in `after` are done. `board.postings` is all so far.

    `vigil` is the watcher that fails it if the player is wasted or busted.
    """

    def __init__(
        self, board: JobBoard, title: str, employer: Employer, phone: Location, after: Iterable[str] = ()
    ) -> None:
        self.script = script = board.script
        self.cars: list[int] = []
        self._reasons: list[str] = []
        self._sides = 0
        script.scope = title
        telephone = script.put("TELEPHONE", phone.moved(0, -BACK_OF_THE_PAVEMENT).turned(1), flag=True)
        self._done = board.post(title, employer, telephone, tuple(after)).done
        script.mark("offer")
        script.do("ANSWER", telephone)
        script.do("RESET_WITH_BRIEFS")
        script.do("RED_ARROW_OFF")
        script.do("P_BRIEF", text=title)
        with self.meanwhile() as self.vigil:
            script.do("DEAD_ARRESTED", script.player, next=self.failure(employer.downfall), fail=AGAIN)

    def label(self, name: str) -> str:
        """One that this job has not used, for `ScriptWriter.mark`."""
        self._sides += 1
        return f"{name} {self._sides}"

    def failure(self, reason: str) -> str:
        """A label at which the job is lost."""
        if reason not in self._reasons:
            self._reasons.append(reason)
        return f"failure {self._reasons.index(reason) + 1}"

    @contextmanager
    def meanwhile(self, family: int = 0) -> Iterator[int]:
        """The commands within run in a new process, and must end it themselves. Yields its `kickstart`."""
        script, side, after = self.script, self.label("side"), self.label("after side")
        if family:
            script.do("NEXT_KICK", side, next=after, kickstart=family)
        else:
            family = script.do("KICKSTART", side, next=after)
        script.mark(side)
        yield family
        script.mark(after)

    def needs(self, subject: int, reason: str, family: int = 0) -> int:
        """The job is lost if a car or a person does not last."""
        with self.meanwhile(family) as family:
            self.script.do("DESTROY", subject)
            self.script.do("SURVIVE", frames=GRACE, next=self.failure(reason))
        return family

    def goal(self, words: str) -> None:
        """What to do now, in a few words. The pager repeats it until the next goal, or the end of the job."""
        with self.meanwhile():
            self.script.do("REMIND", seconds=REMINDER_SECONDS, text=words)

    @contextmanager
    def within(self, limit: int, late: str) -> Iterator[None]:
        """If the commands within take over `limit` seconds, a process goes to the label `late`. No clock shows."""
        with self.meanwhile() as watcher:
            self.script.do("SURVIVE", frames=seconds(limit), next=late)
        yield
        self.script.do("KILL_SIDE_PROC", watcher)

    def clock(self, limit: int, reason: str) -> int:
        """Until `stop_clock`."""
        self.script.do("KF_BRIEF_GENERAL", seconds=limit)
        with self.meanwhile() as family:
            self.script.do("SURVIVE", frames=seconds(limit), next=self.failure(reason))
        return family

    def stop_clock(self, clock: int) -> None:
        self.script.do("KILL_SIDE_PROC", clock)
        self.script.do("KF_CANCEL_GENERAL")

    def car(self, model: int, spot: Location, colour: int = 0, driven: bool = False) -> int:
        car = self.script.put("FUTURECAR", spot, model=model)
        plain, in_pixels = ("CAR_ON", "PIXEL_CAR_ON") if driven else ("PARKED_ON", "PARKED_PIXELS_ON")
        self.script.do(in_pixels if spot.x % 1 or spot.y % 1 else plain, car, colour=colour)
        self.cars.append(car)
        return car

    def person(self, behaviour: int, spot: Location, clothes: int, target: int = 0) -> int:
        ped = self.script.put("FUTUREPED", spot, behaviour=behaviour)
        self.script.do("PED_ON", ped, clothes=clothes, target=target)
        return ped

    def take(self, car: int, score: int = 0) -> None:
        self.script.do("ARROWCAR", car)
        self.script.do("STEAL", car, score=score)

    def walk_to(self, spot: Location, command: str = "LOCATE") -> int:
        place = self.script.put("DUMMY", spot)
        self.script.do("ARROW", place)
        self.script.do(command, place, pixels=36)
        return place

    @contextmanager
    def driving(self, car: int, place: int) -> Iterator[None]:
        """For now the arrow shows the way to `place`, or back to `car` if the player has left it."""
        script = self.script
        with self.meanwhile() as guide:
            back = script.do("ARROWCAR", car)
            script.do("CHECK_CAR", car, fail=AGAIN, colour=ANY_COLOUR)
            script.do("ARROW", place)
            script.do("CHECK_CAR", car, next=AGAIN, fail=back, colour=ANY_COLOUR)
        yield
        script.do("KILL_SIDE_PROC", guide)

    def trigger(self, kind: str, spot: Location, **values: int | str) -> int:
        """Armed from here until the job is over."""
        trigger = self.script.put(kind, spot, False, **values)
        self.script.do("ENABLE", trigger)
        return trigger

    def wait_for(self, kind: str, spot: Location, **values: int) -> None:
        """The job goes on in the process that a trigger starts."""
        script, fired = self.script, self.label("fired")
        trigger = self.trigger(kind, spot, label=fired, **values)
        script.do("SURVIVE", next=STOP)
        script.mark(fired)
        script.do("DISABLE", trigger)

    def drive_to(self, car: int, spot: Location, radius: int = 1) -> None:
        with self.driving(car, self.script.put("DUMMY", spot)):
            self.wait_for("CORRECT_CAR_TRIG", spot, radius=radius, car=car)

    def stop_at(self, car: int, spot: Location, blocks: int = 2) -> None:
        """Until the player has stopped `car` within so many `blocks` of `spot`."""
        script, place, away = self.script, self.script.put("DUMMY", spot), self.label("away")
        with self.driving(car, place):
            script.mark(away)
            self.wait_for("CORRECT_CAR_TRIG", spot, radius=blocks - 1, car=car)
            script.do("IS_MOVING", car, speed=1, next=AGAIN)
            script.do("IS_NEAR", car, other=place, blocks=blocks + 1, fail=away)

    def garage(self, car: int, lock_up: Location) -> None:
        """Until the player has left `car` in it."""
        door = self.script.put("SPECIFIC_DOOR", lock_up, True, **DOOR, car=car, colour=ANY_COLOUR)
        self.script.do("DOOR_ON", door)
        with self.driving(car, door):
            self.script.do("PARK", door)

    def pick_up(self, ped: int, car: int, stranded: str) -> None:
        """`ped` gets in as a passenger. If they have not managed it after a while, the job is lost."""
        self.script.do("PED_BACK", car, ped=ped)
        with self.within(BOARDING_SECONDS, self.failure(stranded)):
            self.script.do("CHECK_PEDBACK", ped, fail=AGAIN)

    def crate(self, prize: Pickup, spot: Location, amount: int = 0) -> int:
        """One that is left from an earlier go is replaced."""
        crate = self.script.put("POWERUP", spot, prize=prize.value, amount=amount)
        self.script.do("POWERUP_OFF", crate)
        self.script.do("POWERUP_ON", crate)
        return crate

    def lose_the_police(self) -> None:
        """The arrow shows the nearest spray shop until the player is not wanted. The employer pays for it."""
        script = self.script
        script.do("SURVIVE", score=EXPENSES)
        self.goal(msg("Drive into a spray shop to lose the police."))
        with self.meanwhile() as guide:
            script.do("ARROW_NEAREST", script.first_of("SPRAY"))
        script.do("IS_WANTED", 1, next=AGAIN)
        script.do("KILL_SIDE_PROC", guide)
        script.do("ARROW_OFF")

    def brief(self, words: str) -> None:
        """The employer, on the phone that was answered."""
        self.script.do("BRIEF", text=words)

    def hear(self, words: str) -> None:
        """Someone who is there."""
        self.script.do("SPEECH_BRIEF", text=words)

    def pause(self, count: float) -> None:
        """For so many seconds. A subtitle of 100 letters shows for about 5."""
        self.script.do("SURVIVE", frames=seconds(count))

    def say(self, words: str) -> None:
        """The employer, on the mobile phone."""
        self.script.do("MOBILE_BRIEF", text=words)

    def finish(self, reward: int, praise: str) -> None:
        """Writes the job's pass and fail branches, which both lead back to the board."""
        script = self.script
        script.do("RESET_WITH_BRIEFS", next="passed")
        for number, reason in enumerate(self._reasons, 1):
            script.mark(f"failure {number}")
            script.do("RESET_WITH_BRIEFS")
            script.do("MOBILE_BRIEF", text=reason, next="failed")
        script.mark("failed")
        script.do("RESET")
        script.do("MESSAGE_BRIEF", text=JOB_FAILED)
        self._tidy()
        script.do("DEAD_ARRESTED", script.player, next=AGAIN, fail=BELOW)
        script.do("SURVIVE", frames=seconds(4))
        script.do("P_BRIEF", text=msg("The phone is ringing. Have another go."), next=BOARD)
        script.mark("passed")
        script.do("MESSAGE_BRIEF", text=JOB_DONE)
        script.do("MISSION_END", score=reward)
        script.do("SET_COUNTER", self._done, number=1)
        script.do("DROP_WANTED_LEVEL")
        self.say(praise)
        self._tidy()
        script.do("SURVIVE", frames=seconds(2), next=JOB_PASSED)

    def _tidy(self) -> None:
        for command in ("KF_CANCEL_GENERAL", "RED_ARROW_OFF", "UNFREEZE_ENTER", "RETURN_CONTROL"):
            self.script.do(command)
        for car in self.cars:
            self.script.do("UNLOCK_DOOR", car)
            self.script.do("FREEUP_CAR", car)
