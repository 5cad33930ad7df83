"""Lays out Pyodide and the wheels for a browser: `runtime.py page|stock NPM_PYODIDE WHEELS OUT`."""

import hashlib
import importlib.metadata
import io
import json
import re
import runpy
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import deflate
from bundling import bundled, dataclass_methods, with_finder
from libraries import split_libraries
from packaging.utils import parse_wheel_filename
from page_imports import Methods
from pyodide_lock import PackageSpec, PyodideLockSpec
from trimming import Files, trimmed

SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"]
INTERPRETER = "pyodide.asm.wasm"
STANDARD_LIBRARY = "python_stdlib.zip"
LOCK = "pyodide-lock.json"
MAKERS = [Path(__file__).with_name(name) for name in ("runtime.py", "bundling.py")]
TIGHTEST = 12
MODDING_LIBRARIES = ("pypng", "pytiled_parser", "attrs", "typing_extensions")


def members(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as source:
        return {name: source.read(name) for name in sorted(source.namelist()) if not name.endswith("/")}


def stored_zip(name: str, files: Files, methods: Methods) -> bytes:
    """Files compress better together than one by one."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path, data in bundled(name, files, methods).items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return stream.getvalue()


def digest(contents: Iterable[bytes]) -> str:
    """Names a file after everything it is made from, so that a browser may keep it for ever."""
    return hashlib.sha256(b"".join([*map(Path.read_bytes, MAKERS), *contents])).hexdigest()[:12]


def pack(stem: Path, files: Files, join: Callable[[], bytes]) -> Path:
    """With gzip, since a static host may not compress these. Under a name of `.gz`, some hosts would undo that."""
    path = stem.with_name(f"{stem.name}-{digest(name.encode() + data for name, data in files.items())}.pack")
    if not path.exists():
        stem.write_bytes(deflate.gzip_compress(join(), TIGHTEST))
        stem.rename(path)
    return path


def installed(name: str, wanted: str = r"(?!.*\.pyc$)") -> Files:
    """A package's files, as the virtual environment has them."""
    files = importlib.metadata.files(name) or []
    return {str(path): path.read_binary() for path in files if re.match(wanted, str(path))}


def licences(files: Files) -> str:
    texts = (data for name, data in files.items() if re.search(r"\.dist-info/.*(LICENSE|COPYING)", name))
    return b"\n\n".join(texts).decode()


def empty_lock(pyodide: Path) -> PyodideLockSpec:
    """npm's lock file lists wheels that npm's package lacks."""
    lock = PyodideLockSpec.from_json(pyodide / LOCK)
    lock.packages = {}
    return lock


def with_rules_named(files: Files) -> Files:
    """The name is a digest of source that the page does not get."""
    rules = runpy.run_path(str(Path(__file__).parents[2] / "gta/replays/rules.py"))
    return files | {rules["STAMP"]: rules["name_of"](files).encode()}


def write_page_runtime(pyodide: Path, wheels: Path, out: Path) -> None:
    """`OUT/runtime` goes on the site as it is. `OUT/index.json` tells the shell's build what is in it."""
    folder = out / "runtime"
    scripts = folder / f"pyodide-{digest((pyodide / name).read_bytes() for name in SCRIPTS)}"
    scripts.mkdir(parents=True, exist_ok=True)
    for name in SCRIPTS:
        shutil.copy(pyodide / name, scripts)
    packages = {
        "python": with_finder(members(pyodide / STANDARD_LIBRARY)),
        "numpy": members(next(wheels.glob("numpy-*.whl"))),
        "gta": with_rules_named(members(next(wheels.glob("gta-*.whl")))),
        "pefile": installed("pefile"),
        "pycdlib": installed("pycdlib"),
        "modding": {path: data for name in MODDING_LIBRARIES for path, data in installed(name).items()},
    }
    paths: dict[str, Path] = {}
    modules = {"wasm": (pyodide / INTERPRETER).read_bytes()}
    for name, files in trimmed(packages).items():
        kept, libraries = split_libraries(files)
        methods = dataclass_methods() if name == "gta" else {}
        sources = kept | dict.fromkeys(methods, b"")
        paths[name] = pack(folder / name, sources, partial(stored_zip, name, kept, methods))
        modules |= libraries
    paths |= {name: pack(folder / name, {name: wasm}, partial(bytes, wasm)) for name, wasm in modules.items()}
    for stale in set(folder.iterdir()) - {scripts, *paths.values()}:
        shutil.rmtree(stale) if stale.is_dir() else stale.unlink()
    index = {
        "files": {
            name: {"path": path.relative_to(out).as_posix(), "size": path.stat().st_size}
            for name, path in paths.items()
        },
        "scripts": scripts.relative_to(out).as_posix(),
        "lock": json.dumps(empty_lock(pyodide).to_dict()),
        "licences": {
            "CPython": Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(),
            "mypy": licences(installed("mypy", r".*\.dist-info/licenses/LICENSE$")),
            **{name: licences(packages[name]) for name in ("numpy", "pefile", "pycdlib")},
            **{name: licences(installed(name)) for name in MODDING_LIBRARIES},
        },
    }
    (out / "index.json").write_text(json.dumps(index))


def write_stock_runtime(pyodide: Path, wheels: Path, out: Path) -> None:
    """Pyodide as it comes, for pytest-pyodide and as the baseline of starting. Its lock file lists our wheels."""
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(wheels, out, ignore=shutil.ignore_patterns(".*"))
    for name in [*SCRIPTS, INTERPRETER, "pyodide.js", STANDARD_LIBRARY]:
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
    {"page": write_page_runtime, "stock": write_stock_runtime}[sys.argv[1]](*map(Path, sys.argv[2:]))
