"""What is said: by the announcer, by people in the street, and on the police scanner."""

from typing import Final

from gta.freeport.map.places import NAMED_AREAS
from gta.freeport.sound.effects import chime
from gta.freeport.sound.speech import Speaker, say
from gta.freeport.sound.synth import Wave, band, driven, faded, layered, level
from gta.sim.state.criminal_record import Crime
from gta.sim.state.messages import Announcement
from gta.sound import numbers, scanner

ANNOUNCER: Final = Speaker(92.0, 0.96, 0.95)
DISPATCHER: Final = Speaker(135.0, 1.0, 1.1)
PASSERS_BY: Final = (Speaker(115.0), Speaker(215.0, 1.16, 1.1), Speaker(150.0, 1.05, 1.15), Speaker(250.0, 1.2))

# The notes that come first, and the words.
ANNOUNCEMENTS: Final = {
    Announcement.OPENING.value: ((), "W 'EH L K AH M T UH F R 'IY P AO R T"),
    Announcement.MISSION_COMPLETE.value: ((72, 76, 79, 84), "JH 'AA B D 'AH N"),
    Announcement.MISSION_FAILED.value: ((67, 66, 65, 60), "Y UW B L 'UW IH T"),
    Announcement.FRENZY.value: ((), "G OW W 'AY L D"),
    Announcement.FRENZY_PASSED.value: ((72, 79, 84), "W 'AH T AH M 'EH S"),
    Announcement.FRENZY_FAILED.value: ((67, 61), "T 'UW S L 'OW"),
    Announcement.LOST.value: ((67, 64, 60), "B 'AE D L 'AH K"),
    Announcement.CHEER.value: ((), "N 'AY S"),
    Announcement.CHEER.value + 1: ((), "'OW Y 'EH"),
    Announcement.CHEER.value + 2: ((), "W 'AW"),
    Announcement.CHEER.value + 3: ((), "M 'AY M 'AY"),
    Announcement.EXTRA_LIFE.value: ((76, 79, 88), "W 'AH N M 'AO R"),
    Announcement.DOWNFALL.value: ((60, 56, 53), "'OW D 'IY ER"),
    Announcement.RACE.value: ((69, 69, 81), "G 'OW"),
    Announcement.LEADING.value: ((), "IH N F R 'AH N T"),
    Announcement.TRAILING.value: ((), "K 'IY P 'AH P"),
    Announcement.STOLEN.value: ((), "'AO L Y 'AO R Z"),
}
COMPLAINTS: Final = (
    "HH 'EY", "W 'AA CH IH T", "'OY", "R 'UW D", "M 'UW V", "HH 'EY Y 'UW", "'AW", "M AY F 'UH T", "R 'IY L IY",
    "'UH F", "M 'AE N ER Z",
)  # fmt: skip
CRIES: Final = ("HH 'EH L P", "R 'AH N", "'OW N 'OW", "L UH K 'AW T", "W 'OW")

OPENINGS: Final = ("'AO L K 'AA R Z", "HH 'EH D Z 'AH P", "AH N 'AH DH ER")
CODES: Final = {
    Crime.TRAFFIC_OFFENCE: "W 'AH N",
    Crime.HIT_AND_RUN: "T 'UW",
    Crime.CAR_THEFT: "TH R 'IY",
    Crime.SELLING_A_CAR: "F 'AY V",
    Crime.SHOOTING: "S 'IH K S",
    Crime.MURDER: "'EY T",
    Crime.BANK_ROBBERY: "N 'AY N",
}
DISTRICT_NAMES: Final = {
    "Maple Heights": "M 'EY P AH L HH 'AY T S",
    "Founders Park": "F 'AW N D ER Z P 'AA R K",
    "Brickfields": "B R 'IH K F IY L D Z",
    "Lantern Quarter": "L 'AE N T ER N K W 'AO R T ER",
    "Old Town": "'OW L D T AW N",
    "Exchange": "IH K S CH 'EY N JH",
    "Sunset Strand": "S 'AH N S EH T S T R 'AE N D",
    "Ironside": "'AY ER N S AY D",
    "Freeport Docks": "D 'AA K S",
    "Gull Point": "G 'AH L P OY N T",
    "Clock Tower": "K L 'AA K T AW ER",
    "Big Wheel": "B IH G W 'IY L",
    "Gasworks": "G 'AE S W ER K S",
    "Lighthouse": "L 'AY T HH AW S",
    "Golden Herring": "HH 'EH R IH NG",
}
COMPASS: Final = {"n": "N 'AO R TH", "e": "'IY S T", "s": "S 'AW TH", "w": "W 'EH S T", "c": "M 'IH D"}


def announcements() -> dict[int, Wave]:
    lines = {}
    for number, (notes, words) in ANNOUNCEMENTS.items():
        line = driven(say(words, ANNOUNCER, (1.15, 1.1, 0.75)), 2.0)
        lines[number] = (
            layered((0.0, level(chime(0.09, 0.3, *notes), 0.7)), (0.1 * len(notes), line)) if notes else line
        )
    return lines


def street_talk() -> dict[int, Wave]:
    """There are fewer lines than places for them, so each has several. Adjacent copies compress well."""
    lines: dict[int, Wave] = {}
    for places, phrases, tune in (
        (numbers.COMPLAINTS, COMPLAINTS, (1.1, 1.25, 0.8)),
        (numbers.ALARMED_CRIES, CRIES, (1.4, 1.7, 1.2)),
    ):
        said = [say(words, PASSERS_BY[at % len(PASSERS_BY)], tune) for at, words in enumerate(phrases)]
        lines |= {number: said[at * len(said) // len(places)] for at, number in enumerate(places)}
    return lines


def scream(vowels: str, speaker: int, seconds: float) -> Wave:
    return faded(driven(say(vowels, PASSERS_BY[speaker], (2.0, 2.8, 2.6, 2.3, 1.5), seconds), 2.5), 0.01, 0.2)


def scanner_words() -> dict[int, Wave]:
    words = {
        **dict(zip(scanner.OPENINGS, OPENINGS, strict=True)),
        scanner.TEN: "K 'OW D",
        scanner.IN: "IH N",
        **{scanner.CODES[crime]: code for crime, code in CODES.items()},
        **{scanner.COMPASS[way]: word for way, word in COMPASS.items()},
        **{scanner.FIRST_DISTRICT + each.sample - 1: DISTRICT_NAMES[each.name] for each in NAMED_AREAS},
    }
    return {
        number: faded(driven(band(say(word, DISPATCHER, (1.0, 0.92)), 400.0, 2600.0), 2.5))
        for number, word in words.items()
    }
