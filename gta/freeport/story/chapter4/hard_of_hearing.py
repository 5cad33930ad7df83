"""Shadowing on foot, neither too near nor too far, and then a briefcase that must be back before it is missed."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.employers import DOT
from gta.freeport.story.job import Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Hard of Hearing")
STROLLING: Final = 2
# In blocks.
BREATHING_DOWN_HIS_NECK: Final = 1
EARSHOT: Final = 4
MOST_MISSED: Final = 3
LONGEST_WALK: Final = 40
LOAN_SECONDS: Final = 29


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, DOT, town.pavement("diner", 3))
    script, park = job.script, town.at("park")
    bench = park.moved(2, -4)
    case, heard = script.put("FUTURE", bench, type=Item.BRIEFCASE), script.put("COUNTER", park, flag=True)
    job.car(Model.COUPE, park.moved(3, -2), Paint.CREAM)
    # Whoever has heard it all once need not hear it again.
    script.do("COMPARE", heard, number=0, next="stroll")
    job.brief(
        msg("We heard all that, dear, and he has left another case in the park. He must buy them by the dozen.")
    )
    script.do("MAKEOBJ", case, next="borrow")
    script.mark("stroll")
    _eavesdrop(job, park, case, bench)
    script.do("SET_COUNTER", heard, number=1)
    script.mark("borrow")
    _borrow(job, town, case, bench)
    job.finish(
        40_000, msg("Friday, on the evening tide. And he means to ask my driver! I wonder what you will say.")
    )


def _eavesdrop(job: Job, park: Location, case: int, bench: Location) -> None:
    job.brief(
        msg("The Commodore's lawyer is in the park with a major. My ears are not what they were. Lend me yours.")
    )
    stroll = _Stroll(job, park.moved(0, -9))
    job.goal(msg("Go to the park, and walk up to the path."))
    job.walk_to(park.moved(3, -9))
    job.say(msg("Mr Crake is the one in white. Walk behind him: near enough to hear, but not to be introduced."))
    stroll.begin()
    stroll.walk(park.moved(-4, -9), msg("My client is dead, Major, for tax purposes. Otherwise he is very well."))
    stroll.walk(
        park.moved(-4, -3), msg("Your men are camped in the stadium? Good. Nobody has been there in years.")
    )
    stroll.walk(park.moved(-4, 3), msg("The tank is at the barracks. On the invoice it is a large stapler."))
    stroll.walk(
        park.moved(-10, 3), msg("As for the old lady, everyone has a price. I thought of asking her driver.")
    )
    stroll.double_back(park.moved(-7, 5), park.moved(-4, 3))
    stroll.walk(park.moved(-4, -1), msg("Ah, it was on my hand. I shall bill somebody for the walk."))
    stroll.walk(bench, msg("The timetable is in this case. I leave it here, without prejudice, for your corporal."))
    job.script.do("MAKEOBJ", case)
    stroll.end(park.moved(-4, -13))


class _Stroll:
    """Crake walks ahead, and the Major follows him."""

    def __init__(self, job: Job, spot: Location) -> None:
        self.job, self.script = job, job.script
        self.crake = job.person(cast.STANDS, spot, cast.WHITE_SUIT)
        self.major = job.person(cast.FOLLOWS, spot.moved(0, 0.4), cast.SOLDIER, self.crake)
        self._missed = self.script.put("COUNTER", spot)
        self._watchers = 0
        self.script.do("SET_COUNTER", self._missed, number=0)
        for ped in (self.crake, self.major):
            self.script.do("SET_PED_SPEED", ped, speed=STROLLING)
            job.needs(ped, msg("He is much harder to overhear like that, dear."))

    def begin(self) -> None:
        job, script = self.job, self.script
        script.do("ARROWPED", self.crake)
        job.goal(msg("Follow Crake on foot, a few steps behind."))
        job.pause(4)
        with job.meanwhile() as self._watchers:
            driving = job.failure(msg("People do notice when they are followed round a park by a car."))
            script.do("IS_PED_IN_CAR", script.player, model=-1, next=driving, fail=AGAIN)
        with job.meanwhile(self._watchers):
            self._wait_until_too_near()
            job.hear(msg("Major, is somebody breathing on my collar?"))
            job.pause(3)
            self._wait_until_too_near()
            script.do("SURVIVE", next=job.failure(msg("He has given you his card. That is too close, dear.")))

    def _wait_until_too_near(self) -> None:
        self.script.do("IS_NEAR", self.crake, other=self.script.player, blocks=BREATHING_DOWN_HIS_NECK, fail=AGAIN)

    def walk(self, spot: Location, words: str) -> None:
        """He says the `words` as he arrives."""
        job, script = self.job, self.script
        place, missed, said = script.put("DUMMY", spot), job.label("missed"), job.label("said")
        script.do("PED_SENDTO", place, ped=self.crake)
        with job.within(LONGEST_WALK, self._interrupted()):
            script.do("IS_NEAR", self.crake, other=place, blocks=1, fail=AGAIN)
        script.do("IS_NEAR", self.crake, other=script.player, blocks=EARSHOT, fail=missed)
        script.do("SURVIVE", score=500)
        script.do("SPEECH_BRIEF", text=words, next=said)
        script.mark(missed)
        job.hear(msg("Mumble mumble, Major. Mumble, and on no account mumble."))
        deaf = job.failure(msg("I could have heard that much from here. Keep up, dear."))
        script.do("INCCOUNT", self._missed, number=MOST_MISSED, next=deaf)
        script.mark(said)

    def double_back(self, cover: Location, spot: Location) -> None:
        """The arrow shows `cover` until he has passed it, on his way to `spot`."""
        job, script = self.job, self.script
        job.pause(3)
        job.say(msg("He has dropped a glove, and will be turning round. Step off the path and admire something."))
        hiding = script.put("DUMMY", cover)
        script.do("ARROW", hiding)
        script.do("LOCATE", hiding, frames=seconds(9), pixels=36)
        script.do("PED_SENDTO", script.put("DUMMY", spot), ped=self.crake)
        job.pause(6)
        script.do("GENERAL_ONSCREEN", self.crake)
        script.do("ARROWPED", self.crake)

    def end(self, spot: Location) -> None:
        self.script.do("PED_SENDTO", self.script.put("DUMMY", spot), ped=self.crake)
        self.script.do("KILL_SIDE_PROC", self._watchers)
        self.script.do("ARROW_OFF")
        self.job.pause(4)

    def _interrupted(self) -> str:
        return self.job.failure(msg("Something was in their way, so they have gone to talk indoors."))


def _borrow(job: Job, town: Town, case: int, bench: Location) -> None:
    script = job.script
    job.say(
        msg("Bring me that case. Then put it back before the corporal comes. It is only stealing if you keep it.")
    )
    job.goal(msg("Pick up the briefcase."))
    job.walk_to(bench)
    script.do("OBTAIN", case, score=2500)
    clock = job.clock(LOAN_SECONDS, msg("The corporal found no case, so now they will change the timetable."))
    job.goal(msg("Take the briefcase to Aunt Dot."))
    home = town.pavement("garage1", 2)
    script.do("ARROW", script.put("DUMMY", home))
    job.wait_for("TRIGGER", home, radius=1)
    job.hear(msg("Where are my glasses? There. Well, I never. One m in ammunition. Take it back, dear."))
    job.goal(msg("Put the briefcase back."))
    job.walk_to(bench)
    job.stop_clock(clock)
    script.do("MAKEOBJ", case)
    script.do("ARROW_OFF")
    job.pause(1)
