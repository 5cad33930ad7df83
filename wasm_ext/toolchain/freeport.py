"""Generates Freeport for the site: `freeport.py OUT`. `OUT/index.json` tells the shell's build what is there."""

import hashlib
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Final

from gta.freeport import generate

TRACK: Final = re.compile(r"TRACK\d+\.\w+")
CUT_SCENE: Final = re.compile(r"CUT\d\.RAW|\d\.WAV")


def write(out: Path) -> None:
    """The music and the cut scenes lie beside `GTADATA.zip`, so that play need not wait for them."""
    files = dict(sorted(generate().items()))
    digest = hashlib.sha256(b"".join(name.encode() + data for name, data in files.items())).hexdigest()[:12]
    folder = Path("runtime", f"freeport-{digest}")
    shutil.rmtree(out, ignore_errors=True)
    (out / folder).mkdir(parents=True)
    tracks = {name: len(data) for name, data in files.items() if TRACK.fullmatch(name)}
    cut_scenes = list(filter(CUT_SCENE.fullmatch, files))
    for name, data in files.items():
        if name in tracks:
            (out / folder / name).write_bytes(data)
        else:
            zipped = "CUTSCENES.zip" if name in cut_scenes else "GTADATA.zip"
            with zipfile.ZipFile(out / folder / zipped, "a") as archive:
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    size = (out / folder / "GTADATA.zip").stat().st_size
    index = {"folder": folder.as_posix(), "size": size, "tracks": tracks, "cutScenes": cut_scenes}
    (out / "index.json").write_text(json.dumps(index))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
