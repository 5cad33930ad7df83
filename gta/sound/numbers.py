"""Where each sound lies in a city's bank. A tuple holds variants of one sound."""

from typing import Final

DOOR_OPENING: Final = 0
DOOR_CLOSING: Final = 1
TOOK_WEAPON: Final = 2
TOOK_ITEM: Final = 3
TOOK_EQUIPMENT: Final = 4
STARTER: Final = 5
THUD: Final = 6
CRUNCH: Final = 7
SMASH: Final = 8
CLANG: Final = 9
EXPLOSION: Final = 10
KNOCK: Final = 12
BREAKING: Final = (11, 13)
PUNCHES: Final = (15, 16)
SQUASH: Final = 17
SPLASH: Final = 18
FOOTSTEPS: Final = (19, 20)
SCREAMS: Final = (21, 22, 23)
AGONY: Final = 24
SHOCK: Final = 27
TELEPHONE: Final = 28
TUNING: Final = (29, 30, 31, 32)
PISTOL: Final = 33
MACHINE_GUN: Final = 34
FLAME: Final = 35
ROCKET: Final = 36
CLICK: Final = 37
SHUTTER: Final = 38
BLAST: Final = 39
HISS: Final = 41
SPRAY: Final = 42
RICOCHET: Final = 43
FIRST_ENGINE: Final = 45
TRUCK_ENGINE: Final = 51
RATTLE: Final = 53
TRAIN: Final = 55
FIRST_HORN: Final = 58
SKID: Final = 65
YELP: Final = 66
WAIL: Final = 67
CRANE: Final = 68
REVERSING: Final = 69
ALARM: Final = 70
STATIC: Final = 74
FIRE: Final = 75
RUDE_NOISES: Final = (76, 77)
# What a convertible plays to the street, by its kind of radio.
JINGLES: Final = {0: 126, 1: 127, 3: 128, 4: 129, 5: 130}

# These are in the bank of speech.
SPEECH_BANK: Final = "VOCALCOM.SDT"
COMPLAINTS: Final = tuple(range(30, 51))
ALARMED_CRIES: Final = tuple(range(52, 61))
