"""Plays the part of Emscripten's `emcc` for `pyodide build`, with the clang and wasm-ld inside ziglang.

Usage: emcc.py ZIG_FOLDER SYSROOT ARGUMENTS...
"""

import os
import re
import sys
from pathlib import Path

EMSCRIPTEN_SETTING = re.compile(r"-s ?[A-Z_]+(=\S*)?$")
SIDE_MODULE = [
    "-shared",
    "--experimental-pic",
    "--import-memory",
    "--unresolved-symbols=import-dynamic",
    "--export-dynamic",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
    "-Bsymbolic",
    "--strip-all",
    # libraries.py reads the functions' names, and then removes them.
    "--keep-section=name",
    "--compress-relocations",
    "--fatal-warnings",
]


def zig_arguments(zig: Path, sysroot: Path, arguments: list[str]) -> list[str]:
    if "-c" in arguments:
        headers = [sysroot, zig / "lib/libc/include/generic-musl", zig / "lib/include"]
        target = ["--target=wasm32-unknown-emscripten", "-fPIC", "-fvisibility=default", "-nostdinc"]
        plain = [argument for argument in arguments if not EMSCRIPTEN_SETTING.match(argument)]
        return ["clang", *target, *[f"-isystem{folder}" for folder in headers], *plain]
    if "-o" in arguments:
        objects = [argument for argument in arguments if argument.endswith((".o", ".a"))]
        return ["wasm-ld", *SIDE_MODULE, *objects, "-o", arguments[arguments.index("-o") + 1]]
    return ["clang", *arguments]


if __name__ == "__main__":
    zig_folder = Path(sys.argv[1])
    os.execv(zig_folder / "zig", ["zig", *zig_arguments(zig_folder, Path(sys.argv[2]), sys.argv[3:])])
