"""The game's sound: the player's engine and tyres, and the frame's events."""

from array import array
from typing import Final

from gta.formats.bank import Sound, bank_name, read_bank, samples_name
from gta.platform import GameFiles, Streams
from gta.sim.city.city import City
from gta.sim.events import Event, Happening
from gta.sim.game import Game
from gta.sim.geometry import approach, clamp
from gta_ext.mixer import Mixer

FRAMES_PER_TICK: Final = 315
MASTER: Final = 108
CENTRE: Final = 64
EARSHOT: Final = 1024.0

ENGINE_VOICE: Final = 0
SKID_VOICE: Final = 1
FIRST_SHOT_VOICE: Final = 2
SHOT_VOICES: Final = 3

FIRST_ENGINE: Final = 45
SKID: Final = 65
SHOTS: Final = {
    Happening.DOOR_OPENED: 0,
    Happening.DOOR_CLOSED: 1,
    Happening.ENGINE_STARTED: 5,
    Happening.HIT_WALL: 6,
    Happening.HIT_CAR: 7,
    Happening.LANDED: 6,
    Happening.SPLASH: 18,
    Happening.FOOTSTEP: 19,
    Happening.SCREAM: 21,
}


class Speakers:
    """`samples` holds one tick of 16-bit stereo. A copy that lacks the city's bank is silent."""

    def __init__(self, city: City, files: GameFiles, streams: Streams, eight_bit: bool) -> None:
        name = bank_name(city.style_number)
        present = name in files and samples_name(name) in files
        self.bank: list[Sound] = read_bank(name, files[name], files[samples_name(name)]) if present else []
        self.samples = array("h", bytes(FRAMES_PER_TICK * 4))
        self.eight_bit = eight_bit
        self.mixer = Mixer()
        self.engine_pitch = 1.0
        self.shots = 0

    def hear(self, game: Game) -> None:
        """Once for each game frame."""
        car = game.driven_car()
        if car is not None and car.engine_on:
            self.engine_pitch = approach(self.engine_pitch, 1.0 + abs(car.speed()) / 24.0, 0.05)
            self._loop(ENGINE_VOICE, FIRST_ENGINE + game.info(car).engine, self.engine_pitch)
        else:
            self.mixer.stop(ENGINE_VOICE)
        if car is not None and car.skidding:
            self._loop(SKID_VOICE, SKID, 1.0)
        else:
            self.mixer.stop(SKID_VOICE)
        for event in game.events:
            self._shot(game, event)

    def mix(self) -> None:
        """Once for each tick."""
        self.mixer.mix(self.samples, MASTER, self.eight_bit)

    def _loop(self, voice: int, number: int, pitch: float) -> None:
        if number < len(self.bank):
            sound = self.bank[number]
            if not self.mixer.playing(voice):
                self.mixer.play(voice, sound.data, sound.bits, sound.channels, True)
            self.mixer.adjust(voice, int(sound.rate * min(pitch, 2.5)), 64, CENTRE)

    def _shot(self, game: Game, event: Event) -> None:
        number, ped = SHOTS.get(event.kind, len(self.bank)), game.player_ped()
        volume = (EARSHOT - abs(event.x - ped.x) - abs(event.y - ped.y)) / 8.0
        if number < len(self.bank) and volume > 0.0:
            sound, voice = self.bank[number], FIRST_SHOT_VOICE + self.shots % SHOT_VOICES
            self.shots += 1
            self.mixer.play(voice, sound.data, sound.bits, sound.channels, False)
            pan = clamp(CENTRE + (event.x - ped.x) / 16.0, 0.0, 127.0)
            self.mixer.adjust(voice, sound.rate, min(int(volume), 127), int(pan))
