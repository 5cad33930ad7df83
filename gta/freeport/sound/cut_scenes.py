"""Aunt Dot's speeches, over music."""

from typing import Final

import numpy as np

from gta.formats.tables import CutLayer, CutScene
from gta.freeport.art.posters.aunt_dot import GAPES, MOUTH, MOUTHS_NAME
from gta.freeport.sound.speech import Speaker, say
from gta.freeport.sound.synth import RATE, Wave, faded, layered, level
from gta.i18n import msg
from gta.screens.cut_scene import PACE

DOT: Final = Speaker(178.0, 1.12, 0.95)
# Each line has as long as any other.
SECONDS_A_LINE: Final = 4.5
# The lines, and how they sound. `/` parts their sentences.
SPEECHES: Final = (
    {
        msg("Sit down, dear. Have a biscuit. No, the plain ones."): (
            "S IH T D 'AW N D IY ER / HH AE V AH B 'IH S K IH T / N 'OW DH AH P L 'EY N W AH N Z"
        ),
        msg("You broke the Commodore's toys, and he has noticed."): (
            "Y UW B R 'OW K DH AH K 'AA M AH D AO R Z T 'OY Z / AE N D HH IY HH AE Z N 'OW T IH S T"
        ),
        msg("So now we take the rest. Bring gloves. And a coat."): (
            "S OW N 'AW W IY T EY K DH AH R 'EH S T / B R IH NG G L 'AH V Z / AE N D AH K 'OW T"
        ),
    },
    {
        msg("Look at it, dear. A little town of our very own."): (
            "L 'UH K AE T IH T D IY ER / AH L IH T AH L T 'AW N AH V AW ER V EH R IY 'OW N"
        ),
        msg("The Commodore sends his love. From a small raft."): (
            "DH AH K 'AA M AH D AO R S EH N D Z HH IH Z L 'AH V / F R AH M AH S M AO L R 'AE F T"
        ),
        msg("They say there will be a gale tonight. Such a shame."): (
            "DH EY S 'EY DH EH R W IH L B IY AH G 'EY L T AH N AY T / S 'AH CH AH SH 'EY M"
        ),
        msg("Take the day off. Be in by six. And wear black."): (
            "T EY K DH AH D EY 'AO F / B IY 'IH N B AY S 'IH K S / AE N D W EH R B L 'AE K"
        ),
    },
    {
        msg("Our very own money, dear. Don't touch. It's wet."): (
            "AW ER V EH R IY OW N M 'AH N IY D IY ER / D OW N T T 'AH CH / IH T S W 'EH T"
        ),
        msg("Forty dollars on a wreath, and I wept over gravel."): (
            "F 'AO R T IY D AA L ER Z AA N AH R 'IY TH / AE N D AY W 'EH P T OW V ER G R 'AE V AH L"
        ),
        msg("Now he is coming home with an army. Uninvited."): (
            "N 'AW HH IY IH Z K AH M IH NG HH 'OW M W IH DH AE N 'AA R M IY / AH N IH N V 'AY T IH D"
        ),
        msg("Well, I can bury a man twice. We kept the box."): (
            "W EH L AY K AE N B 'EH R IY AH M AE N T W 'AY S / W IY K EH P T DH AH B 'AA K S"
        ),
        msg("Put the kettle on. And ask who has a tank."): (
            "P UH T DH AH K 'EH T AH L AA N / AE N D 'AE S K HH UW HH AE Z AH T 'AE NG K"
        ),
    },
    {
        msg("So that was the Commodore. This time, I looked."): (
            "S OW DH 'AE T W AA Z DH AH K 'AA M AH D AO R / DH 'IH S T AY M _ AY L 'UH K T"
        ),
        msg("Mr Crake made you an offer. Of course I knew, dear."): (
            "M IH S T ER K R 'EY K M EY D Y UW AE N 'AO F ER / AH V K 'AO R S AY N 'UW D IY ER"
        ),
        msg("Never mind which way you turned. You did indicate."): (
            "N EH V ER M 'AY N D W IH CH W EY Y UW T 'ER N D / Y UW D IH D 'IH N D IH K EY T"
        ),
        msg("I am retiring. Somewhere warm, with no treaties."): (
            "AY AE M R IH T 'AY R IH NG / S AH M W EH R W 'AO R M _ W IH DH N OW T R 'IY T IY Z"
        ),
        msg("The town is yours. Feed the Inspector on Fridays."): (
            "DH AH T AW N IH Z Y 'AO R Z / F 'IY D DH IY IH N S P 'EH K T ER AA N F R 'AY D EY Z"
        ),
        msg("So is the teapot. That, I do want looked after."): (
            "S OW IH Z DH AH T 'IY P AA T / DH 'AE T _ AY D 'UW W AA N T L UH K T 'AE F T ER"
        ),
        msg("Stand up straight. You are somebody's aunt now."): (
            "S T AE N D AH P S T R 'EY T / Y UW AA R S 'AH M B AA D IY Z 'AA N T N AW"
        ),
        msg("Go on, dear. Have a biscuit. Have a chocolate one."): (
            "G OW 'AA N D IY ER / HH AE V AH B 'IH S K IH T / HH AE V AH CH 'AA K L AH T W AH N"
        ),
    },
)


def speech(number: int) -> Wave:
    parts = [(0.0, np.zeros(round(len(SPEECHES[number]) * SECONDS_A_LINE * RATE)))]
    for at, line in enumerate(SPEECHES[number].values()):
        start = 0.4 + at * SECONDS_A_LINE
        for sentence in line.split("/"):
            parts.append((start, say(sentence, DOT)))
            start += len(parts[-1][1]) / RATE + 0.25
    return layered(*parts)


def over_music(voice: Wave, music: Wave) -> Wave:
    return voice + 0.22 * faded(np.resize(music, len(voice)), 0.3, 1.5)


def timeline(number: int, voice: Wave) -> CutScene:
    """The louder she is, the wider her mouth opens."""
    steps, each = len(voice) * PACE // RATE, RATE // PACE
    loudness = level(np.abs(voice[: steps * each]).reshape(steps, each).mean(axis=1), len(GAPES))
    last = len(SPEECHES[number]) - 1
    lines = [f"cut{number}{min(int(step / PACE / SECONDS_A_LINE), last)}" for step in range(steps)]
    return CutScene([CutLayer(MOUTHS_NAME, *MOUTH[:2], [round(float(loud)) for loud in loudness])], lines)
