"""A later build of the site, in which the Python package, the page and every worker are other files."""

import gzip
import io
import json
import marshal
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

from gta.replays.rules import STAMP

ROOT = Path(__file__).parents[2]
TITLE, VERSION = "Second edition", "99.0"


def _repacked(pack):
    source = (ROOT / "gta/__init__.py").read_text() + f"VERSION = {VERSION!r}\n"
    stream = io.BytesIO()
    with ZipFile(io.BytesIO(gzip.decompress(pack))) as old, ZipFile(stream, "w") as new:
        modules, methods = marshal.loads(old.read("gta.bundle"))
        modules["gta"] = "gta/__init__.py", marshal.dumps(compile(source, "gta", "exec"))
        changes = {"gta.bundle": marshal.dumps((modules, methods)), STAMP: b"later"}
        assert set(changes) <= set(old.namelist())
        for name in old.namelist():
            new.writestr(name, changes.get(name) or old.read(name))
    return gzip.compress(stream.getvalue(), 1)


def _replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def build_second_edition(folder):
    """By the project's own configuration, from changed source. Gives the site."""
    for part in ("web", "site", "build/runtime", "build/freeport"):
        shutil.copytree(ROOT / part, folder / part)
    for name in ("vite.config.ts", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    (folder / ".venv").mkdir()
    for part in ("node_modules", "gta", "importer", ".venv/bin", ".venv/lib", ".venv/pyvenv.cfg"):
        (folder / part).symlink_to(ROOT / part)
    _replace(folder / "site/index.html", "<title>", f"<title>{TITLE}: ")
    _replace(folder / "web/storage/database.ts", "has no room left", "has no more room")

    runtime = folder / "build/runtime"
    index = json.loads((runtime / "index.json").read_text())
    old, new = runtime / index["files"]["gta"]["path"], "runtime/gta-second.pack"
    index["files"]["gta"] = {"path": new, "size": (runtime / new).write_bytes(_repacked(old.read_bytes()))}
    old.unlink()
    (runtime / "index.json").write_text(json.dumps(index))
    subprocess.run([ROOT / "node_modules/.bin/vite", "build", "--logLevel", "error"], cwd=folder, check=True)
    return folder / ".venv/share/gta/site"
