"""The one definition of the compiled parts, for the native wheel and the wasm wheel alike."""

import hashlib
import os
import pickle
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import mypyc
from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel

WASM = sysconfig.get_platform().startswith("emscripten")
BUILD = f"build/{'wasm' if WASM else 'native'}"
ISOLATION = ("PYTHON", "PIP_BUILD_TRACKER", "_PYPROJECT_HOOKS")
COMPILED_PACKAGES = ["formats", "sim", "view", "sound", "autopilot"]
# Those of `gta.play` that run in every tick.
COMPILED_MODULES = [f"gta/play/{name}.py" for name in ("play", "player_view", "aiming", "rumble", "autosaver")]
# The page fetches these only for multiplayer, so they stay out of its one compiled library.
INTERPRETED = tuple(f"gta/autopilot/{name}" for name in ("bots/", "jobs/", "novice/", "coins.py") if WASM)
READ_BY_MYPYC = [
    *(f"gta/{package}/**/*.py" for package in (*COMPILED_PACKAGES, "play", "saves", "replays")),
    *("gta/platform.py", "gta/settings.py", "wasm_ext/gta_ext/*.pyi", "setup.py", "requirements.txt"),
]

# A browser compiles each module's body at every start, and these calls, for errors in importing, are a third of it.
IMPORT_TRACEBACK = re.compile(r'^ *CPy_AddTraceback\("[^"]+", "<module>", .*\n', re.MULTILINE)

# A fused multiply-add rounds differently from the interpreter, which would break replays.
COMMON_FLAGS = ["-ffp-contract=off", "-g0"]
C_FLAGS = [*COMMON_FLAGS, "-std=c11", "-O3", "-Wall", "-Wextra", "-Werror", *(["-msimd128"] if WASM else [])]


def c_extension(folder: Path) -> Extension:
    return Extension(
        f"gta_ext.{folder.name}",
        sources=sorted(str(path) for path in folder.glob("*.c")),
        depends=sorted(str(path) for path in folder.glob("*.h")),
        extra_compile_args=[*C_FLAGS, "-isystembuild/miniaudio"],
    )


def without_import_tracebacks(source: Path) -> str:
    """The copy is written only if it differs, so that it is compiled only then."""
    lean, text = source.with_name(f"lean{source.name}"), IMPORT_TRACEBACK.sub("", source.read_text())
    if not lean.exists() or lean.read_text() != text:
        lean.write_text(text)
    return str(lean)


def translated() -> Extension:
    paths = (path for package in COMPILED_PACKAGES for path in Path("gta", package).rglob("*.py"))
    modules = sorted(str(path) for path in paths if path.name != "__init__.py")
    modules = [module for module in modules if not module.startswith(INTERPRETED)] + COMPILED_MODULES
    extensions: list[Extension] = mypycify(
        [f"--cache-dir={BUILD}/mypy", *modules],
        opt_level="s" if WASM else "2",
        group_name="gta_compiled",
        target_dir=f"{BUILD}/mypyc",
    )
    # The others only point into this one, as gta/compiled.py does.
    library = next(extension for extension in extensions if extension.name == "gta_compiled__mypyc")
    library.sources = [without_import_tracebacks(Path(source)) for source in library.sources]
    library.extra_compile_args = [*library.extra_compile_args, *COMMON_FLAGS]
    return library


def compiled_python() -> Extension:
    """Each build runs this file twice, and mypyc is slow. So its answer is kept until what it reads changes."""
    paths = sorted(path for pattern in READ_BY_MYPYC for path in Path().glob(pattern))
    digest = hashlib.sha256(pickle.dumps([mypyc.__file__, [(path, path.read_bytes()) for path in paths]]))
    kept = Path(BUILD, "mypyc", f"{digest.hexdigest()}.pickle")
    if not kept.exists():
        for stale in kept.parent.glob("*.pickle"):
            stale.unlink()
        kept.write_bytes(pickle.dumps(translated()))
    library: Extension = pickle.loads(kept.read_bytes())
    return library


class WheelWithSite(bdist_wheel):
    """A wheel for players holds the built site. The two that the Makefile builds on the way to the site cannot."""

    def run(self) -> None:
        if not (WASM or "GTA_WITHOUT_SITE" in os.environ):
            # pip isolates this build through the environment, and the Makefile must see its own packages.
            plain = {name: value for name, value in os.environ.items() if not name.startswith(ISOLATION)}
            plain["PATH"] += os.pathsep + str(Path(sys.executable).parent)
            subprocess.run(["make", "site"], check=True, env=plain)
            self.distribution.data_files = [
                (str(folder.relative_to(".venv")), [str(folder / name) for name in names])
                for folder, _, names in Path(".venv/share/gta/site").walk()
            ]
        super().run()


Path(BUILD).mkdir(parents=True, exist_ok=True)
setup(
    ext_modules=[*(c_extension(path.parent) for path in Path("wasm_ext").glob("*/module.c")), compiled_python()],
    cmdclass={"bdist_wheel": WheelWithSite},
    options={"build": {"build_base": BUILD}, "egg_info": {"egg_base": BUILD}},
)
