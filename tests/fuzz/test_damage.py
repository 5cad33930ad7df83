"""However a file is damaged, it is either read or refused with `DataError`."""

from random import Random

import pytest
from hypothesis import strategies as st

from gta.builder.custom import LevelFiles
from gta.cli.exports import converted
from gta.formats.errors import bad_file
from gta.formats.files import READERS, read_file
from gta.formats.movie import Movie
from gta.formats.tables import read_tables, write_tables
from gta_importer.executable import extract_tables
from tests.formats.samples import game
from tests.fuzz.damage import SCRIPT_WORDS, damaged
from tests.fuzz.documents import spoilt
from tests.importer.drops import import_files, zipped
from tests.support import installer
from tests.support.levels import level, written
from tests.support.movies import movie


@pytest.mark.parametrize("name", ["NYC.CMP", "ENGLISH.FXT", "SUB1.FON", "LEVEL001.SDT", "MISSION.INI"])
def test_a_game_file(survives, name):
    survives(damaged(game()[name]), lambda data: read_file(name, game() | {name: data}))


def test_fuzzing_fails_when_a_reader_refuses_everything(survives, monkeypatch):
    def refuse(name, data):
        raise bad_file(name, "refused")

    monkeypatch.setitem(READERS, "FXT", refuse)
    with pytest.raises(AssertionError, match=r"only 0 of \d+ inputs were taken"):
        test_a_game_file(survives, "ENGLISH.FXT")


def test_a_style_that_is_read_can_be_drawn(survives):
    style = game()["STYLE001.G24"]
    inputs = damaged(style, (32_832, 32_844), (32_844 + 65_536, len(style) - 1071))
    survives(inputs, lambda data: list(converted("s", "S.G24", {}, read_file("S.G24", {"S.G24": data}))))


def test_a_script_of_random_words(survives):
    script = game()["MISSION.INI"]
    edits = st.tuples(st.integers(0, len(script)), st.lists(st.sampled_from(SCRIPT_WORDS)).map("".join))
    inputs = edits.map(lambda edit: script[: edit[0]] + edit[1].encode() + script[edit[0] :])
    survives(inputs, lambda data: import_files(game() | {"MISSION.INI": data}), least=0.4)


def test_the_stored_tables(survives):
    tables = write_tables(installer.TABLES)
    survives(spoilt(tables), lambda data: read_tables("TABLES.JSON", data))


def test_a_zip(survives):
    survives(damaged(zipped(game())), lambda data: import_files({"a.zip": data}))


def test_a_line_break_in_a_file_s_name_does_not_break_the_message():
    assert str(bad_file("a.zip/\nb.ini", "it is damaged")) == "a.zip/\\nb.ini: it is damaged"


@pytest.mark.parametrize("name", ["data1.cab", "data2.cab"])
def test_a_cabinet(survives, tmp_path, name):
    installer.write_cabinets(tmp_path, game(), split="NYC.CMP")
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    inputs = damaged(files[name], (0x200, 0x248), (0x480, 0x4F4), (0x600, 0x800))
    survives(inputs, lambda data: import_files(files | {name: data}))


def test_the_executable(survives):
    def extract(data):
        if lost := extract_tables(data)[1]:
            raise bad_file("the executable", f"its {lost[0]} make no sense")

    tables = [(start, start + 120) for start in (0x23DC, 0x6270, 0xA130, 0xA540, 0xA5FC)]
    survives(damaged(installer.executable(), (0x40, 0x160), *tables), extract)


@pytest.mark.parametrize("version", [2, 4])
def test_a_movie_that_is_read_can_be_played(survives, version):
    def watch(data):
        film = Movie("MOVIE.SMK", data)
        return [film.next_picture() for _ in range(film.frame_count)], film.sound()

    data = movie(2, 32, 32, version)
    survives(damaged(data, (0, 130), (130, 900), (0, len(data))), watch, least=0.2)


def test_any_tangle_of_roads_can_be_built(survives):
    def build(seed):
        dice = Random(seed)
        grid = [dice.choices("r.#^", [dice.random() * 3, 3, 1, 0.2], k=14) for _ in range(14)]
        for _ in range(dice.randrange(8)):
            x, y, sides = dice.randrange(14), dice.randrange(14), [dice.randint(1, 4), dice.randint(3, 14)]
            dice.shuffle(sides)
            for row in grid[y : y + sides[0]]:
                row[x : x + sides[1]] = "r" * len(row[x : x + sides[1]])
        grid[7][7] = "$"
        LevelFiles({"STYLE009.G24": b""}, "w.json", written(level(" ".join(map("".join, grid)))))

    survives(st.integers(0, 2**32), build, 0.1, least=0.5)


def test_a_level_that_is_read_can_be_built(survives):
    inputs = spoilt(written(level("$r. M$@")))
    survives(inputs, lambda data: LevelFiles({"STYLE009.G24": b""}, "w.json", data))
