"""Lays out Pyodide and the wheels for a browser: `runtime.py page|tests NPM_PYODIDE WHEELS OUT`."""

import hashlib
import importlib.metadata
import importlib.util
import json
import marshal
import re
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from packaging.utils import parse_wheel_filename
from pyodide_lock import PackageSpec, PyodideLockSpec

type Member = tuple[str, bytes]

INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
STANDARD_LIBRARY = "python_stdlib.zip"
LOCK = "pyodide-lock.json"
UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# What no player should have to download.
NEVER_RUN = r".*\.dist-info/|.*\.(pyi|pxd|h|c|a|ini|pc|typed|md|csv|build)$|.*/(tests|LICENSE)\b"
UNUSED = {
    "python": r"(_pyrepl|xml|xmlrpc|multiprocessing|unittest|wsgiref|email|http|html|dbm)/"
    r"|(pdb|bdb|pydoc|doctest|imaplib|smtplib|ftplib|poplib|mailbox|optparse|pickletools)\.py"
    r"|encodings/(?!__init__|aliases|ascii|latin_1|utf_|cp437|cp850|cp1252|idna|.*unicode_escape)",
    "numpy": r"numpy/(random|fft|ma|polynomial|f2py|testing|ctypeslib|_pyinstaller)/"
    r"|numpy/_core/(_\w+_tests|_simd)\.|numpy/linalg/lapack_lite",
    "gta": r"gta/cli/",
    "pefile": r"peutils\.py",
}


def members(archive: Path) -> Iterator[Member]:
    with zipfile.ZipFile(archive) as source:
        yield from ((name, source.read(name)) for name in sorted(source.namelist()) if not name.endswith("/"))


def precompiled(files: Iterable[Member]) -> Iterator[Member]:
    """Bytecode in place of source, which saves over a second at every start. It is the same on every platform."""
    for name, data in files:
        if name.endswith(".py"):
            yield name + "c", UNCHECKED_HASH_PYC + marshal.dumps(compile(data, name, "exec", dont_inherit=True))
        else:
            yield name, data


def write_zip(path: Path, files: Iterable[Member]) -> None:
    partial = path.with_suffix(".partial")
    with zipfile.ZipFile(partial, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    partial.rename(path)


def digest(contents: Iterable[bytes]) -> str:
    """Names a file after everything it is made from, so that a browser may keep it for ever."""
    return hashlib.sha256(b"".join([Path(__file__).read_bytes(), *contents])).hexdigest()[:12]


def pack(name: str, files: Iterable[Member], folder: Path) -> Path:
    kept = [(path, data) for path, data in files if not re.match(f"{NEVER_RUN}|{UNUSED[name]}", path)]
    archive = folder / f"{name}-{digest(path.encode() + data for path, data in kept)}.zip"
    if not archive.exists():
        write_zip(archive, precompiled(kept))
    return archive


def installed(name: str, wanted: str = r"(?!.*\.pyc$)") -> list[Member]:
    """A package's files, as the virtual environment has them."""
    files = importlib.metadata.files(name) or []
    return [(str(path), path.read_binary()) for path in files if re.match(wanted, str(path))]


def licences(files: Iterable[Member]) -> str:
    found = (member for member in files if re.search(r"\.dist-info/.*LICENSE", member[0]))
    return "\n\n".join(data.decode() for _, data in found)


def empty_lock(pyodide: Path) -> PyodideLockSpec:
    """npm's lock file lists wheels that npm's package lacks."""
    lock = PyodideLockSpec.from_json(pyodide / LOCK)
    lock.packages = {}
    return lock


def write_page_runtime(pyodide: Path, wheels: Path, out: Path) -> None:
    """`OUT/runtime` goes on the site as it is. `OUT/index.json` tells the shell's build what is in it."""
    folder = out / "runtime"
    interpreter = folder / f"pyodide-{digest((pyodide / name).read_bytes() for name in INTERPRETER)}"
    interpreter.mkdir(parents=True, exist_ok=True)
    for name in INTERPRETER:
        shutil.copy(pyodide / name, interpreter)
    packages = {
        "python": list(members(pyodide / STANDARD_LIBRARY)),
        "numpy": list(members(next(wheels.glob("numpy-*.whl")))),
        "gta": list(members(next(wheels.glob("gta-*.whl")))),
        "pefile": installed("pefile"),
    }
    paths = {name: pack(name, files, folder) for name, files in packages.items()}
    for stale in set(folder.iterdir()) - {interpreter, *paths.values()}:
        shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
    paths["wasm"] = interpreter / "pyodide.asm.wasm"
    index = {
        "files": {
            name: {"path": path.relative_to(out).as_posix(), "size": path.stat().st_size}
            for name, path in paths.items()
        },
        "lock": json.dumps(empty_lock(pyodide).to_dict()),
        "licences": {
            "CPython": Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(),
            "mypy": licences(installed("mypy", r".*\.dist-info/licenses/LICENSE$")),
            **{name: licences(packages[name]) for name in ("numpy", "pefile")},
        },
    }
    (out / "index.json").write_text(json.dumps(index))


def write_test_runtime(pyodide: Path, wheels: Path, out: Path) -> None:
    """A distribution for pytest-pyodide. Its lock file lists our wheels."""
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(wheels, out, ignore=shutil.ignore_patterns(".*"))
    for name in [*INTERPRETER, "pyodide.js", STANDARD_LIBRARY]:
        shutil.copy(pyodide / name, out)
    lock = empty_lock(pyodide)
    for wheel in out.glob("*.whl"):
        name, version, *_ = parse_wheel_filename(wheel.name)
        checksum = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock.packages[name] = PackageSpec(
            name=name, version=str(version), file_name=wheel.name, install_dir="site", sha256=checksum
        )
    lock.to_json(out / LOCK)


if __name__ == "__main__":
    {"page": write_page_runtime, "tests": write_test_runtime}[sys.argv[1]](*map(Path, sys.argv[2:]))
