"""Sole FM: funk, soul, disco and bossa nova."""

from typing import Final

from gta.freeport.sound.music.instruments import (
    bass,
    brass,
    clavinet,
    electric_piano,
    flute,
    organ,
    piano,
    strings,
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

BASS: Final = Voice(bass, 0.3, room=0.0)
KEYS: Final = Voice(electric_piano, 0.07, -0.55, double=0.4)
CLAVINET: Final = Voice(clavinet, 0.06, 0.75)
GUITAR: Final = Voice(twang, 0.045, 0.7)
STRINGS: Final = Voice(strings, 0.04, -0.8, double=0.9)
STABS: Final = Voice(brass, 0.06, 0.5, double=0.5)
TRUMPET: Final = Voice(brass, 0.19, 0.15)
TROMBONE: Final = Voice(brass, 0.12, -0.5)
ORGAN: Final = Voice(organ, 0.18, -0.2, echo=0.2)
FLUTE: Final = Voice(flute, 0.19, 0.2, echo=0.2)
VIOLINS: Final = Voice(strings, 0.17, 0.5, double=0.7)
VIBES: Final = Voice(vibes, 0.22, -0.3, echo=0.2)

FUNK_CHORUS: Final = "Cmaj7 Bm7 Am7 Em9 Cmaj7 Bm7 Am7 B7"
FUNK_HOOK: Final = (
    "G5:6 E5 B5:6 G5 | A5:6 F#5 D5:6 . | E5:3 G5:3 A5 C6:3 B5:3 A5 | B5:6 G5 E5:6 . |"
    "G5:6 E5 B5:6 C6 | D6:6 B5 F#5:6 . | E5 G5 A5 C6 B5:3 A5:3 G5 | F#5:6 D#5 B4:4 .:4"
)


def _funk() -> Song:
    verse = "Em9 Em9 A9 A9 Em9 Em9 A9 B7"
    riff = (
        ". B4:1 D5:1 E5:3 G5:1 . E5 D5:1 E5:3 | .:6 B4:1 A4:1 G4 A4:1 B4:3 . |"
        ". C#5:1 E5:1 F#5:3 G5:1 . F#5 E5:1 C#5:3 | A4:4 .:8 A4:1 B4:1 D5 |"
        "E5:3 E5:1 . G5 B5:3 A5:1 G5 E5 | G5:3 E5:5 .:4 D5 E5 |"
        "F#5:3 E5:3 C#5 A4:3 B4:3 C#5 | D#5:3 F#5:3 A5 B5:4 .:4"
    )
    beat = drums(kick="x..o..x...x..o..", snare="....x..o.o..x...", hat="xoxoxoxoxoxoxo..", open="..............x.")
    turn = fill(tom="..........xo.x..", floor="..............xx")
    slap, chops = bass_line(BASS, "1-.1..8.1.5-.78.1-.1..8.1.3-4-5<"), comp(CLAVINET, "..x.o..x.ox..o.x")
    groove = together(beat, crash, turn, slap, chops, comp(KEYS, "x--...x-........"))
    chorus = together(
        *(beat, crash, turn, drums(clap="....x..."), bass_line(BASS, "1--1..5-8-.5-.3."), chops),
        *(comp(KEYS, "x-----o---x-----"), comp(STRINGS, "x---------------"), melody(TRUMPET, FUNK_HOOK)),
    )
    hands = drums(conga="..x..xo...x.o.xx", bongo="x..o....xo...o..", bell="x...x..x..x.x...")
    licks = "x-xxx-.xx-x-x--.x-xxx-.xx-x-x--.xxxxx-xxxxx-x-xxx--x--x-----...."
    sections = [
        Section("Em9 Em9 A9 B7", chops, drums(hat="xo"), during(2, None, beat, slap), turn),
        Section(verse, groove, melody(TRUMPET, riff), melody(TROMBONE, riff, -12)),
        Section(FUNK_CHORUS, chorus),
        Section("Em9 Em9 Em9 B7", beat, hands, turn, during(2, None, slap, comp(STABS, "x..x..x........."))),
        Section(verse, groove, hands, solo(ORGAN, "E G A B D", licks)),
        Section(FUNK_CHORUS, chorus, harmony(TROMBONE, FUNK_HOOK), drums(shaker="xoox"), key=2),
        Section("Em9", last_chord(BASS, KEYS, STABS), key=2),
    ]
    return Song(104.0, sections, swing=0.16, room=0.9, wet=0.25)


def _ballad() -> Song:
    verse, chorus = "Fmaj7 Am7 Bbmaj7 C7 Fmaj7 Dm7 Gm7 C7", "Bbmaj7 C7 Am7 Dm7 Gm7 Am7 Bbm C7"
    tune = (
        "A4:4 C5 E5:4 C5 | E5:6 C5 A4 G4 | A4:4 Bb4 D5:4 F5 | E5:6 . G4 Bb4 |"
        "A4:4 C5 E5:4 G5 | F5:4 E5 D5:4 A4 | Bb4 D5 F5 A5:4 G5 | G5:8 .:4"
    )
    plea = (
        "D5 F5 A5 A5:6 | G5:4 E5 C5:6 | C5 E5 G5 G5:6 | F5:4 D5 A4:6 |"
        "Bb4 D5 F5 Bb5:4 A5 | G5:4 E5 C5:4 E5 | F5:6 Db5:6 | C5:8 .:4"
    )
    picking, low = comp(Voice(twang, 0.11, 0.7), "0-1-2-4-2-1-"), bass_line(BASS, "1----15---<-")
    soft = together(drums(0.8, kick="x.........o.", rim="......x.....", hat="x.o.o."), low, picking)
    full = together(
        *(drums(kick="x....o....x.", snare="......x.....", ride="x.ooo."), crash, fill(tom="......x.xoxx")),
        *(low, comp(KEYS, "x-o-o-"), comp(STRINGS, "x-----------"), melody(TRUMPET, plea)),
    )
    sections = [
        Section("Fmaj7 Dm7 Bbm C7", picking, comp(KEYS, "x-----------"), during(2, None, low)),
        Section(verse, soft, comp(KEYS, "x-----o-----"), melody(ORGAN, tune)),
        Section(chorus, full),
        Section(verse, soft, comp(STRINGS, "x-----------"), melody(VIBES, tune), comp(STABS, "......x.....")),
        Section(chorus, full, picking, harmony(VIOLINS, plea), key=1),
        Section("Bbmaj7 Bbm", picking, comp(KEYS, "x-----------"), key=1, pace=0.9, to=0.6),
        Section("Fmaj7", last_chord(BASS, KEYS, STRINGS), key=1),
    ]
    return Song(52.0, sections, metre=(2, 6), room=1.8, wet=0.4)


def _disco() -> Song:
    verse, chorus = "Gm7 C9 Gm7 C9 Ebmaj7 Dm7 Cm7 D7", "Ebmaj7 F Dm7 Gm7 Cm7 F7 Bbmaj7 D7"
    tune = (
        "D5:3 D5:1 . F5 G5:3 F5:3 D5 | E5:4 D5 C5:4 . G4 Bb4 | D5:3 D5:1 . F5 G5:3 Bb5:3 A5 | G5:6 E5:6 .:4 |"
        "G5:3 F5:3 Eb5 D5:4 Bb4:4 | F5:3 D5:3 C5 A4:6 . | Eb5:3 D5:3 C5 G5:4 Eb5:4 | D5:4 F#5:4 A5:4 .:4"
    )
    hook = (
        "Bb5:6 G5 Bb5 C6 D6:4 | C6:6 A5 F5:8 | A5:6 F5 A5 Bb5 C6:4 | Bb5:6 G5 D5:8 |"
        "Eb5 G5 Bb5:4 Eb5 G5 C6:4 | A5:3 G5:3 F5 Eb5:4 C5:4 | D5 F5 A5:4 Bb5:4 D6:4 | C6:3 A5:3 F#5 D5:4 .:4"
    )
    floor = drums(kick="x...", snare="....x...", hat="oo..", open="..x.")
    octaves, scratch = bass_line(BASS, "1-8.1-881-8.1-8<"), comp(GUITAR, "x.oox.o.oxo.x.oo")
    run = during(-1, None, comp(VIOLINS, "........01234567"))
    groove = together(floor, crash, octaves, scratch)
    lift = together(groove, drums(clap="....x..."), comp(KEYS, "x--x--x---x-x---"), melody(VIOLINS, hook))
    hands = drums(kick="x...", conga="x.oxx.o.x.oxx.xo", bell="..x...x..x..x.x.", shaker="xoox")
    licks = "..xxx-x-x--x--x-..xxx-x-x--x--x-xxxxxxx-x-xxx-x-x-----x-x-----.."
    sections = [
        Section("Gm7 C9 Gm7 D7", floor, scratch, during(2, None, octaves), run),
        Section(verse, groove, comp(KEYS, "x-----.........."), melody(TRUMPET, tune), run),
        Section(chorus, lift),
        Section("Gm7 Gm7 Gm7 D7", hands, bass_line(BASS, "1--1..7-8-..5-7."), fill(clap="........x.x.xxxx")),
        Section(verse, groove, hands, comp(STRINGS, "x---------------"), solo(FLUTE, "G Bb C D F", licks), run),
        Section(chorus, hands, comp(STABS, "......x..x......"), melody(VIBES, hook), during(4, None, octaves), run),
        Section(chorus, lift, harmony(TRUMPET, hook), drums(bell="x..."), key=1),
        Section("Gm7", last_chord(BASS, STRINGS, STABS), key=1),
    ]
    return Song(122.0, sections)


def _bossa() -> Song:
    verse, bridge = "Dmaj7 Dmaj7 Bm7 Bm7 Em7 A7 F#m7 B7", "Gmaj7 Gm F#m7 B7 Em7 A7 Dmaj7 A7"
    tune = (
        "F#5:6 E5 F#5:4 A5:4 | C#5:10 . D5 E5 | F#5:6 D5 B4:4 D5:4 | A4:12 .:4 |"
        "G5:6 F#5 E5:4 B4:4 | C#5:4 E5 G5:6 E5:4 | A5:6 F#5 E5:4 C#5:4 | D#5:10 .:6"
    )
    answer = (
        "B5:4 A5 F#5:6 D5:4 | Bb5:4 A5 G5:6 D5:4 | A5:4 F#5 E5:6 C#5:4 | D#5 F#5 A5 B5:6 .:4 |"
        "G5:3 G5:3 F#5 E5:4 D5:4 | C#5:3 E5:3 G5 A5:4 G5:4 | F#5:6 E5 D5:8 | .:8 E5 C#5 A4:4"
    )
    clave = drums(0.7, kick="x.....o.", rim="x.....x.....x.......x.....x.....", shaker="x.o.")
    strum = comp(Voice(piano, 0.07, 0.6, double=0.3), "x---x-----x---o-..x---x-----x---")
    sway = together(clave, strum, bass_line(BASS, "1-----1-5-----5-"))
    carnival = drums(floor="o...x...", bell="x.x..x.x.x..x.x.", bongo="x.xo.xo.", shaker="xoox", hat="..x.")
    samba = together(sway, carnival, crash)
    licks = "..x-x-x-x---x-x-..x-x-x-x---x-x-x-x-x-x-x-x-x-x-x---x-x-------.."
    sections = [
        Section("Dmaj7 Bm7 Em7 A7", strum, during(2, None, clave)),
        Section(verse, sway, melody(FLUTE, tune)),
        Section(bridge, sway, comp(STRINGS, "x---------------"), melody(FLUTE, answer), harmony(VIBES, answer)),
        Section(verse, sway, drums(ride="x...o.o."), solo(VIBES, "D E F# A B", licks), key=3),
        Section("A7 A7 A7 A7", carnival, during(2, None, comp(STABS, "x-.x-.x-..x-x-..")), to=1.2),
        Section(verse, samba, melody(TRUMPET, tune), harmony(TROMBONE, tune), pace=1.2),
        Section(
            bridge, samba, comp(KEYS, "x-----x---------"), melody(TRUMPET, answer), melody(FLUTE, answer), pace=1.2
        ),
        Section("Dmaj7", last_chord(BASS, KEYS, STABS)),
    ]
    return Song(126.0, sections, room=1.4)


def theme() -> Song:
    """For the menus: the funk's chorus, slowly, and then as a duet."""
    band = together(
        drums(0.7, kick="x......o..x.....", snare="....o.......o...", hat="x.o."),
        *(bass_line(BASS, "1-----.1--5---8-"), comp(KEYS, "x-----o---------")),
    )
    tune = melody(Voice(electric_piano, 0.22, 0.2, echo=0.25), FUNK_HOOK)
    duet = melody(FLUTE, FUNK_HOOK), harmony(VIBES, FUNK_HOOK), comp(STRINGS, "x---------------")
    return Song(84.0, [Section(FUNK_CHORUS, band, tune), Section(FUNK_CHORUS, band, *duet)], swing=0.2, room=1.6)


STATION: Final = Station(
    name={"S OW L": "x-----..........", "EH F": "......x--.......", "EH M": ".........x------"},
    presenter=Speaker(84.0, 0.94, 0.9),
    tempo=104.0,
    chords="Cmaj7 Am7 Em9",
    band=together(crash, comp(KEYS, "x---------------"), bass_line(BASS, "1-----..5-..8-..")),
    programme={
        # Smooth, like a filed-off number.
        "S M 'UW DH / L AY K AH F 'AY L D AO F N 'AH M B ER": _funk(),
        # This one is for whoever has my car.
        "DH 'IH S W AH N IH Z F AO R HH UW 'EH V ER HH AE Z M AY K 'AA R": _ballad(),
        # Traffic news. It is mostly you.
        "T R 'AE F IH K N UW Z / IH T IH Z M OW S T L IY Y 'UW": _disco(),
        # Relax. It is probably not your siren.
        "R IH L 'AE K S / IH T IH Z P R 'AA B AH B L IY N AA T Y 'AO R S AY R AH N": _bossa(),
    },
)
