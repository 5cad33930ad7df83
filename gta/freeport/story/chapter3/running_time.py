"""A bus that must not slow down, round the avenues."""

from typing import Final

from gta.builder.numbers import Item, Model
from gta.builder.script import AGAIN, Location
from gta.freeport.story import cast
from gta.freeport.story.board import JobBoard
from gta.freeport.story.chapter3.police import call_off_the_police
from gta.freeport.story.employers import MARLIN
from gta.freeport.story.job import ANY_COLOUR, Job, seconds
from gta.freeport.story.town import Town
from gta.i18n import msg

TITLE: Final = msg("Running Time")
# In pixels a frame, for each take.
FIRST_PACE: Final = 5
SECOND_PACE: Final = 7
GRACE_SECONDS: Final = 2
FILM_SECONDS: Final = 100
FUSE_SECONDS: Final = 20
SAFE_BLOCKS: Final = 3
SET_DRESSING: Final = (Item.PARASOL, Item.SIGN_BOARD, Item.CONE, Item.BIN)


def write(board: JobBoard, town: Town) -> None:
    job = Job(board, TITLE, MARLIN, town.pavement("fire_station2", 12))
    job.brief(msg("Darling! It's about a bus that can't slow down. Nobody has ever thought of it. Go and get in."))
    bus = job.car(Model.BUS, town.lane("fire_station2", 16).moved(0, -0.25))
    intact = job.needs(bus, msg("Gorgeous, darling, and not a camera on it. Somebody find me another bus."))
    job.goal(msg("Take the bus, and pick up the star."))
    job.take(bus)
    _pick_up_the_star(job, town, bus)
    job.say(msg("The bomb is real, darling: fakes cost a fortune. Once you get going, don't crawl. And... action!"))
    job.goal(msg("Follow the arrow. Do not slow down."))
    call_off_the_police(job)
    _shoot_the_chase(job, town, bus)
    _last_shot(job, town, bus, intact)
    job.finish(35_000, msg("That's a wrap! Has anyone seen Rex? Never mind. It's the best work he has ever done."))


def _pick_up_the_star(job: Job, town: Town, bus: int) -> None:
    star = job.person(cast.STANDS, town.pavement("clocktower", 3), cast.WHITE_SUIT)
    alive = job.needs(star, msg("He dies in the last reel, darling. Not at the bus stop."))
    job.stop_at(bus, town.lane("clocktower", 2))
    job.hear(msg("Rex Halibut. You'll have seen my Lear. Wake me when it is time for me to get off."))
    job.pick_up(star, bus, msg("Rex does not do his own boarding, darling. Stop nearer to him."))
    job.script.do("KILL_SIDE_PROC", alive)
    job.script.do("KILL_PED", star)


def _shoot_the_chase(job: Job, town: Town, bus: int) -> None:
    script = job.script
    first_take = [town.lane("clocktower", 20), town.lane("clocktower", 45), town.lane("station2", -36)]
    second_take = [town.lane("station2", -14), town.lane("hideout19", -16), town.lane("hideout19")]
    for camera in first_take + second_take:
        _dress(job, camera)
    with job.meanwhile() as bomb:
        script.do("SPEED_ABOVE", bus, speed=FIRST_PACE + 2)
        script.do("ARMEDMESS")
        _mind_the_pace(job, bus, FIRST_PACE, bomb)
    job.pause(4)
    film = job.clock(FILM_SECONDS, msg("That was the last of the film, darling. It is called running time."))
    for camera in first_take:
        _pass(job, bus, camera)
    job.say(msg("Heaven! Only the lens cap was on. Keep going, darling, and faster: I have turned the bomb up."))
    script.do("KILL_SIDE_PROC", bomb)
    with job.meanwhile() as bomb:
        _mind_the_pace(job, bus, SECOND_PACE, bomb)
    for at, camera in enumerate(second_take):
        _pass(job, bus, camera)
        if at == 1:
            job.say(msg("The screaming is marvellous. Where did we get these extras? Oh. They are shoppers."))
    script.do("KILL_SIDE_PROC", bomb)
    job.stop_clock(film)


def _dress(job: Job, camera: Location) -> None:
    """Things to send flying."""
    for at, item in enumerate(SET_DRESSING):
        job.script.do("MAKEOBJ", job.script.put("FUTURE", camera.moved(at % 2, at * 0.5 - 1), type=item))


def _pass(job: Job, bus: int, camera: Location) -> None:
    job.drive_to(bus, camera, radius=4)
    job.script.do("SURVIVE", score=500)


def _mind_the_pace(job: Job, bus: int, pace: int, family: int) -> None:
    script = job.script
    with job.meanwhile(family):
        watch = script.do("SPEED_BELOW", bus, speed=pace)
        script.do("NOTICE", text=msg("Too slow! It's ticking!"))
        script.do("SURVIVE", frames=seconds(1), next=watch)
    script.do("SPEED_BELOW", bus, speed=pace, frames=seconds(GRACE_SECONDS))
    script.do(
        "EXPLODE_CAR", bus, next=job.failure(msg("Cut! It can't slow down, darling. That is the entire plot."))
    )


def _last_shot(job: Job, town: Town, bus: int, intact: int) -> None:
    """The fuse is lit once the bus has stopped on the runway."""
    script, runway = job.script, town.at("airstrip")
    script.do("DISARMMESS")
    job.say(msg("You may brake now. Park it on the runway, where the light is."))
    job.goal(msg("Stop the bus on the runway."))
    job.stop_at(bus, runway)
    job.say(msg("Now get out, and run away from it. Don't look round, darling. Heroes never do."))
    job.goal(msg("Get out, and run from the bus."))
    script.do("KILL_SIDE_PROC", intact)
    script.do("ARROW", script.put("DUMMY", runway.moved(-2 * SAFE_BLOCKS)))
    fuse = job.clock(FUSE_SECONDS, msg("You were meant to run, darling. The bus knew its lines."))
    script.do("CHECK_CAR", bus, next=AGAIN, colour=ANY_COLOUR)
    script.do("IS_NEAR", bus, other=script.player, blocks=SAFE_BLOCKS, next=AGAIN)
    job.stop_clock(fuse)
    script.do("EXPLODE_CAR", bus, score=2500)
    job.pause(2)
