"""What an open car plays to the street: one bar, over and over."""

from typing import Final

import numpy as np

from gta.freeport.sound.music.instruments import bass, organ
from gta.freeport.sound.music.parts import bass_line, comp, drums
from gta.freeport.sound.music.song import Section, Song, Voice
from gta.freeport.sound.music.studio import record_loop
from gta.freeport.sound.synth import Wave

# A chord, and the kick's, the bass's and the organ's patterns.
GROOVES: Final = (
    ("Em7", "x..o..x.", "1-.1..8.1.5-.78.", "....x-......x..."),
    ("Dm", "x...", "..1-..1-..1-..18", "0.2.3.2.0.2.4.3."),
    ("Am", "x.....o.", "1-1-5-5-8-8-5-5-", "....x.x.....x..."),
    ("G7", "x.......", "1--.3-5-..8-5-..", "..x...x...x...x."),
    ("C", "x...", "1-..5-..1-..5-..", "4.3.2.3.4.4.4-.."),
)


def jingle(number: int) -> Wave:
    chord, kick, line, stabs = GROOVES[number]
    band = drums(kick=kick, tom="....o..."), bass_line(Voice(bass, 0.4), line), comp(Voice(organ, 0.1), stabs)
    mono: Wave = record_loop(Song(160.0, [Section(chord, *band)], room=0.3, wet=0.1), 0.25).mean(0, np.float64)
    return mono
