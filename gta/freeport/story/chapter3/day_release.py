"""A visit to prison, dressed as a bishop, among warders who must not get a close look."""

from typing import Final

from gta.builder.numbers import Item, Model, Paint
from gta.builder.script import STOP, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3 import cash_flow
from gta.freeport.story.chapter3.police import call_off_the_police
from gta.freeport.story.employers import PIKE
from gta.freeport.story.job import Job
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Day Release")
OWN_CLOTHES: Final = 0
# Where each prisoner stands, in blocks from the gate and to one side, and what they say. The last is Winkle.
PRISONERS: Final = (
    (3, 4, msg("Winkle? That's me, Your Grace. Safes? Love them. They're the square ones, aren't they?")),
    (7, 3, msg("I'm Winkle. I can be anyone you like by Thursday. I'm in for forgery.")),
    (7, -4, msg("Mrs Winkle, dear. I let myself out most nights, but it's nice to be called for.")),
)
# Each warder walks to and fro between two such places.
BEATS: Final = (((2, -3), (2, 3)), ((5, 4), (5, -4)))
BEAT_SECONDS: Final = 10


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, PIKE, town.pavement("spray3", -4), after=[cash_flow.TITLE])
    script, gate = job.script, town.at("compound3")
    job.brief(msg("Your aunt needs a safecracker, my child, and I need guttering. We are going prison visiting."))
    car = job.car(Model.CLASSIC, town.kerb("spray3", -7), Paint.CREAM)
    job.needs(car, msg("That was the parish car. There will be a retiring collection."))
    job.goal(msg("Take the vicar's car."))
    job.take(car)
    _vest(job, town)
    prisoners = [job.person(cast.STANDS, gate.moved(-deep, side), cast.PRISONER) for deep, side, _ in PRISONERS]
    for prisoner in prisoners[:-1]:
        job.needs(prisoner, msg("We visit the prisoners, my child. We do not release them in that sense."))
    winkle = prisoners[-1]
    job.needs(winkle, msg("Mrs Winkle has gone to try her luck with a pearlier gate."))
    patrols = _patrol(job, gate)
    job.goal(msg("Drive to the prison, and park outside."))
    job.take(car)
    job.stop_at(car, town.lane("compound3", -2))
    job.say(msg("Walk in, and ask for Winkle. Keep well clear of the warders: they went to the bishop's funeral."))
    job.goal(msg("Visit each prisoner. Avoid the warders."))
    job.walk_to(gate)
    shot = job.failure(msg("Bishops do not open fire, my child. Not since the Reformation."))
    gunfire = job.trigger("GUN_TRIG", gate.moved(-5), label=shot, radius=6)
    for prisoner, (_, _, words) in zip(prisoners, PRISONERS, strict=True):
        script.do("ARROWPED", prisoner)
        script.do("LOCATE", prisoner, pixels=40)
        job.hear(words)
        job.pause(3)
    script.do("REMAP_PED", winkle, clothes=cast.ROBES)
    script.do("CHANGE_PED_TYPE", winkle, behaviour=cast.FOLLOWS, target=script.player)
    job.say(msg("Slip the spare cassock on her. She is now a curate. Process, with dignity, to the car."))
    job.goal(msg("Lead Mrs Winkle out to the car."))
    job.walk_to(gate.moved(1))
    script.do("DISABLE", gunfire)
    script.do("KILL_SIDE_PROC", patrols)
    job.take(car)
    job.pick_up(winkle, car, msg("She has gone back in for her knitting, and it is shepherd's pie tonight."))
    _flee(job, gate, town.at("garage7"), car)
    job.finish(
        40_000, msg("There is more joy in heaven over one sinner who can do a time lock. Bless you, my child.")
    )
    script.mark("disrobe")
    script.do("REMAP_PED", script.player, clothes=OWN_CLOTHES, next=STOP, fail=STOP)
    board.between_jobs(f"{TITLE}/disrobe")


def _vest(job: Job, town: Town) -> None:
    script, door = job.script, town.at("undertaker")
    job.say(msg("First, vestments. Mr Coley has a bishop in at present, who will not be getting up."))
    job.goal(msg("Fetch the robes from the undertaker's."))
    robes = script.put("FUTURE", door, type=Item.PARCEL)
    script.do("MAKEOBJ", robes)
    job.walk_to(door)
    script.do("KILL_OBJ", robes)
    script.do("REMAP_PED", script.player, clothes=cast.ROBES)
    job.hear(msg("It might have been made for you. Do have it back by three. He is lying in state, in his vest."))


def _patrol(job: Job, gate: Location) -> int:
    """Gives the family of processes. Two close looks are forgiven."""
    script, warders = job.script, []
    for beat in BEATS:
        ends = [gate.moved(-deep, side) for deep, side in beat]
        warders.append(warder := job.person(cast.STANDS, ends[0], 0))
        script.do("PED_POLICE", warder)
        script.do("SET_PED_SPEED", warder, speed=2)
        with job.meanwhile():
            script.mark(again := job.label("beat"))
            for end in reversed(ends):
                script.do("PED_SENDTO", script.put("DUMMY", end), ped=warder)
                job.pause(BEAT_SECONDS)
            script.do("SURVIVE", next=again)
    with job.meanwhile() as family:
        for remark in (
            msg("Morning, Your Grace. You're looking a lot better than you did on Tuesday."),
            msg("Hold on. I carried your coffin. One more look at you and I shall have to ask somebody."),
            "",
        ):
            seen = (
                job.label("seen")
                if remark
                else job.failure(msg("Unfrocked, and in front of everybody. Do give the warders a wider berth."))
            )
            script.mark(looking := job.label("looking"))
            for warder in warders:
                script.do("IS_NEAR", warder, other=script.player, blocks=1, next=seen)
            script.do("SURVIVE", next=looking)
            if remark:
                script.mark(seen)
                job.hear(remark)
                job.pause(4)
    return family


def _flee(job: Job, gate: Location, lock_up: Location, car: int) -> None:
    script = job.script
    job.hear(msg("I hope nobody minds. I did the governor's safe on the way past. It keeps the fingers supple."))
    job.pause(4)
    alarm = script.put("DUMMY", gate)
    script.do("BANK_ALARM_ON", place=alarm)
    script.do("INC_HEADS", 2)
    job.say(msg("They mind. Claim sanctuary at the lock-up, my child. I had it consecrated, for the rates."))
    job.goal(msg("Take Mrs Winkle to the lock-up."))
    job.drive_to(car, lock_up, radius=3)
    script.do("BANK_ALARM_OFF", alarm)
    call_off_the_police(job)
    job.garage(car, lock_up)
