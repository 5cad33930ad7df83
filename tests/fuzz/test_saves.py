"""Whatever is done to a save or a replay, it plays or is refused with `DataError`."""

import gzip
import json
from enum import Enum
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gta.autopilot.rampage import Rampager, fuel_rampage
from gta.formats.errors import DataError
from gta.formats.text import write_text
from gta.host.headless import RunOptions, play
from gta.play.resuming import resume
from gta.play.saving import save
from gta.replays.file import Replay, read_replay, write_replay
from gta.saves.checks import first_fault
from gta.saves.file import Saved, read_save
from gta.saves.fitting import layouts_that_fit
from gta.settings import Settings
from gta.sim.input import WORD_BITS, Button
from gta.sim.snapshot import restore, snapshot, take
from gta.sim.state.world import Traffic
from gta.sim.step import step
from gta.view.display import Display
from gta_importer import Music
from tests.formats.samples import patched
from tests.fuzz.damage import SCRIPT_WORDS, renumbered
from tests.fuzz.documents import edited, spoilt
from tests.support.saving import advance, job_files, loaded, new_play, rewritten

SHARE = 0.25
WORDS = st.integers(0, WORD_BITS)
NUMBERS = st.integers(-3, 300) | st.integers() | st.floats(-2000, 20_000) | st.floats()
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture(params=[25, pytest.param(200, marks=pytest.mark.long)])
def seeded(request):
    return settings(max_examples=request.param, deadline=None, derandomize=True, database=None)


@cache
def eventful_save():
    """With shots, fires and police in it."""
    playing = new_play()
    pilot = Rampager(playing.game.city, 1)
    for _ in range(500):
        fuel_rampage(playing.game)
        step(playing.game, [pilot.keys(playing.game)])
    return save(playing)


def play_on(data):
    playing = loaded(data)
    advance(playing, 15, Button.UP | Button.FIRE | Button.ENTER).draw()
    try:
        read_save("a", save(playing))
    except DataError as error:
        pytest.fail(f"a game that loaded gave a save that does not: {error}")


def test_any_world_that_play_reaches_is_accepted_and_comes_back_whole(seeded):
    @seeded
    @given(st.lists(st.tuples(WORDS, st.integers(1, 15)), max_size=5))
    def attempt(runs):
        game = loaded(eventful_save()).game
        for word, frames in runs:
            for _ in range(frames):
                step(game, [word])
        assert first_fault(game.city, Saved(world=game.world)) is None
        assert restore(snapshot(game.world)) == game.world

    attempt()


def test_changed_or_missing_bytes_are_noticed(survives):
    data = eventful_save()
    places = st.integers(0, len(data) - 1)
    inputs = places.map(lambda end: data[:end]) | st.builds(patched, st.just(data), places, st.binary(max_size=4))

    def attempt(changed):
        assert read_save("a", changed) == read_save("a", data)

    survives(inputs, attempt, SHARE)


def values_for(column):
    if issubclass(column.kind, Enum):
        return st.sampled_from(list(column.kind.__members__))
    return {float: NUMBERS.map(float), bool: st.booleans(), str: st.text()}.get(column.kind, NUMBERS.map(_whole))


def _whole(number):
    return number if isinstance(number, int) else 0


def test_nonsense_under_a_right_checksum(survives):
    data = eventful_save()

    def changes(taken):
        column, values = taken
        return values_for(column).map(lambda value: {column.path: [value] * len(values)})

    taken = st.sampled_from(list(take(read_save("a", data).saved)))
    inputs = taken.flatmap(changes) | st.dictionaries(taken.map(lambda each: each[0].path), JSON, max_size=2)
    survives(inputs, lambda changed: play_on(rewritten(data, changed)), SHARE)


def test_any_carried_files(survives):
    data = rewritten(eventful_save(), {"chapter": [2]})
    script = job_files()["MISSION.INI"].replace(b"[1]", b"[2]")
    whole = b"MISSION.INI %d\n%bENGLISH.FXT 4\n%b" % (len(script), script, write_text({"": ""})[:4])
    places = st.integers(0, len(whole) - 1)
    inputs = places.map(lambda end: whole[:end]) | st.builds(patched, st.just(whole), places, st.binary(max_size=4))
    assert loaded(rewritten(data, {}, whole)).game.city.section.number == 2
    survives(inputs, lambda carried: play_on(rewritten(data, {}, carried)), SHARE)


def test_any_input_comes_back_from_a_replay(seeded):
    @seeded
    @given(st.lists(WORDS), st.integers(), st.none() | st.binary(min_size=1))
    def attempt(held, seed, start):
        again = read_replay("a", write_replay(Replay(held, 1, seed, "data", start=start)))
        assert (again.held, again.seed, again.start) == (held, seed, start)

    attempt()


def test_a_replay_with_any_fields(survives):
    good = json.loads(write_replay(Replay([1, 5, 33], 1, start=eventful_save())))
    report = st.fixed_dictionaries({"settings": JSON, "size": JSON | st.lists(NUMBERS, min_size=2, max_size=2)})

    def attempt(changes):
        play(job_files(), Music([]), RunOptions(3, replay=read_replay("a", json.dumps(good | changes).encode())))

    anything = st.dictionaries(st.sampled_from([*good, "report"]), JSON | report, min_size=1, max_size=2)
    likely = st.fixed_dictionaries({"seed": st.integers(0, 2**31), "map": st.text(max_size=5)})
    survives(st.sampled_from([anything, likely]).flatmap(lambda each: each), attempt, SHARE)


def test_an_original_replay_of_any_bytes(survives):
    def attempt(records):
        data = b"".join(frame.to_bytes(4, "little") + word for frame, word in records)
        assert all(0 <= word <= WORD_BITS for word in read_replay("1.REP", data).held)

    frames = st.integers(0, 50) | st.integers(0, 2**32 - 1)
    records = st.lists(st.tuples(frames, st.binary(min_size=4, max_size=4)))
    survives(records | records.map(lambda each: sorted((at % 99, word) for at, word in each)), attempt)


@pytest.mark.long
def test_a_replay_with_one_thing_wrong(survives):
    replay = Replay([1, 5, 33], 1, traffic={0: Traffic.ORIGINAL, 2: Traffic.BUSY})

    def attempt(data):
        play(job_files(), Music([]), RunOptions(3, replay=read_replay("a", data)))

    survives(spoilt(write_replay(replay)), attempt, SHARE)


@pytest.mark.long
def test_a_save_of_the_first_version(survives, freeport):
    """Its columns are converted before they are checked."""
    whole = (Path(__file__).parents[1] / "fixtures/version1/freeport.gtasave").read_bytes()
    heading, _, packed = whole.partition(b"\n")
    layout, columns, rest = gzip.decompress(packed).split(b"\n", 2)
    at_hand = resume("a", whole, freeport, Music([]), Settings(), Display())

    def attempt(changed):
        data = heading + b"\n" + gzip.compress(b"\n".join([layout, changed, rest]), 1)
        advance(resume("a", data, freeport, Music([]), Settings(), Display(), at_hand), 15, Button.UP).draw()

    survives(renumbered(columns) | edited(columns), attempt, 0.1)


@pytest.mark.long
def test_any_script_can_be_read_as_the_first_version_did(survives):
    script = job_files()["MISSION.INI"]

    def attempt(edit):
        at, words = edit
        if not layouts_that_fit(job_files() | {"MISSION.INI": script[:at] + words.encode() + script[at:]}, [1])[1]:
            raise DataError("no save fits")

    words = st.lists(st.sampled_from([*SCRIPT_WORDS, "\r", "\f", "\u2028"]), max_size=4).map("".join)
    survives(st.tuples(st.sampled_from(range(len(script))), words), attempt, 0.1)
