"""What the pastimes share: their texts, and how those that take over from the phones begin and end."""

from enum import IntEnum
from typing import Final

from gta.builder.blocks import STREET
from gta.builder.numbers import Item, Model, Paint
from gta.builder.places import HEADINGS, SOUTH
from gta.builder.script import AGAIN, BELOW, STOP, Location
from gta.freeport.map.places import BAYS
from gta.freeport.story.board import BOARD, JobBoard
from gta.freeport.story.cast import STANDS
from gta.freeport.story.job import ANY_COLOUR, REMINDER_SECONDS
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.map.blocks import Face
from gta.view.atlas.marks import SIGNS, MarkKind

# A process that comes here ends the race or the fares, once it has said why.
OVER: Final = "pastimes/over"
FIRST_TEXT: Final = 7000
# In blocks: wider than any view.
SUPPLY_RADIUS: Final = 18


class Group(IntEnum):
    """The number of each heading's text. Its achievements' texts follow it. Players' progress is kept by these."""

    RACES = 6100
    FARES = 6200
    EXPORTS = 6300
    JUMPS = 6400
    TEAPOTS = 6500


HEADINGS_OF_GROUPS: Final = {
    Group.RACES: msg("Street races"),
    Group.FARES: msg("Taxi fares"),
    Group.EXPORTS: msg("Wanted at the crane"),
    Group.JUMPS: msg("Stunt jumps"),
    Group.TEAPOTS: msg("Aunt Dot's teapots"),
}


def at(x: float, y: float, face: Face = SOUTH) -> Location:
    return Location(x, y, STREET, HEADINGS[face])


def bay(name: str) -> Location:
    return at(BAYS[name].x, BAYS[name].y, BAYS[name].face)


class Programme:
    """The pastimes of one section. Their texts have the same numbers in every section, and so are stored once."""

    def __init__(self, board: JobBoard, town: Town) -> None:
        self.script, self.town, self._board = board.script, town, board
        self._texts: dict[str, int] = {}
        self._between_jobs: list[int] = []
        self._passengers: list[int] = []

    def text(self, message: str) -> int:
        return self.script.fix_text(self._texts.setdefault(message, FIRST_TEXT + len(self._texts)), message)

    def achievement(
        self, group: Group, index: int, name: str, kind: str = "ACHIEVEMENT", **values: int
    ) -> tuple[int, int]:
        """Gives its object and its text. `index` identifies it, so a list of them may only grow at its end."""
        heading = self.script.fix_text(group.value, HEADINGS_OF_GROUPS[group])
        text = self.script.fix_text(group + 1 + index, name)
        return self.script.put(kind, self.town.at("start"), True, group=heading, text=text, **values), text

    def mark_on_map(self, spot: Location, kind: MarkKind) -> int:
        return self.script.put("MAP_MARK", spot, True, sign=next(sign for sign in SIGNS if SIGNS[sign] is kind))

    def between_jobs(self, kind: str, spot: Location, **values: int | str) -> None:
        """A trigger that is armed only while the phones ring."""
        self._between_jobs.append(self.script.put(kind, spot, False, **values))

    def always(self, kind: str, spot: Location, **values: int) -> int:
        """A trigger that leads here, during a job too."""
        trigger = self.script.put(kind, spot, True, label="fired", **values)
        self.script.mark("fired")
        self.script.do("KEEP_THIS_PROC")
        return trigger

    def stand(self, spot: Location, paint: Item, model: Model, colour: Paint, invitation: str) -> int:
        """A car waits on a painted bay. Later commands run once the player has stopped there and hooted.

        The phones are then silent until `OVER`. Gives the object that stands for the player's car.
        """
        script = self.script
        script.put("OBJECT", spot, True, type=paint)
        spare, car = script.put("FUTURECAR", spot, model=model), script.put("DUMMY", spot)
        self.between_jobs("SUPPLY_TRIG", spot, spare=spare, radius=SUPPLY_RADIUS, colour=colour)
        self.between_jobs("CORRECT_MOD_TRIG", spot, label="invited", radius=1, model=model)
        self.between_jobs("HORN_TRIG", spot, label="hooted", radius=2, model=model)
        script.mark("invited")
        script.do("IS_MOVING", script.player, speed=2, next=STOP)
        script.do("SPEECH_BRIEF", text=self.text(invitation))
        script.do("WAIT_FOR_PLAYER", car, blocks=4, next=STOP)
        script.mark("hooted")
        script.do("IS_MOVING", script.player, speed=2, next=STOP)
        script.do("RESET_WITH_BRIEFS")
        script.do("GET_CAR_INFO", script.player, dummy=car, fail=OVER)
        # With several players, this makes it the driver's own.
        script.do("STEAL", car, frames=1, fail=OVER)
        script.do("KICKSTART", "seated", next="begun")
        script.mark("seated")
        script.do("CHECK_CAR", car, colour=ANY_COLOUR, next=AGAIN, fail="pastimes/left")
        script.mark("begun")
        return car

    def passenger(self, spot: Location) -> int:
        """A `FUTUREPED` who gets out if the pastime ends with them aboard."""
        self._passengers.append(self.script.put("FUTUREPED", spot, behaviour=STANDS))
        return self._passengers[-1]

    def remind(self, goal: str) -> None:
        self.script.do("KICKSTART", "reminding", next="reminded")
        self.script.mark("reminding")
        self.script.do("REMIND", seconds=REMINDER_SECONDS, text=self.text(goal))
        self.script.mark("reminded")

    def close(self) -> None:
        script = self.script
        script.scope = "pastimes"
        script.mark("left")
        script.do("RESET_WITH_BRIEFS")
        script.do("P_BRIEF", text=self.text(msg("You have knocked off early.")))
        script.mark(OVER)
        script.do("RESET")
        script.do("KF_CANCEL_GENERAL")
        script.do("KICKSTART", "alighting")
        script.do("DEAD_ARRESTED", script.player, next=AGAIN, fail=BELOW)
        script.do("SURVIVE", next=BOARD)
        script.mark("alighting")
        self._write_for_each("PED_OUT_OF_CAR", self._passengers)
        script.mark("offered")
        self._board.between_jobs("pastimes/offered")
        self._write_for_each("ENABLE", self._between_jobs)

    def _write_for_each(self, command: str, subjects: list[int]) -> None:
        """The process ends after the last."""
        for subject in subjects:
            self.script.do(command, subject, next=STOP if subject == subjects[-1] else BELOW)
