import pytest

from gta.formats.errors import DataError
from gta.formats.mistakes import mistakes_in
from gta.formats.script import Command, ScriptObject, Section, read_script, read_section
from tests.formats.samples import SCRIPT, script


def first(data):
    return read_script("MISSION.INI", data)[1]


def test_reads_the_heading_objects_and_commands():
    assert first(SCRIPT) == Section(
        1,
        "First Street",
        "NYC.CMP",
        0,
        [100, 1, 1, 1, 1, 0],
        [
            ScriptObject(0, 1, 105, 119, 4, "PLAYER", [1, 256], 6),
            ScriptObject(1, 0, 106, 119, 4, "PARKED", [4, 768], 7),
            ScriptObject(2, 0, 10, 11, 4, "TRIGGER", [10, 2], 8),
        ],
        [Command(0, "DONOWT", [0, 0, 0, 0, 0], 10), Command(10, "SURVIVE", [0, 0, 0, 50, 1000], 11)],
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"\n", b"\r\n"),
        (b"\n", b"\r"),
        (b"\n", b" \t\n"),
        (b" ", b"\t"),
        (b" ", "\N{NO-BREAK SPACE}".encode()),
        (b"[1]", b"\xef\xbb\xbf[1]"),
        (b"[1]", b"My first mod [ 1 ]"),
        (b"1000\n-1\n", b"1000\n-1\x1a"),
        (b"PLAYER", b"player"),
        (b"nyc.cmp", b"..\\gtadata\\NYC.cmp"),
        (b"1 (105,119,4)", b"1(105.119, 4 )"),
        (b"DONOWT 0 0 0 0 0", b"DONOWT {not [2] yet}"),
        (b"the start", "le début".encode("cp1252")),
        (b"0 DONOWT", b"DONOWT"),
        (b"10 SURVIVE", b"10SURVIVE"),
        (b"0,\n100 1 1 1 1 0\n", b"0, 100 1 1 1 1 0\n\n"),
    ],
)
def test_reads_the_same_however_it_was_saved(old, new):
    assert first(SCRIPT.replace(old, new)) == first(SCRIPT)


def entries(section):
    objects = [(each.number, each.kind, each.values) for each in section.objects]
    return objects, [(each.label, each.name, each.values) for each in section.commands]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"0\n10 SURVIVE", b"0 10 SURVIVE"),
        (b"10 SURVIVE", b"10\nSURVIVE"),
        (b"0 50 1000", b"0\n   50 1000"),
        (b"768\n2 (", b"768 2 ("),
        (b"PARKED 4 768", b"PARKED\n4\n768"),
        (b"-1\n0 DONOWT", b"-1 0 DONOWT"),
        (b"0 1 (105", b"(105"),
        (b"22, nyc.cmp, 0,", b"\n22,\nnyc.cmp,\n0,"),
        (b"DONOWT 0 0 0 0 0", b"DONOWT 0 0 0 0"),
    ],
)
def test_entries_may_share_a_line_or_run_over_several(old, new):
    assert old in SCRIPT
    section = first(SCRIPT.replace(old, new))
    assert (entries(section), section.problems) == (entries(first(SCRIPT)), [])


@pytest.mark.parametrize("note", [b"End of the first job", b"Mission 2", b"; a note", b"// SURVIVE 0 0 0 5 0"])
def test_a_note_without_braces_is_not_taken_for_a_command(note):
    section = first(SCRIPT.replace(b"10 SURVIVE", note + b"\n10 SURVIVE"))
    assert entries(section) == entries(first(SCRIPT))
    assert section.problems == ["line 11: expected `label COMMAND values`"]


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        (b"50 1,000", "`1,000` is read as 2 numbers"),
        (b"50 1.000", "`.000` is ignored"),
        (b"50 $1000", "`$1000` is ignored"),
        (b"5O 1000", "`O 1000` is ignored"),
        (b"50 99999999999", "`99999999999` is ignored"),
        (b"50 1000 {a note", "`{a note` is ignored"),
        ("\N{MINUS SIGN}1 1000".encode(), "1 1000` is ignored"),
        ("\N{EN DASH}1 1000".encode("cp1252"), "Windows-1252"),
    ],
)
def test_what_is_not_read_as_written_is_reported_with_its_line(written, warning):
    (problem,) = first(SCRIPT.replace(b"50 1000", written)).problems
    assert problem.startswith("line 11: ")
    assert warning in problem


def test_commands_after_the_end_are_reported():
    assert first(SCRIPT.replace(b"10 SURVIVE", b"-1\n10 SURVIVE")).problems == [
        "line 12: the -1 above ends the commands, so those from here on are not read"
    ]


def test_a_windows_no_break_space_is_a_space():
    assert entries(first(SCRIPT.replace(b" ", b"\xa0"))) == entries(first(SCRIPT))


def test_reads_what_notepad_calls_unicode():
    assert first(SCRIPT.decode().replace("\n", "\r\n").encode("utf-16")) == first(SCRIPT)


def test_a_title_keeps_its_accents():
    assert first(SCRIPT.replace(b"First", "Café".encode())).title == "Café Street"


def test_the_first_of_two_sections_with_one_number_counts():
    sections = read_script("MISSION.INI", SCRIPT + script(1, "b.cmp") + b"[5]\n" + script(1001, "c.cmp"))
    assert {number: each.map_name for number, each in sections.items()} == {1: "NYC.CMP", 1001: "C.CMP"}
    assert sections[1].problems == ["line 13: [1] is repeated, and only the first is read"]


def test_a_section_may_start_on_the_line_that_ends_another_and_a_broken_network_game_is_left_out():
    sections = read_script("MISSION.INI", SCRIPT.rstrip() + script(1003) + b"[1004]\nbroken")
    assert list(sections) == [1, 1003]
    assert "a network game is left out: section 1004" in sections[1].problems[0]


def test_a_bad_line_is_passed_over_and_reported_by_its_number():
    section = first(SCRIPT.replace(b"{ the start }", b"{ the\nstart }").replace(b"(106,119,4)", b"(106,119)"))
    assert [each.number for each in section.objects] == [0, 2]
    assert section.problems == ["line 8: expected `number (x,y,z) TYPE values`"]


def test_a_missing_end_is_reported():
    assert "may be cut short" in first(SCRIPT.removesuffix(b"-1\n")).problems[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it has no section"),
        (b"[Setup]\nName=Other\n", "it has no section"),
        (SCRIPT.replace(b"22, ", b""), "section 1, line 2: expected `title"),
        (SCRIPT.replace(b"100 1 1", b"100"), "six numbers must follow"),
        (SCRIPT.partition(b"-1")[0], "section 1 is cut short"),
        (SCRIPT * 1001, "more than 1,000 sections"),
        (SCRIPT + b"\r" * 200_001, "longer than the limit"),
        (SCRIPT.ljust((8 << 20) + 1), "longer than the limit"),
        (SCRIPT.replace(b"0 DONOWT", b"END 0 " * 200_000 + b"DONOWT"), "more than 200,000 objects and commands"),
    ],
    ids=range(9),
)
def test_damage_is_named(data, cause):
    with pytest.raises(DataError, match=f"^MISSION.INI: .*{cause}"):
        read_script("MISSION.INI", data)


def test_dangling_labels_are_found():
    assert mistakes_in(first(SCRIPT)) == []
    section = first(SCRIPT.replace(b"10 SURVIVE 0 0 0", b"20 KICKSTART 30 20 -1"))
    assert mistakes_in(section) == [
        "line 8: TRIGGER leads to label 10, which does not exist",
        "line 11: KICKSTART leads to label 30, which does not exist",
    ]


def test_unknown_words_and_missing_objects_are_found():
    assert mistakes_in(first(SCRIPT.replace(b"TRIGGER", b"TRIGER").replace(b"10 SURVIVE", b"10 DANCE"))) == [
        "line 8: TRIGER is not a type of object",
        "line 11: DANCE is not a command",
    ]
    assert mistakes_in(first(SCRIPT.replace(b"10 SURVIVE 0", b"10 STEAL 77"))) == [
        "line 11: STEAL names object 77, which does not exist"
    ]


def test_a_number_too_many_is_found():
    assert mistakes_in(first(SCRIPT.replace(b"1000", b"1 000"))) == [
        "line 11: SURVIVE takes 5 numbers and has 6, so the rest are ignored"
    ]


def test_repeated_labels_and_numbers_are_found_but_label_0_is_no_label():
    repeats = SCRIPT.replace(b"2 (10", b"1 (10").replace(b"10 SURVIVE", b"DONOWT\n10 DONOWT\n10 SURVIVE")
    assert mistakes_in(first(repeats)) == [
        "line 8: object 1 is also on line 7, and only the last counts",
        "line 13: label 10 is also on line 12, and only the last counts",
    ]


def test_the_first_chapter_has_its_published_counts(real_data):
    section = first((real_data / "chapter1/GTADATA/MISSION.INI").read_bytes())
    assert (len(section.objects), len(section.commands), section.problems) == (575, 2116, [])


def test_one_section_is_read_as_among_all_and_whatever_the_others_hold():
    cut_short = b"\n[2]\nSecond, 2, NYC.CMP, 0,\n100 1 1 1 1 0\n0 (1,1,4) PLAYER 1 0\n"
    assert read_section("MISSION.INI", SCRIPT + cut_short, 1) == first(SCRIPT)
    assert read_section("MISSION.INI", SCRIPT, 3) is None
    with pytest.raises(DataError, match="section 2 is cut short"):
        read_section("MISSION.INI", SCRIPT + cut_short, 2)
