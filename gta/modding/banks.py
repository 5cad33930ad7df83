"""Sound banks, as a WAV for each sound."""

import wave
from io import BytesIO

import numpy as np

from gta.formats.bank import (
    MAX_RATE,
    MAX_SOUNDS,
    MENU_BANK,
    MENU_STEREO_SOUNDS,
    Sound,
    read_bank,
    samples_name,
    write_bank,
)
from gta.modding.layouts import Exported, companion, exported_stems, layout_file, nothing_to_change, read_layout
from gta.modding.records import between, list_of
from gta.modding.sources import Source, Sources
from gta.platform import GameFiles
from gta_importer.limits import MAX_DATA_FILE, MB

SOUND_NAME = r"(.+)-(\d{1,9})\.WAV"
GAME_BANK = r"(LEVEL\d{3}|VOCALCOM|MISBRIEF)-\d{1,9}\.WAV"
NEW_SOUND_RATE = 22_050
FRAMES_AT_ONCE = 1 << 16
# A program that writes to a pipe declares at least this.
UNKNOWN_LENGTH = 0x7FFF_0000
NO_SAMPLES = b"data\0\0\0\0"


def write_wav(sound: Sound) -> bytes:
    stream = BytesIO()
    with wave.open(stream, "wb") as writer:
        writer.setnchannels(sound.channels)
        writer.setsampwidth(sound.bits // 8)
        writer.setframerate(sound.rate)
        writer.writeframes(sound.data)
    return stream.getvalue()


def export_bank(stem: str, sounds: list[Sound]) -> Exported:
    """An unused slot may have no rate, and then has no WAV."""
    yield from ((f"{stem}-{at:03}.wav", write_wav(sound)) for at, sound in enumerate(sounds) if sound.rate)
    yield layout_file(stem, "SDT", rates=[sound.rate for sound in sounds])


def pack_banks(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    banks: dict[str, dict[int, Source]] = {stem: {} for stem in exported_stems(sources, "SDT")}
    for found in sources.matching(SOUND_NAME):
        if found[1] in banks or _has_bank(beneath, f"{found[1]}.SDT"):
            source = sources[found[0]]
            if (other := banks.setdefault(found[1], {}).setdefault(int(found[2]), source)) is not source:
                raise source.error(f"it is the same sound as {other.path}. Remove one of them")
    for found in sources.matching(GAME_BANK):
        if found[1] not in banks:
            raise nothing_to_change(sources[found[0]], f"{found[1]}.SDT")
    packed = {}
    for stem, wavs in sorted(banks.items()):
        name = f"{stem}.SDT"
        packed[name], packed[samples_name(name)] = write_bank(_packed(name, wavs, sources, beneath))
    return packed


def _has_bank(files: GameFiles, name: str) -> bool:
    return name in files and samples_name(name) in files


def _packed(name: str, wavs: dict[int, Source], sources: Sources, beneath: GameFiles) -> list[Sound]:
    sounds = read_bank(name, beneath[name], beneath[samples_name(name)]) if _has_bank(beneath, name) else []
    if layout := read_layout(sources, name, ["rates"]):
        rates = list_of(between(0, MAX_RATE), MAX_SOUNDS)(layout["rates"])
        for number, rate in enumerate(rates):
            if rate and number not in wavs and number >= len(sounds):
                companion(sources, f"{name.removesuffix('.SDT')}-{number:03}.WAV", layout)
        sounds = [sounds[at] if rate and at not in wavs else Sound(b"", rate) for at, rate in enumerate(rates)]
    room = MAX_DATA_FILE - sum(len(sound.data) for number, sound in enumerate(sounds) if number not in wavs)
    for number, source in sorted(wavs.items()):
        if number > len(sounds) or number >= MAX_SOUNDS:
            raise source.error(f"{name} has {len(sounds)} sounds, numbered from 0. A new one takes the next number")
        rate = sounds[number].rate if number < len(sounds) else 0
        bits, channels = (16, 1 + (number < MENU_STEREO_SOUNDS)) if name == MENU_BANK else (8, 1)
        sound = _converted(source, Sound(b"", rate or NEW_SOUND_RATE, bits, channels), room)
        sounds[number : number + 1] = [sound]
        room -= len(sound.data)
    return sounds


def _with_length(wav: bytes) -> bytes:
    """The decoder finds no samples in a WAV that was written to a pipe, until it says how many it has."""
    head, found, samples = wav.partition(b"data\xff\xff\xff\xff")
    return head + b"data" + len(samples).to_bytes(4, "little") + samples if found and wav[4:8] == found[4:] else wav


def _converted(source: Source, like: Sound, room: int) -> Sound:
    """To the rate of the sound that it replaces too, since the game sets an engine's pitch as a rate."""
    # The page fetches the decoder when it is first imported.
    from gta_ext.audio import Decoder

    if not source.data.startswith((b"RIFF", b"RF64")):
        raise source.error("it is not a WAV. Save it as one")
    if len(source.data) < int.from_bytes(source.data[4:8], "little") < UNKNOWN_LENGTH:
        raise source.error("the WAV is cut short")
    if source.data.endswith(NO_SAMPLES):
        return like
    data = bytearray()
    frames = 0
    try:
        decoder = Decoder(BytesIO(_with_length(source.data)), like.rate)
    except ValueError as error:
        raise source.error("the WAV is damaged, or is compressed in a way that cannot be read") from error
    while run := decoder.read(FRAMES_AT_ONCE):
        stereo = np.frombuffer(run, "<i2").reshape(-1, 2)
        samples = stereo if like.channels == 2 else stereo.sum(axis=1, dtype=np.int32) >> 1
        narrow = (np.minimum(samples.astype(np.int32) + 0x80, 0x7FFF) >> 8) + 0x80
        data += (samples.astype("<i2") if like.bits == 16 else narrow.astype(np.uint8)).tobytes()
        frames += len(stereo)
        if len(data) > room:
            raise source.error(f"with it, the bank is larger than the limit of {MAX_DATA_FILE // MB} MB")
    if not frames:
        raise source.error("the WAV is damaged")
    return Sound(bytes(data), like.rate, like.bits, like.channels)
