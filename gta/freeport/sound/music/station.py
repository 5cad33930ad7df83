"""A radio station: its songs, each led in by its sung name and a word from its presenter."""

from dataclasses import dataclass

import numpy as np

from gta.freeport.sound.music.instruments import singer
from gta.freeport.sound.music.notation import Note
from gta.freeport.sound.music.parts import comp, during
from gta.freeport.sound.music.song import Part, Section, Song, Voice
from gta.freeport.sound.music.studio import LOUDNESS, Tape, record
from gta.freeport.sound.speech import Speaker, say
from gta.freeport.sound.synth import driven


@dataclass
class Station:
    """In an ident, the `band` plays the `chords`. `name` has the pattern that each syllable is sung to.

    `programme` has each song, by the words that lead it in. They are spelt as for `say`, and `/` is a pause.
    """

    name: dict[str, str]
    presenter: Speaker
    tempo: float
    chords: str
    band: Part
    programme: dict[str, Song]

    def _announcement(self, words: str) -> Part:
        sentences = np.concatenate([say(f"{sentence} _ _ _", self.presenter) for sentence in words.split("/")])
        return lambda _: [(Voice(lambda *_: driven(sentences, 1.8), 0.6, room=0.2), [Note(0, 1, 0)])]

    def broadcast(self) -> Tape:
        """Each ident is a semitone above the last."""
        choir = [comp(Voice(singer(each), 0.2, -0.6, double=0.8), at) for each, at in self.name.items()]
        tapes = []
        for key, (words, song) in enumerate(self.programme.items()):
            voices = during(0, 1, *choir), during(1, 2, self._announcement(words))
            ident = Song(self.tempo, [Section(self.chords, self.band, *voices, key=key)])
            tapes += [record(ident, 0.8 * LOUDNESS), record(song)]
        return np.concatenate(tapes, axis=1)
