"""Whatever is stored, the screen that reads it still shows. A record that is passed over counts as refused."""

import pytest

from gta.app import App
from gta.formats.errors import DataError
from gta.formats.progress import write_record
from gta.platform import PassingRecords, Silence
from gta.play.ghost import Ghost, read_ghost, write_ghost
from gta.screens.careers import Careers
from gta.screens.coin_run import CoinRun
from gta.screens.coin_scores import Best, best_in, note_result
from gta.screens.flow import Launch
from gta.screens.progress import ProgressScreen
from gta.settings import CHOICES, Settings
from gta.sim.city.program import Program
from tests.fuzz.documents import MONSTERS, spoilt
from tests.modding.exporting import typed
from tests.support.players import player_ped
from tests.support.saving import advance, new_play

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def app(freeport):
    return App(freeport, Silence(), PassingRecords(), Launch())


def shown(app, screen=None):
    if screen:
        app.stage.show(screen)
    app.tick(0)
    app.draw()
    return app.status()


def refuse_if(passed_over):
    if passed_over:
        raise DataError("it was passed over")


@pytest.mark.parametrize("version", [b"1", b"2"])
def test_the_settings(survives, version):
    def use(data):
        settings = Settings()
        settings.update(data)
        for name, choices in CHOICES.items():
            assert repr(getattr(settings, name)) in map(repr, choices)
        refuse_if(settings == Settings())

    record = Settings("french", traffic="busy").to_json().encode()
    survives(spoilt(record.replace(b'"version": 2', b'"version": ' + version)), use)


def test_a_ghost(survives):
    play = advance(new_play(), 1)
    ped = player_ped(play.game)

    def use(data):
        refuse_if((ghost := read_ghost(data)) is None)
        for frames in range(3, 9):
            play.picture.ghost = ghost.car_at(frames)
            play.picture.draw(play.game, 0.5)

    poses = [[0, int(ped.x) + 9 * at, int(ped.y), int(ped.z), 100 * at] for at in range(4)]
    survives(spoilt(write_ghost(Ghost(3, 2, poses))), use, 0.5)


def test_a_character_s_bests(survives, app):
    stage = app.stage
    lines = Program(stage.story.sections[0]).lines
    trial, count = (
        next(e.value("text") for e in lines if e.kind == kind) for kind in ("TIME_TRIAL", "ACHIEVEMENT")
    )
    bests = {"jobs/1": 3, "secrets/1": 1, f"time/{trial}": 900, f"count/{count}": 2}

    def use(data):
        stage.records.put(f"bests/{stage.story.name}/{stage.careers.progress.current}", data)
        screen = ProgressScreen(stage, app.flow.start_menu)
        first = shown(app, screen)["title"]
        screen.turn(1)
        while shown(app)["title"] != first:
            screen.turn(1)
        refuse_if(not stage.careers.bests().read())

    survives(spoilt(typed({"version": 1, "bests": bests})), use, 0.1)


def test_the_characters(survives, app, freeport):
    stage = app.stage
    stage.careers.finish(stage.story.chapters[0], 5000, True, "a playthrough")
    stage.careers.choose_character(1)
    name = f"progress/{stage.story.name}"

    def use(data):
        records = PassingRecords()
        records.put(name, data)
        stage.careers = Careers(freeport, records, stage.story, stage.words)
        for show in (app.flow.characters, app.flow.chapters, app.flow.progress):
            show()
            shown(app)
        app.export_progress()
        refuse_if(records.get(f"{name}/unread") is not None)

    survives(spoilt(write_record(stage.careers.progress)), use, 0.1)


def test_coin_run_s_best(survives, app, freeport):
    records, run = app.stage.records, CoinRun(app.stage, app.flow.start_menu, freeport, None, 0)
    note_result(records, run.record(), Best(500, 900), Best())

    def use(data):
        records.put(run.record(), data)
        run.show()
        shown(app)
        refuse_if(best_in(records, run.record()) == Best())

    survives(spoilt(records.get(run.record())), use, 0.2)


@pytest.mark.parametrize("value", [MONSTERS[0], b"Infinity"], ids=["deep", "infinite"])
def test_a_value_that_cannot_be_read_is_passed_over(value):
    records, settings = PassingRecords(), Settings()
    records.put("best", b'{"score": %b, "frames": 1}' % value)
    settings.update(b'{"look": %b}' % value)
    assert (best_in(records, "best"), settings) == (Best(), Settings())
