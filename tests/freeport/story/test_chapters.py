"""The chapters play to their ends, and use what Liberty City's first does not."""

import json
from itertools import groupby

import pytest

from gta.autopilot.jobs.following import Follow
from gta.autopilot.jobs.playing import Playthrough
from gta.cli.site import built_in_city
from gta.formats.keywords import ADDED_COMMANDS, ADDED_TYPES, COMMANDS, OBJECT_TYPES
from gta.freeport.map.places import PLACES
from gta.freeport.sound.cut_scenes import SPEECHES
from gta.sim.input import Button
from gta.sim.script.language import TRIGGERS
from gta.sim.snapshot import state_hash
from gta.sim.state.score import Result
from tests.cli.running import gta
from tests.freeport.story.jobs import CHAPTERS, JOB_DONE, JOB_FAILED, titles
from tests.screens.visit import Visit

# The words that Liberty City's first chapter does without.
OTHER_COMMANDS = """
ADD_A_LIFE ARE_BOTH_ONSCREEN CAR_ON CHANGE_BLOCK CHANGE_TYPE CHECK_PEDBACK DELAY_CRIME DO_MODEL DO_REPO DRIVEON
DUMMYON DUMMY_DRIVE_ON DUMMY_OFF ESCORT EXPLODE_CAR EXPL_LAST EXPL_NO_FIRE EXPL_PED FREEUP_CAR GARAGE_SEND
GET_CAR_INFO GET_DRIVER_INFO GOTO HUNTOFF HUNTON INC_HEADS IS_A_TRAIN_WRECKED IS_PED_STUNNED KF_BRIEF_GENERAL
KF_BRIEF_TIMED KF_CANCEL_BRIEFING KF_CANCEL_GENERAL KILL_PROCESS LOCATE LOCATE_STOPPED LOCK_DOOR MAKEOBJ
MODEL_FUTURE MODEL_HUNT NEXT_KICK OBTAIN OPEN_DOOR PARKED_PIXELS_ON PED_OUT_OF_CAR PED_POLICE PED_WEAPON
PIXEL_CAR_ON POWERUP_OFF REMAP_CAR RESET_WITH_BRIEFS RETURN_CONTROL SENDTO SETUP_REPO SET_COLLIDE SET_KILLTRIG
SET_NO_COLLIDE START_CHOPPER START_HIRED_ESC START_MODEL THROW THROW_TO_POINT UNLOCK_DOOR WAIT_FOR_PLAYER
WAIT_FOR_PLAYERS WRECK_CURR_TRAIN XXXX
"""
OTHER_TYPES = """
ALT_DAMAGE_TRIG BARRIER BASIC_BARRIER BLOCK_INFO BOMBSHOP_COST CANNON_START CAR CARBOMB CARBOMB_TRIG
CARDESTROY_TRIG CARSTUCK_TRIG CARWAIT_TRIG CHOPPER_ENDPOINT CLOCK CLOCK_START CLOCK_STOP CORRECT_CAR_TRIG
CORRECT_MOD_TRIG DAMAGE_TRIG DRIVER DRIVER_PARK DUM_PED_BLOCK_TRIG ESCORT ESCORTED FINAL_MULTI FUTUREDROP
GUN_SCREEN_TRIG INIT MIDPOINT_MULTI MID_MULTI_SETUP MODEL MODEL_BARRIER MODEL_DOOR MOVING_TRIG MOVING_TRIG_HIRED
MY_MODEL ONETRIGGER PARKED_PIXELS PED PEDCAR_TRIG SETUP_SPEED SPECIFIC_BARR SPECIFIC_DOOR SPECIFIC_DOOR_BOMB
STOPPED
"""
# The secrets have these, a taxi's passenger who is kept waiting, and Mr Sprat's escape. Their own tests run them.
OFF_THE_PATH = {
    *("KF_BRIEF_TIMED", "KF_CANCEL_BRIEFING"),
    *("PEDCAR_TRIG", "DUMMY_DRIVE_ON", "START_HIRED_ESC", "EXPL_PED"),
    "ALT_DAMAGE_TRIG",
    "MOVING_TRIG",
    "MOVING_TRIG_HIRED",
    "ONETRIGGER",
    "CARWAIT_TRIG",
    "CARSTUCK_TRIG",
}
FRAMES_A_MINUTE = 1400


def test_a_bare_run_starts_in_a_living_freeport():
    result, start = json.loads(gta("run", "--json").output), PLACES["start"]
    assert abs(result["player"]["x"] - start.x) + abs(result["player"]["y"] - start.y) < 3
    assert (result["frames"], result["result"]) == (700, None)
    assert min(result["counts"].values()) > 0


def test_check_finds_nothing_wrong():
    report = json.loads(gta("check", built_in_city(), "--json").output)
    assert (report["playable"], report["problems"]) == (True, [])
    assert [section["number"] for section in report["sections"]] == [1, 2, 3, 4, 900, 1001, 1002, 1003, 1004]


@pytest.mark.long
@pytest.mark.parametrize("number", CHAPTERS)
def test_the_autopilot_finishes_it_by_keys_alone(played, number):
    result, story, jobs = played(number).result, played(number).story, titles(number)
    assert (result["result"], result["jobs_passed"]) == ("completed", len(jobs))
    assert state_hash(story.world) == result["hashes"]["state"]
    assert sorted(words for words in story.words if words in jobs) == sorted(jobs)
    assert (story.keys.count(JOB_DONE), story.keys.count(JOB_FAILED), story.script.faults) == (len(jobs), 0, [])
    assert story.world.progress.jobs == len(jobs)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(1, 11))
def test_the_story_is_finished_in_any_traffic_and_takes_three_quarters_of_an_hour(chapter, seed):
    frames = []
    for number in CHAPTERS:
        playthrough = Playthrough(chapter(number).start(seed).game, seed)
        playthrough.play([Follow(playthrough.game.city.program)])
        world = playthrough.game.world
        assert (world.result, world.progress.jobs_passed) == (Result.COMPLETED, len(titles(number)))
        assert world.script.faults == []
        frames.append(world.frame)
    print("Minutes:", *(f"{each / FRAMES_A_MINUTE:.1f}" for each in frames))
    assert sum(frames) >= 45 * FRAMES_A_MINUTE


def test_the_lists_are_what_liberty_city_lacks(first_chapter):
    section = first_chapter.section
    assert set(OTHER_COMMANDS.split()) == COMMANDS.keys() - ADDED_COMMANDS.keys() - {
        each.name for each in section.commands
    }
    assert set(OTHER_TYPES.split()) == OBJECT_TYPES.keys() - ADDED_TYPES.keys() - {
        each.kind for each in section.objects
    }


@pytest.mark.long
def test_the_playthroughs_run_every_other_command(played):
    assert set(OTHER_COMMANDS.split()) - played(1).commands - played(2).commands - OFF_THE_PATH == set()


@pytest.mark.long
def test_every_other_type_is_there_and_the_jobs_triggers_fire(played):
    declared = {each.kind for number in CHAPTERS for each in played(number).chapter.city.section.objects}
    assert set(OTHER_TYPES.split()) - declared == set()
    triggers = set(OTHER_TYPES.split()) & TRIGGERS.keys()
    assert triggers - played(1).triggers - played(2).triggers - OFF_THE_PATH == set()


def watch(visit):
    """The lines of a cut scene, each of which must be heard."""
    shown = []
    while visit.screen == "cut_scene":
        shown.append((visit.title, visit.wait(35).any()))
    return [line for line, parts in groupby(shown, lambda each: each[0]) if any(heard for _, heard in parts)]


def test_each_chapter_ends_in_a_cut_scene_and_the_first_opens_the_second(freeport):
    visit = Visit(freeport).choose("Play", "Play")
    assert visit.items == ["1: Nothing to Declare", "Back"]
    assert watch(visit.press(Button.ENTER).finish(Result.COMPLETED)) == list(SPEECHES[0])
    visit = visit.again().choose("Play", "Play", "2: Everything Must Go").until("play")
    assert visit.app.play.game.city.section.number == 2
    assert watch(visit.finish(Result.COMPLETED)) == list(SPEECHES[1])
