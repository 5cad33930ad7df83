"""Saving, loading, retrying and replays, through the page."""

import json
from base64 import b64decode, b64encode
from pathlib import Path
from random import Random

import pytest

from gta.host.headless import RunOptions, Session
from gta.play.saving import save
from gta.replays.file import read_replay, write_replay
from gta.replays.rules import rules_name
from gta.saves.file import read_save
from gta.sim.snapshot import state_hash
from gta.sim.step import step
from gta_importer import Music, open_sources
from tests.browser.saved import downloaded, hide, menu, new_slot, place, quick_save, slots
from tests.browser.tab import Tab
from tests.cli.running import gta
from tests.support.installer import write_folder
from tests.support.saving import job_files, new_play, rewritten
from tests.support.town import town_files


@pytest.fixture
def jobs(tmp_path):
    return write_folder(tmp_path / "jobs", job_files())


def test_quick_load_retry_and_continue_each_go_back_to_their_moment(tab, jobs):
    tab.open().drop(jobs).shows("game").wait_frames(2)
    start = place(tab)
    quick_save(tab)
    job = new_slot(tab, "job", lambda: tab.hold("ArrowUp", frames=25))
    menu(tab.says("That job failed"), "Retry the job").shows("game")
    # A game is saved as it is loaded.
    tab.until(lambda: job["frames"] in [slot["frames"] for slot in slots(tab, "auto")])
    assert place(tab) != start
    tab.page.keyboard.press("F8")
    tab.until(lambda: place(tab) == start)

    tab.hold("ArrowLeft", frames=5).wait_frames(2)
    turned, hidden = place(tab), new_slot(tab, "auto", lambda: hide(tab))
    assert hidden["frames"] == tab.status()["frames"]
    tab.visit().says("Two Jobs").until(lambda: tab.focused == "Continue")
    tab.page.keyboard.press("Enter")
    assert place(tab.plays("play")) == turned != start


def test_a_named_save_is_exported_known_again_under_any_name_and_refused_when_spoilt(playing, town, tmp_path):
    tab, name = playing, "<b>Mine</b>"
    there = place(tab.hold("ArrowUp", frames=8).wait_frames(2))
    menu(tab, "Saved games").shows("saves").page.get_by_label("Name", exact=True).fill(name)
    slot = new_slot(tab, "named", lambda: tab.click("Save"))
    assert (
        len(tab.says(name).page.evaluate("[...new Set(document.querySelector('.named canvas').toDataURL())]")) > 60
    )
    exported = downloaded(tab, "Export", tmp_path / "save (1)")
    native = json.loads(gta("run", "--data", town, "--load", exported, "--frames", 0, "--json").output)
    assert (native["frames"], native["player"]["x"]) == (slot["frames"], there[0])
    tab.click("Delete").shows("question").click("Delete").shows("saves")
    assert slots(tab, "named") == []

    tab.click("Back").click("Resume").hold("ArrowUp", frames=5).drop(exported).until(lambda: place(tab) == there)
    assert [each["name"] for each in tab.until(lambda: slots(tab, "imported"))] == [name]

    good = exported.read_bytes()
    spoilt = {
        "cut short": good[:-9],
        "a later version": good.replace(b"SAVE ", b"SAVE 7", 1),
        "players.ped is out of range": rewritten(good, {"world.players.ped": [999]}),
        "other game files": save(new_play()),
    }
    for reason, data in spoilt.items():
        exported.write_bytes(data)
        tab.drop(exported).says(reason).wait_frames(2)
        assert place(tab) == there


def test_a_replay_from_the_page_plays_under_gta_run_and_in_the_page_and_saves_nothing(playing, town, tmp_path):
    tab = playing.hold("ArrowUp", frames=6)
    quick_save(tab)
    tab.hold("ArrowLeft", frames=3).press("F8").wait_frames(5).hold("ArrowUp", "ArrowRight", frames=12)
    new_slot(tab, "auto", lambda: hide(tab))
    replay, end = downloaded(tab, "Download a replay", tmp_path / "recording (2)"), tab.status()
    native = json.loads(gta("run", "--data", town, "--replay", replay, "--json").output)
    del native["counts"]["cars_in_view"]
    assert (native["frames"], native["player"], native["counts"]) == (end["frames"], end["player"], end["counts"])

    before = slots(tab)
    tab.drop(replay).says("The replay has ended")
    assert (tab.status()["frames"], tab.status()["player"]) == (end["frames"], end["player"])
    hide(tab)
    assert slots(tab.shows("paused").says("Quick load")) == before


def test_the_page_names_the_same_rules_and_refuses_a_replay_or_stops_it_where_it_parts(playing, tmp_path):
    tab = playing.hold("ArrowUp", frames=12)
    new_slot(tab, "auto", lambda: hide(tab))
    replay = downloaded(tab, "Download a replay", tmp_path / "a.replay")
    fields = json.loads(replay.read_text())
    assert fields["rules"] == rules_name()

    replay.write_text(json.dumps(fields | {"version": 1, "rules": "", "checksums": ""}))
    tab.drop(replay).says("a.replay: the replay was made with other rules")
    checksums = bytearray.fromhex(fields["checksums"])
    checksums[2 * 6] ^= 1
    replay.write_text(json.dumps(fields | {"rules": "earlier", "checksums": checksums.hex()}))
    tab.drop(replay).says("at frame 7: other rules made it")
    assert (tab.status()["frames"], tab.status()["pause"]) == (7, "paused")


@pytest.mark.long
def test_a_save_goes_from_chromium_to_native_and_back(tab, town):
    first = Session(town_files(), Music([]), RunOptions(450, "roam", 5))
    whole, replay = first.play(), first.recording
    tab.open_lab().drop(town).page.evaluate("lab.timeImport('copy')")
    text = write_replay(replay).decode()
    early = b64decode(tab.run_headless(replay=text, frames=150, save=True)["save"])
    native = Session(town_files(), Music([]), RunOptions(150, replay=replay, load=("a", early)))
    native.play()
    assert read_save("a", native.save()).saved.world.frame == 300
    last = tab.run_headless(replay=text, load=b64encode(native.save()).decode())
    assert (last["frames"], last["hashes"]["state"]) == (450, whole["hashes"]["state"])


@pytest.mark.long
def test_the_first_chapter_goes_from_chromium_to_native_and_back(tab, real_data):
    text = (Path(__file__).parent.parent / "replays/chapter1.replay").read_text()
    copy, replay = open_sources([real_data / "demo", real_data / "chapter1"]), read_replay("a", text.encode())
    tab.open_lab().drop(real_data / "demo").page.evaluate("lab.timeImport('copy')")
    tab.drop(real_data / "chapter1").page.evaluate("lab.timeImport('mod')")
    whole, frames = Session(copy.files, copy.music, RunOptions(replay=replay)), Random(3).randrange(2000, 6000)
    for word in replay.held[:frames]:
        step(whole.app.game, [word])
    there = tab.run_headless(replay=text, load=b64encode(whole.save()).decode(), frames=200, save=True)
    back = Session(
        copy.files, copy.music, RunOptions(200, replay=replay, load=("a", b64decode(there["save"])))
    ).play()
    for word in replay.held[frames : frames + 400]:
        step(whole.app.game, [word])
    assert back["hashes"]["state"] == state_hash(whole.app.game.world)


@pytest.mark.long
def test_closing_the_tab_in_mid_game_loses_at_most_thirty_seconds(playing, context):
    playing.hold("ArrowUp", frames=5).wait_frames(720)
    closed_at = playing.status()["frames"]
    playing.page.close()
    again = Tab(context, playing.url).visit().click("Continue").plays("play")
    assert closed_at - slots(again)[0]["frames"] < 700
    assert again.status()["frames"] >= slots(again)[0]["frames"] > 0
