"""A stand-in for the 2002 re-release, shaped as that one is documented, and made of nothing but synthetic files.

`installed_files` gives the installed game. `write_folder`, `write_cabinets` and `write_installer_zip` write it in
the three forms that players have.
"""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from struct import pack, pack_into
from tempfile import TemporaryDirectory

import numpy as np

from gta.cli import cabinets
from gta.formats.tables import CutLayer, CutScene, Tables

EXECUTABLE = "WINO/Grand Theft Auto.exe"
SPLIT_TRACK = "Music/Track8.wav"
SMALL_TRACKS = [30_000 + 4_004 * number for number in range(10)]
FULL_TRACKS = [
    *(5_000_044, 58_000_044, 33_000_044, 31_000_044, 36_000_044),
    *(29_000_044, 40_000_044, 46_305_044, 17_000_044, 9_000_044),
]

TABLES = Tables(
    credits=["Stand-in Studios", "@Lighting", "", "@Catering"],
    cut_scenes=[
        CutScene(
            [CutLayer(f"CUT{scene}{n}.FON", 40 * n, 30 + scene, [0, 1, 10] * 64) for n in range(1 + scene % 4)],
            [""] * 64 + [f"story{scene}1"] * 64 + [f"story{scene}4"] * 64,
        )
        for scene in range(6)
    ],
    traffic=[[(slot + city) % 3 for slot in range(100)] for city in range(3)],
    stations=[[(station + turn) % 8 + 1 for turn in range(3)] for station in range(9)],
)


@dataclass(frozen=True)
class Track:
    """A WAV file that is made as it is read. Its hiss compresses about as badly as music does."""

    number: int
    size: int

    def __len__(self):
        return self.size

    def __bytes__(self):
        return b"".join(self)

    def __iter__(self):
        body = self.size - 44
        yield pack(
            "<4sI8sIHHIIHH4sI", b"RIFF", body + 36, b"WAVEfmt ", 16, 1, 2, 22050, 88200, 4, 16, b"data", body
        )
        random = np.random.default_rng(self.number)
        for at in range(0, body, 1 << 20):
            size = min(1 << 20, body - at)
            yield random.integers(-6000, 6000, size // 2 + 1, "<i2").tobytes()[:size]


def runs(content):
    return content if isinstance(content, Track) else [content]


def installed_files(game, tracks=SMALL_TRACKS):
    """Path to content, in the installer's order. `game` has the game data by flat name, and `tracks` ten sizes."""
    music = {f"Music/Track{number}.wav": Track(number, size) for number, size in enumerate(tracks, 1)}
    data = {f"GTADATA/{'AUDIO/' * is_audio(name)}{name}": content for name, content in sorted(game.items())}
    unread = {"GTADATA/STYLE001.GRY": bytes(5000), "WINO/mss32.dll": b"not a program" * 99}
    return {
        "Readme.txt": b"Stand-in.\r\n",
        **dict(sorted(music.items())),
        **data,
        **unread,
        EXECUTABLE: executable(),
    }


def is_audio(name):
    return name.endswith((".SDT", ".WAV", ".OGG")) or name.startswith(("LEVEL", "VOCALCOM", "MISBRIEF"))


def write_folder(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("wb") as stream:
            stream.writelines(runs(content))
    return folder


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            with archive.open(name, "w", force_zip64=len(content) > 1 << 30) as stream:
                stream.writelines(runs(content))
    return path


def zip_folder(path, folder, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
        for each in sorted(folder.rglob("*")):
            archive.write(each, each.relative_to(folder))
    return path


def write_installer_zip(path, files):
    with TemporaryDirectory(dir=path.parent) as folder:
        return zip_folder(path, write_cabinets(Path(folder), files))


def write_cabinets(folder, files, split=SPLIT_TRACK, into_chunk=0):
    """The unzipped installer."""
    cabinets.write_cabinets(folder, {path: runs(content) for path, content in files.items()}, split, into_chunk)
    return write_folder(folder, {"SETUP.EXE": b"not a program", "_sys1.cab": b"ISc(", "_user1.cab": b"ISc("})


EXECUTABLE_SIZE = 774_144
EXECUTABLE_CRC = 0xA5CA070E
IMAGE_BASE, SECTION_ADDRESS, SECTION_OFFSET = 0x400000, 0x4A7000, 0x2000


def executable(patches=None, crc=EXECUTABLE_CRC):
    """A PE file with no code, which holds `TABLES` at the documented addresses and has the re-release's checksum.

    `patches` maps addresses to bytes that are written last.
    """
    image = bytearray(EXECUTABLE_SIZE)
    pack_into("<2s58xI4sHH12xHH", image, 0, b"MZ", 0x40, b"PE\0\0", 0x14C, 1, 0xE0, 0x102)
    pack_into("<H26xIII16xII28xI", image, 0x58, 0x10B, IMAGE_BASE, 0x1000, 0x1000, 0x1A7000, 0x1000, 16)
    section = (0x100000, SECTION_ADDRESS - IMAGE_BASE, EXECUTABLE_SIZE - SECTION_OFFSET, SECTION_OFFSET)
    pack_into("<8s4I12xI", image, 0x138, b".data", *section, 0xC0000040)
    strings = bytearray()

    def put(address, layout, *values):
        pack_into(layout, image, address - SECTION_ADDRESS + SECTION_OFFSET, *values)

    def put_text(pointer, text):
        # A compiler leaves the empty string in the part of the section that the file does not fill.
        put(pointer, "<I", 0x4B0000 + len(strings) if text else 0x590000)
        strings.extend(text.encode() + b"\0")

    for number, line in enumerate(TABLES.credits):
        put_text(0x4AF130 + 4 * number, line)
    for chapter, scene in enumerate(TABLES.cut_scenes):
        put(0x4A73DC + 4 * chapter, "<I", len(scene.layers))
        for number, layer in enumerate(scene.layers):
            put(0x4A73F8 + 193 * (5 * chapter + number), "192B", *[48 + glyph for glyph in layer.glyphs])
            put(0x4A8A98 + 8 * (4 * chapter + number), "<II", layer.x, layer.y)
            put_text(0x4AF540 + 4 * (4 * chapter + number), layer.font.removesuffix(".FON").lower())
        put(0x4A73F8 + 193 * (5 * chapter + 4), "192s", "".join(key[-1:] or "0" for key in scene.lines).encode())
        for line in range(1, 5):
            put_text(0x4AF5FC + 4 * (4 * chapter + line), f"story{chapter}{line}")
    put(0x4AC108, "<300H", *[model for row in TABLES.traffic for model in row])
    put(0x4AB270, "<27I", *[track - 1 for row in TABLES.stations for track in row])
    for address, data in {0x4B0000: bytes(strings), **(patches or {})}.items():
        put(address, f"{len(data)}s", data)
    return with_checksum(bytes(image[:-4]), crc)


def with_checksum(data, crc):
    """Appends the four bytes that give this CRC-32, by running the checksum backwards from it."""
    state = crc ^ 0xFFFFFFFF
    for _ in range(32):
        state = ((state ^ 0xEDB88320) << 1 | 1) if state >> 31 else state << 1
    return data + pack("<I", state ^ zlib.crc32(data) ^ 0xFFFFFFFF)
