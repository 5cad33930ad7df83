"""Rock Salmon: surf, rock and roll, a western and punk."""

from typing import Final

from gta.freeport.sound.music.instruments import (
    bass,
    brass,
    flute,
    fuzz,
    organ,
    pad,
    piano,
    power_chord,
    twang,
    vibes,
)
from gta.freeport.sound.music.parts import (
    bass_line,
    comp,
    crash,
    drums,
    during,
    fill,
    harmony,
    last_chord,
    melody,
    solo,
    together,
)
from gta.freeport.sound.music.song import Section, Song, Voice
from gta.freeport.sound.music.station import Station
from gta.freeport.sound.speech import Speaker

BASS: Final = Voice(bass, 0.28, room=0.0)
GUITAR: Final = Voice(twang, 0.25, -0.2)
SECOND_GUITAR: Final = Voice(twang, 0.16, 0.6)
STRUM: Final = Voice(twang, 0.055, 0.75)
WALL: Final = Voice(power_chord, 0.13, -0.9, 0.4, double=0.95)
FUZZ: Final = Voice(fuzz, 0.19, 0.15, echo=0.25)
CHORDS: Final = Voice(organ, 0.045, -0.7, double=0.4)
ORGAN: Final = Voice(organ, 0.19, 0.3)
PIANO: Final = Voice(piano, 0.06, -0.7)
HORN: Final = Voice(brass, 0.17, 0.35)
WHISTLE: Final = Voice(flute, 0.17, 0.3, echo=0.35)


def _surf() -> Song:
    verse, bridge = "Am Am G G F F E7 E7", "Dm Dm Am Am F G E7 E7"
    tune = (
        "A3:6 C4 E4:4 A4:4 | G4 E4:6 .:4 E4 F4 | G4:6 D4 B3:4 D4:4 | G4 F4 E4 D4:6 .:4 | F4:6 C4 A3:4 C4:4 |"
        "F4 E4 D4 C4:6 D4:4 | E4:4 F4 E4 G#4:4 F4 E4 | E4:1 E4:1 D4:1 D4:1 C4:1 C4:1 B3 G#3:4 E3:4"
    )
    answer = (
        "D5:4 F5:4 A5:6 G5 | F5 E5 D5:8 .:4 | C5:4 E5:4 A5:6 G5 | E5 D5 C5:8 .:4 |"
        "A4 C5 F5:4 E5 F5 A5:4 | B4 D5 G5:4 F5 G5 B5:4 | G#5:6 F5 E5:4 D5:4 | B4:4 D5:4 E5:6 ."
    )
    turn = fill(snare="........oooo....", tom="............xx..", floor="..............xx")
    beat = together(drums(kick="x.......x.o.....", snare="....x.x.....x...", hat="x.o."), crash, turn)
    band = together(beat, bass_line(BASS, "1-1-5-5-8-8-5-5-"), comp(CHORDS, "....x.x.....x..."))
    stroll = together(
        beat, drums(ride="x.o."), bass_line(BASS, "1---3---5---3---"), comp(STRUM, "....x.x.....x...")
    )
    toms = drums(kick="x...", tom="xooxooxoxooxoxoo", floor="x..x..x.x..x.x..")
    licks = "xxxxx-x-xxxxx---xxxxx-x-xxxxx---xxxxxxxxxxxxxxxxx-x-x-x-------.."
    sections = [
        Section("Am Am F E7", toms, during(2, None, bass_line(SECOND_GUITAR, "1", 12))),
        Section(verse, band, melody(GUITAR, tune)),
        Section(verse, band, melody(GUITAR, tune, 12), harmony(SECOND_GUITAR, tune, 12)),
        Section(bridge, stroll, melody(ORGAN, answer)),
        Section("Am Am Am Am Dm Dm E7 E7", toms, comp(STRUM, "x-.............." + "." * 16), turn),
        Section(verse, band, drums(ride="x.o."), solo(GUITAR, "A C D E G", licks)),
        Section(bridge, stroll, melody(GUITAR, answer, -12), comp(CHORDS, "x---------------")),
        Section(verse, band, drums(open="o..."), melody(GUITAR, tune), melody(HORN, tune, 12), key=2, pace=1.06),
        Section("Am", last_chord(BASS, STRUM, CHORDS), key=2),
    ]
    return Song(156.0, sections, room=1.4, wet=0.5)


def _boogie() -> Song:
    blues = "A7 A7 A7 A7 D7 D7 A7 A7 E7 D7 A7 E7"
    call = "A4 A4:1 C5 C#5:1 E5 F#5:1 A5:3 | G5 E5:1 F#5 E5:4 .:3 |"
    tune = (
        f"{call * 2} D5 D5:1 F5 F#5:1 A5 B5:1 C6:3 | B5 A5:1 F#5 D5:4 .:3 | {call} B5:3 B5 G#5:1 E5:3 D5:3 |"
        "A5:3 A5 F#5:1 D5:3 C5:3 | C#5 E5:1 F#5 E5:1 A5:3 G5:3 | E5:1 E5:1 E5:1 E5:1 E5:1 E5:1 E5:3 .:3"
    )
    cry = "A5:5 G5:1 .:6 | E5 G5:1 A5 C#6:4 .:3 |"
    shout = (
        f"{cry * 2} A5:5 F#5:1 .:6 | D5 F#5:1 A5 C6:4 .:3 | {cry}"
        "B5:5 G#5:4 E5:3 | A5:5 F#5:4 D5:3 | E5 G5:1 A5:3 A5 G5:1 E5:3 | G#5:3 B5:3 .:6"
    )
    walk = bass_line(BASS, "1--3--5--6--7--6--5--3--")
    shuffle = together(drums(kick="x.....", snare="...x.o", ride="x.o"), crash, fill(snare="......oooxxx"), walk)
    chug, pound = bass_line(SECOND_GUITAR, "5-56-6", 12), comp(PIANO, "xoo")
    stops = together(drums(kick="x...........", snare="x...........", hat="...x.."), comp(PIANO, "x-.........."))
    licks = "x-xx-xx--x-xx-xx-xx--x-xxxxxxxxxxx-xx-xx-x---..."
    sections = [
        Section("E7 D7 A7 E7", pound, during(2, None, walk), fill(snare="......oooxxx")),
        Section(blues, shuffle, chug, melody(GUITAR, tune, -12)),
        Section(blues, shuffle, chug, pound, melody(HORN, shout), harmony(HORN, shout, -12)),
        Section(
            blues,
            during(0, 4, stops),
            during(4, None, shuffle, chug),
            solo(Voice(piano, 0.28), "A B C# E F#", licks),
        ),
        Section(blues, shuffle, comp(CHORDS, "..x"), solo(FUZZ, "A C D E G", licks[24:] + licks[:24]), key=3),
        Section(blues, shuffle, pound, drums(clap="...x.."), melody(HORN, tune), melody(GUITAR, tune, -12), key=3),
        Section("A9", last_chord(BASS, PIANO, STRUM), key=3, pace=0.8),
    ]
    return Song(164.0, sections, metre=(4, 3), room=0.7)


def _western() -> Song:
    verse, chorus = "Dm Dm C Dm F C Bb A", "Gm Dm Bb F Gm Dm A A"
    tune = (
        "D4:3 A4:1 A4:8 G4 F4 | G4:1 A4:1 G4 D4:8 .:4 | E4:3 G4:1 C5:8 Bb4 G4 | A4:12 .:4 |"
        "F4:3 A4:1 C5:6 D5 C5 A4 | G4:6 E4 C4:4 E4:4 | F4:4 D4 F4 Bb4:4 A4 G4 | A4:6 E4 C#4:4 .:4"
    )
    showdown = (
        "Bb5:8 A5 G5 D5:4 | A5:8 G5 F5 D5:4 | F5:4 Bb5:4 D6:6 C6 | C6:6 A5 F5:8 |"
        "G5:3 A5:1 Bb5:4 D6:4 Bb5:4 | A5:3 G5:1 F5:4 D5:4 F5:4 | E5:6 F5:1 E5:1 C#5:4 E5:4 | A5:12 .:4"
    )
    choir, hooves = comp(Voice(pad, 0.05, -0.8, double=0.9), "x---------------"), drums(rim="x.oo", bongo="o...")
    trot = together(hooves, drums(floor="x......."), bass_line(BASS, "1---....5---...."), comp(STRUM, "..o."))
    gallop = together(
        *(drums(kick="x...", snare="o.ooxxoo"), crash, bass_line(BASS, "1-..5-.."), comp(STRUM, "x.oo"), choir)
    )
    sections = [
        Section(verse, comp(SECOND_GUITAR, "0-1-2-3-2-1-2-1-"), melody(WHISTLE, tune, 12), pace=0.85),
        Section(verse, trot, melody(GUITAR, tune, -12)),
        Section(chorus, gallop, melody(HORN, showdown)),
        Section("Dm Dm Bb A", hooves, choir, comp(Voice(vibes, 0.2, 0.5, echo=0.4), "5-3-4-3-"), pace=0.85, to=1.2),
        Section(verse, gallop, melody(GUITAR, tune), melody(WHISTLE, tune, 12), key=2, pace=1.2),
        Section(chorus, gallop, melody(HORN, showdown), harmony(FUZZ, showdown, -12), key=2, pace=1.2),
        Section("Dm", last_chord(BASS, STRUM, CHORDS), key=2),
    ]
    return Song(112.0, sections, room=2.0, wet=0.5)


def _punk() -> Song:
    verse, chorus = "Em Em G A Em Em C D", "C G D Em C G B7 B7"
    tune = (
        "B4 B4 B4 D5 E5:4 D5 B4 | E5:4 B4:4 .:4 A4 B4 | D5 D5 D5 B4 G4:4 B4:4 | A4:6 E5:6 .:4 |"
        "B4 B4 B4 D5 E5:4 G5 E5 | B5:4 G5 E5:6 .:4 | G5:4 E5 C5:6 E5:4 | F#5:4 D5 A4:6 .:4"
    )
    chant = (
        "E5:4 G5:4 G5:6 E5 | D5:4 G5:4 B5:8 | A5:4 A5 G5 F#5:4 D5:4 | E5:12 .:4 |"
        "E5:4 G5:4 C6:6 B5 | B5:4 A5 G5 D5:8 | F#5:4 F#5:4 A5:4 F#5:4 | B5:12 .:4"
    )
    eighths, turn = bass_line(BASS, "1-"), fill(snare="........xoxoxxxx")
    chug, ring = bass_line(WALL, "1---1-1-1---1-1-", 12), bass_line(WALL, "1-----1-----1---", 12)
    drive = together(drums(kick="x.......x.x.....", snare="....x...", hat="x."), crash, turn, eighths, chug)
    thrash = together(drums(kick="x.o...x.", snare="....x...", open="x."), crash, turn, eighths, ring)
    trudge = drums(kick="x.....x.........", snare="........x.......", ride="x...")
    licks = "x--xx-x-x-----x-x--xx-x-x-----x-xxxxxxxxxxxxx-x-x-x-x-----------"
    sections = [
        Section("Em Em G A", chug, fill(rim="x...")),
        Section(verse, drive, melody(FUZZ, tune, -12)),
        Section(chorus, thrash, melody(FUZZ, chant)),
        Section(
            verse, drums(floor="x.o.", snare="....x..."), eighths, melody(ORGAN, tune), during(4, None, chug), turn
        ),
        Section(chorus, thrash, melody(FUZZ, chant), harmony(ORGAN, chant)),
        Section("Em C Em B7", trudge, crash, ring, bass_line(BASS, "1-----1-----1---"), turn, pace=0.75),
        Section(verse, drive, drums(bell="x..."), solo(FUZZ, "E G A B D", licks)),
        Section(
            chorus, thrash, drums(clap="....x.x."), melody(FUZZ, chant), harmony(ORGAN, chant), key=2, pace=1.08
        ),
        Section("Em", last_chord(BASS, CHORDS), bass_line(WALL, "1---------------", 12), key=2, pace=0.7),
    ]
    return Song(168.0, sections, room=0.8, wet=0.25)


STATION: Final = Station(
    name={"R AA K": "x----...........", "S AE": "......x---......", "M AH N": "..........x-----"},
    presenter=Speaker(140.0, 1.02, 1.15),
    tempo=140.0,
    chords="A D A",
    band=together(crash, bass_line(WALL, "1---------------", 12), drums(kick="x.......", floor="......x.")),
    programme={
        # Surf's up. So is a body.
        "S 'ER F S 'AH P / S OW IH Z AH B 'AA D IY": _surf(),
        # Both hands on somebody's wheel.
        "B 'OW TH HH AE N D Z AA N S 'AH M B AA D IY Z W 'IY L": _boogie(),
        # This town is big enough. Just.
        "DH IH S T 'AW N IH Z B 'IH G IH N AH F / JH 'AH S T": _western(),
        # Louder than the knocking in the boot.
        "L 'AW D ER DH AE N DH AH N 'AA K IH NG IH N DH AH B 'UW T": _punk(),
    },
)
