"""A save brings the game back, or is refused with its reason."""

from functools import cache

import numpy as np
import pytest

from gta.formats.citymap import read_map, write_map
from gta.formats.errors import DataError
from gta.formats.style import read_style, write_style
from gta.formats.text import write_text
from gta.host.headless import RunOptions, Session
from gta.play.saving import save
from gta.replays.file import Replay
from gta.saves.file import MOST_UNPACKED, job_start_in, read_save
from gta.saves.fitting import layouts_that_fit
from gta.saves.thumbnail import HEIGHT, WIDTH
from gta.sim.input import Button
from gta.sim.snapshot import state_hash
from gta_importer import Music
from tests.support.saving import SCRIPT, advance, columns_in, job_files, loaded, new_play, packed, rewritten
from tests.support.town import town_files


@cache
def in_mid_job():
    play = advance(new_play(), 25, Button.UP)
    play.character = 3
    play.draw()
    return play, save(play, "Van")


def test_a_game_goes_on_from_mid_job_as_if_it_had_never_stopped():
    first = advance(new_play(), 25, Button.UP)
    second = loaded(save(first))
    for play in (first, second):
        advance(play, 60, Button.LEFT | Button.UP)
    assert state_hash(second.game.world) == state_hash(first.game.world)
    assert second.diary == first.diary
    assert second.diary.failed


def test_the_character_and_the_last_briefing_come_back():
    play = loaded(in_mid_job()[1])
    assert (play.character, play.hud.subtitles.showing) == (3, None)
    assert advance(play, 1, Button.LAST_BRIEF).hud.subtitles.showing.text == "Fetch the van"


def test_the_thumbnail_shows_the_city_even_under_the_pause_screen():
    def brightness(data):
        return np.frombuffer(read_save("a", data).thumbnail, np.uint8).reshape(HEIGHT, WIDTH, 4)[..., :3].mean()

    play = loaded(in_mid_job()[1])
    play.pause()
    play.draw()
    assert brightness(save(play)) == pytest.approx(brightness(in_mid_job()[1]), rel=0.1)
    assert brightness(save(play)) > 20


def repainted():
    files = dict(job_files())
    city, style = read_map("a", files["TOWN.CMP"]), read_style("a", files["STYLE009.G24"])
    city.blocks = city.blocks.copy()
    city.blocks["lid"][city.blocks["lid"] == 2] = 3
    city.blocks["shape"] |= 1 << 14
    style.tiles, style.palettes = style.tiles[:, ::-1].copy(), 255 - style.palettes
    script = b"\xef\xbb\xbf" + SCRIPT.replace("Two Jobs", "New Title").replace("\n", "\r\n").encode()
    art = {"TOWN.CMP": write_map(city), "STYLE009.G24": write_style(style)}
    return files | art | {"ENGLISH.FXT": write_text({"1001": "Get the van"}), "MISSION.INI": script}


def test_new_art_text_and_titles_leave_a_save_good():
    play, data = in_mid_job()
    again = loaded(data, repainted())
    assert state_hash(again.game.world) == state_hash(play.game.world)
    assert again.hud.subtitles.last_talk.text == "Get the van"


def with_a_road_paved():
    city = read_map("a", job_files()["TOWN.CMP"])
    city.cells[3, 20, 16] = city.cells[3, 20, 15]
    return job_files() | {"TOWN.CMP": write_map(city)}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (town_files, "other game files"),
        (with_a_road_paved, "other game files"),
        (lambda: job_files() | {"MISSION.INI": SCRIPT.replace("[1]", "[2]").encode()}, "cannot play"),
    ],
)
def test_a_foreign_save_is_refused_and_says_where_it_is_from(files, reason):
    with pytest.raises(DataError, match=reason) as refusal:
        loaded(in_mid_job()[1], files())
    assert "Two Jobs (chapter 1, TOWN.CMP)" in str(refusal.value)


def test_only_freeports_saves_carry_game_files_and_they_outlive_its_map_and_script():
    def as_freeport(files, script, text):
        named = {"MISSION.INI": script.replace("town.cmp", "freeport.cmp").encode()}
        return files | named | {"FREEPORT.CMP": files["TOWN.CMP"], "ENGLISH.FXT": write_text({"1001": text})}

    assert read_save("a", in_mid_job()[1]).carried == {}
    first = advance(new_play(as_freeport(job_files(), SCRIPT, "Old job")), 25, Button.UP)
    later = as_freeport(with_a_road_paved(), SCRIPT.replace("5 1 (16,22,4) CARTRIGGER 60 4", ""), "New job")
    second = loaded(save(loaded(save(first), later)), later)
    assert second.hud.subtitles.last_talk.text == "Old job"
    assert state_hash(advance(second, 50).game.world) == state_hash(advance(first, 50).game.world)

    reworded = loaded(save(first), as_freeport(job_files(), SCRIPT, "Same job"))
    assert reworded.hud.subtitles.last_talk.text == "Same job"


def everywhere(path, value):
    return lambda data: rewritten(data, {path: [value] * columns_in(data)[path.rpartition(".")[0]][0]})


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: b"", "not a saved game"),
        (lambda data: data[:-5], "cut short"),
        (lambda data: data[:-8] + bytes(4) + data[-4:], "checksum"),
        (lambda data: data.replace(b"GTA-SAVE 2", b"GTA-SAVE 3", 1), "later version"),
        (lambda data: rewritten(data, {"world.weather": [1]}), "later version"),
        (everywhere("world.peds.state", "SWIMMING"), "later version"),
        (lambda data: rewritten(data, {}, b"WEATHER.DAT 1\nx"), "later version"),
        (lambda data: rewritten(data, {}, b"MISSION.INI 9\nx"), "files in it are not whole"),
        (lambda data: packed(bytes(MOST_UNPACKED + 1)), "too large"),
        (lambda data: rewritten(data, {"world.combat.fires": [10**9]}), "too long"),
        (everywhere("world.cars.x", "far"), "cars.x has the wrong length or type"),
        (everywhere("world.cars.x", float("nan")), "cars.x is out of range"),
        (everywhere("world.cars.driver", 5000), "cars.driver is out of range"),
        (everywhere("world.props.kind", -1), "props.kind is out of range"),
        (everywhere("world.script.objects.id", 999), "script's objects do not add up"),
        (lambda data: rewritten(data, {"world.players.ped": [-2]}), "players.ped is out of range"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_with_its_reason(spoil, reason):
    with pytest.raises(DataError, match=f"^a: .*{reason}"):
        loaded(spoil(in_mid_job()[1]))


def test_nonsense_that_no_check_knows_is_found_by_trying_it(monkeypatch):
    monkeypatch.setattr("gta.play.resuming.first_fault", lambda city, saved: None)
    with pytest.raises(DataError, match="cannot go on"):
        loaded(everywhere("world.cars.record", 99)(in_mid_job()[1]))


def test_the_files_say_which_saves_they_fit_as_loading_does():
    layout, files = read_save("a", in_mid_job()[1]).layout, job_files()
    assert layout in layouts_that_fit(repainted(), [1])[1]
    assert layout not in layouts_that_fit(town_files(), [1])[1]
    assert layouts_that_fit(files | {"TOWN.CMP": b"damaged"}, [1, 2]) == {1: [], 2: []}


def test_a_refusal_names_the_mod_that_the_save_was_made_with():
    play = new_play()
    play.diary.mods = ["heist"]
    with pytest.raises(DataError, match="needs the mod 'heist', in the version that it was saved with"):
        loaded(save(play), town_files())


def test_a_save_from_gta_run_carries_the_start_of_its_job_and_opens_without_it():
    def saved(run):
        session = Session(job_files(), Music([]), run)
        session.play()
        return session.save()

    first = saved(RunOptions(replay=Replay([Button.UP] * 25)))
    file = read_save("a", saved(RunOptions(5, load=("a", first))))
    assert job_start_in(file).saved.world.frame < 25 < file.saved.world.frame
    assert job_start_in(read_save("a", first[:-9])) is None
    assert job_start_in(read_save("a", in_mid_job()[1] + file.job_start)) is None
