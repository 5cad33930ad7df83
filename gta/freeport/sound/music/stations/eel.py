"""Electric Eel: synth-pop, house, dub, and drum and bass."""

from typing import Final

from gta.freeport.sound.music.instruments import (
    acid,
    bass,
    blip,
    electric_piano,
    flute,
    lead,
    organ,
    pad,
    piano,
    strings,
    sub_bass,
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

BASS: Final = Voice(bass, 0.3, room=0.0)
SUB: Final = Voice(sub_bass, 0.24, room=0.0)
ACID: Final = Voice(acid, 0.15, room=0.3, echo=0.25)
PAD: Final = Voice(pad, 0.05, -0.85, double=0.9)
ARPEGGIO: Final = Voice(blip, 0.15, 0.4, echo=0.45)
LEAD: Final = Voice(lead, 0.18, -0.1, echo=0.35)
KEYS: Final = Voice(electric_piano, 0.2, 0.2, echo=0.4)
BELLS: Final = Voice(vibes, 0.2, -0.2, echo=0.4)
PIANO: Final = Voice(piano, 0.09, 0.55, double=0.6)
SKANK: Final = Voice(organ, 0.06, 0.5, echo=0.6)
SAWS: Final = Voice(strings, 0.19, 0.5, echo=0.3, double=0.7)

WASH: Final = comp(PAD, "x---------------")
BUILD: Final = fill(snare="o.o.o.o.ooooxoxx", riser="x---------------")


def _night_drive() -> Song:
    verse, chorus = "Dm Dm Bb Bb F F C C", "Bb C Dm F Gm Bb C A"
    tune = (
        "A4:6 D5:6 E5:4 | F5:6 E5 D5:4 A4:4 | Bb4:6 D5:6 F5:4 | D5:12 .:4 |"
        "C5:6 F5:6 G5:4 | A5:6 G5 F5:4 C5:4 | E5:6 G5:6 E5:4 | C5:12 .:4"
    )
    hook = (
        "F5:3 F5:3 G5 Bb5:4 A5 F5 | G5:3 G5:3 A5 C6:4 G5:4 | A5:3 A5:3 F5 D6:4 C6 A5 | C6:6 A5:6 F5:4 |"
        "G5:3 G5:3 A5 Bb5:4 D6:4 | D6:3 C6:3 Bb5 F5:8 | E5:3 G5:3 C6 E6:4 D6 C6 | C#6:6 A5:6 E5:4"
    )
    ripple, pulse = comp(ARPEGGIO, "0235420354205342"), bass_line(BASS, "..1-..1-..1-..18")
    cruise = together(drums(kick="x...", hat="oox.", clap="....x..."), crash, BUILD, pulse, ripple)
    beat = drums(kick="x...", hat="oox.", open="..x.", snare="....x...", clap="....x...")
    race = together(beat, crash, bass_line(BASS, "1.181.181.181.58"), ripple, WASH, melody(LEAD, hook))
    licks = "x--x--x-x--x--x-x--x--x-x--x--x-x-xxx-xxx-xxx-x-x--x--x-------.."
    sections = [
        Section("Dm Dm Bb C", ripple, WASH, during(2, None, drums(kick="x...")), BUILD),
        Section(verse, cruise, melody(LEAD, tune)),
        Section(chorus, race),
        Section(chorus, crash, WASH, melody(KEYS, hook, -12), during(4, None, ripple, drums(hat="oox.")), BUILD),
        Section(verse, cruise, WASH, solo(SAWS, "D F G A C", licks)),
        Section(chorus, race, harmony(SAWS, hook), key=2),
        Section("Dm Dm", ripple, WASH, crash, key=2, to=0.7),
    ]
    return Song(122.0, sections, room=1.8, wet=0.35)


def _house() -> Song:
    verse, chorus = "Cm7 Cm7 Abmaj7 Abmaj7 Fm7 Fm7 Gm7 G7", "Ab Bb Gm7 Cm Fm7 Bb Eb G7"
    tune = (
        "G4:3 Bb4:3 C5 . Eb5 C5 Bb4 | C5:3 G4:5 .:8 | Ab4:3 C5:3 Eb5 . G5 Eb5 C5 | Eb5:3 C5:5 .:8 |"
        "F5:3 Eb5:3 C5 . Ab4 C5 Eb5 | F5:3 Ab5:5 G5 F5 Eb5:4 | D5:3 F5:3 G5 . Bb5 G5 F5 | D5:3 B4:5 .:8"
    )
    hook = (
        "C6:3 C6:3 Bb5 Ab5:4 Eb5:4 | Bb5:3 Bb5:3 Ab5 F5:4 D5:4 | Bb5:3 Bb5:3 G5 D5:4 F5:4 | G5:6 Eb5 C5:8 |"
        "Ab5:3 Ab5:3 G5 F5:4 C6:4 | D6:3 C6:3 Bb5 F5:4 Bb5:4 | G5:3 Bb5:3 Eb6:6 D6 C6 | B5:6 G5:6 D5:4"
    )
    floor = drums(kick="x...", clap="....x...", open="..x.", shaker="ooxo")
    stabs, low = comp(PIANO, "x-.x-.x--.x-.x-."), bass_line(BASS, "1-.1..1-..8.1.5.")
    squelch = bass_line(ACID, "118.1-7181.31-8511.81-5178.1-183", 12)
    peak = together(floor, crash, drums(ride="x."), low, stabs, melody(SAWS, hook))
    sections = [
        Section("Cm7 Abmaj7 Fm7 G7", stabs, during(2, None, drums(clap="....x...")), BUILD),
        Section(
            verse, floor, crash, low, comp(SKANK, "......x........."), melody(Voice(organ, 0.2, echo=0.35), tune)
        ),
        Section(chorus, peak),
        Section(
            "Cm7 Cm7 Cm7 Cm7 Fm7 Fm7 Cm7 G7", squelch, drums(kick="x...", rim="...x..x."), during(4, None, floor)
        ),
        Section(verse, crash, WASH, melody(BELLS, tune, 12), during(4, None, squelch), BUILD),
        Section(chorus, peak, squelch, WASH, harmony(LEAD, hook), key=1),
        Section("Cm7 Abmaj7 Fm7 G7", floor, stabs, during(0, 2, low), key=1),
        Section("Cm7", last_chord(SUB, PIANO, PAD), key=1),
    ]
    return Song(128.0, sections, swing=0.12)


def _dub() -> Song:
    verse, chorus = "F#m9 F#m9 Dmaj7 Dmaj7 Bm7 Bm7 C#m7 C#7", "Dmaj7 E C#m7 F#m Bm7 E Amaj7 C#7"
    tune = (
        "C#5:6 A4 G#4:4 A4:4 | F#4:8 .:4 A4 C#5 | F#5:6 E5 C#5:4 D5:4 | A4:12 .:4 |"
        "D5:6 F#5 A5:4 F#5:4 | D5:4 C#5 B4:6 .:4 | E5:6 C#5 B4:4 G#4:4 | E#5:6 G#5 C#5:4 .:4"
    )
    hook = (
        "A5:4 F#5 A5:6 C#6:4 | B5:6 G#5 E5:8 | G#5:4 E5 G#5:6 B5:4 | A5:6 F#5 C#5:8 |"
        "D5 F#5 B5:6 A5 F#5:4 | G#5:4 B5:4 E5:8 | E5 A5 C#6:6 B5 A5:4 | G#5:8 E#5:4 .:4"
    )
    skank, low = comp(SKANK, "..x...x...x...xo"), bass_line(SUB, "1--1..5-3-1-....1--1..5-8-5-3-..")
    drop = drums(kick="....x...", rim="....x......ox...", hat="x.xo")
    slouch = drums(kick="x......o..x.....", snare="....x..o....x...", hat="x.oo", bongo="...o..x.")
    lift = together(slouch, crash, low, WASH, melody(Voice(flute, 0.18, echo=0.4), hook))
    sections = [
        Section("F#m9 C#7", skank, fill(tom="........x.xo....", floor="............x.x.")),
        Section(verse, drop, low, skank, melody(LEAD, tune)),
        Section(chorus, lift),
        Section(
            "F#m9 F#m9 Bm7 C#7",
            drop,
            low,
            comp(SKANK, "..x............."),
            comp(BELLS, "........7.5.4..." + "." * 16),
        ),
        Section(chorus, lift, skank, harmony(BELLS, hook), key=-2),
        Section("F#m9", last_chord(SUB, PAD), skank, key=-2, pace=0.85),
    ]
    return Song(80.0, sections, swing=0.25, room=2.2, wet=0.45)


def _jungle() -> Song:
    verse, chorus = "Bm9 Bm9 Gmaj7 Gmaj7 Em9 Em9 F#m7 F#m7", "G A Bm D Em G A F#7"
    tune = (
        "F#5:6 D5:6 C#5:4 | D5:6 B4:10 | F#5:6 G5:6 B5:4 | F#5:12 .:4 |"
        "G5:6 F#5:6 E5:4 | B4:6 D5:6 E5:4 | C#5:6 E5:6 A5:4 | F#5:12 .:4"
    )
    hook = (
        "B5 . B5 A5 B5:3 D6:3 B5 | A5 . A5 F#5 A5:3 C#6:3 A5 | F#5 . F#5 E5 F#5:3 B5:3 F#5 | A5:6 F#5:6 D5:4 |"
        "G5 . G5 F#5 G5:3 B5:3 G5 | D6:6 B5:6 G5:4 | E5 A5 C#6 E6:6 C#6:4 | A#5:6 C#6:6 F#5:4"
    )
    steps = drums(kick="x.........x.....", snare="....x..o.o..x...", hat="x.xo")
    chopped = drums(kick="x.x.......xo......x.......x.....", snare="....x..o.o..x..o.o..x..o.o....x.", ride="x.")
    low, sparks = bass_line(SUB, "1-----1---1-----1---------8-5---"), comp(ARPEGGIO, "5.3.4.2.")
    rush = together(chopped, crash, low, WASH, melody(LEAD, hook))
    licks = "x--x--x---x-x---x--x--x---x-x---x-x-x-x-x-x-x-x-x--x--x---------"
    sections = [
        Section(verse, WASH, melody(BELLS, tune), during(4, None, drums(hat="x.xo", rim="....x...")), BUILD),
        Section(verse, steps, crash, low, sparks),
        Section(verse, steps, low, WASH, melody(SAWS, tune), BUILD),
        Section(chorus, rush),
        Section("Bm9 Gmaj7 Em9 F#7", crash, WASH, comp(BELLS, "02453142"), BUILD, pace=0.5, to=1.0),
        Section(
            verse, chopped, crash, bass_line(ACID, "1--1--8-..1-7-5-", 12), low, solo(KEYS, "B D E F# A", licks)
        ),
        Section(chorus, rush, sparks, drums(shaker="xo"), BUILD),
        Section(chorus, rush, sparks, harmony(SAWS, hook), key=1),
        Section("Bm9", last_chord(SUB, PAD), sparks, key=1, pace=0.5),
    ]
    return Song(170.0, sections, room=1.8, wet=0.35)


STATION: Final = Station(
    name={
        "IH": "x-..............",
        "L EH K": "..x---..........",
        "T R IH K": "......x---......",
        "IY L": "..........x-----",
    },
    presenter=Speaker(196.0, 1.15, 0.95),
    tempo=110.0,
    chords="Dm Bb Dm",
    band=together(crash, WASH, during(0, 1, comp(ARPEGGIO, "01234567")), bass_line(SUB, "1-------........")),
    programme={
        # All night. No questions.
        "'AO L N 'AY T / N 'OW K W 'EH S CH AH N Z": _night_drive(),
        # Hands in the air. The officer insists.
        "HH 'AE N D Z IH N DH IY 'EH R / DH IY 'AO F IH S ER IH N S 'IH S T S": _house(),
        # Low tide. Do not look.
        "L 'OW T 'AY D / D UW N AA T L 'UH K": _dub(),
        # Red lights are only a colour.
        "R 'EH D L AY T S AA R 'OW N L IY AH K 'AH L ER": _jungle(),
    },
)
