"""Lays out what `pyodide build` expects of a cross-build environment, from registry packages alone.

Usage: cross_environment.py PYODIDE_NPM_FOLDER OUT
The layout is that of the pinned pyodide-build.
"""

import json
import re
import runpy
import shlex
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

import ziglang

CONFIG_MODULE = "_sysconfigdata__emscripten_wasm32-emscripten"
CONFIG_MACRO = re.compile(r"^(?:#\s*define|/\* #\s*undef) (\w+)", re.MULTILINE)
ZIG = Path(ziglang.__file__).parent


def write_python_headers(pyodide: Path, include: Path, config_folder: Path) -> None:
    """Only pyconfig.h differs between platforms, and Pyodide's standard library records its values."""
    shutil.copytree(sysconfig.get_path("include"), include)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        values = runpy.run_path(library.extract(f"{CONFIG_MODULE}.py", config_folder))["build_time_vars"]
    header = include / "pyconfig.h"
    macros = sorted(set(CONFIG_MACRO.findall(header.read_text())))
    lines = [f"#define {macro} {values[macro]}\n" for macro in macros if values.get(macro)]
    header.write_text("".join(["#pragma once\n#define _GNU_SOURCE 1\n", *lines]))


def write_c_headers(sysroot: Path) -> None:
    """Emscripten's C library is musl, and musl's 32-bit RISC-V types have the same sizes.

    Error numbers, `struct stat` and `jmp_buf` differ, so our C makes no system call.
    """
    shutil.copytree(ZIG / "lib/libc/include/riscv32-linux-musl", sysroot)
    types = sysroot / "bits/alltypes.h"
    types.write_text(types.read_text().replace("#define _Addr int", "#define _Addr long"))


def write_compiler(path: Path, sysroot: Path) -> None:
    command = [sys.executable, "-IS", Path(__file__).resolve().with_name("emcc.py"), ZIG, sysroot]
    path.parent.mkdir()
    path.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    path.chmod(0o755)


def lay_out(pyodide: Path, out: Path) -> None:
    build = json.loads((pyodide / "pyodide-lock.json").read_text())["info"]
    major, minor, micro = build["python"].split(".")
    root = out / "xbuildenv/pyodide-root"
    install = root / f"cpython/installs/python-{build['python']}"
    include = install / f"include/python{major}.{minor}"
    shutil.rmtree(out, ignore_errors=True)
    write_python_headers(pyodide, include, install / "sysconfigdata")
    write_c_headers(out / "sysroot")
    write_compiler(out / "bin/emcc", out / "sysroot")
    settings = {
        "PYVERSION": build["python"],
        "PYMAJOR": major,
        "PYMINOR": minor,
        "PYMICRO": micro,
        "PYODIDE_VERSION": json.loads((pyodide / "package.json").read_text())["version"],
        "PYODIDE_ABI_VERSION": build["abi_version"],
        "PYODIDE_EMSCRIPTEN_VERSION": build["platform"].removeprefix("emscripten_").replace("_", "."),
        "PLATFORM_TRIPLET": "wasm32-emscripten",
        "SYSCONFIG_NAME": CONFIG_MODULE,
        "CPYTHONINSTALL": install,
        "TARGETINSTALLDIR": install,
        "SYSCONFIGDATA_DIR": install / "sysconfigdata",
        "PYTHONINCLUDE": include,
        "PIP_CONSTRAINT": root / "tools/constraints.txt",
        "CFLAGS_BASE": "-O2",
        "LDFLAGS_BASE": "-O2",
    }
    exports = [f"export {name}={value}\n" for name, value in settings.items()]
    (root / "Makefile.envs").write_text("".join([*exports, ".output_vars:\n\tset\n"]))
    (root.parent / "requirements.txt").touch()


if __name__ == "__main__":
    lay_out(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
