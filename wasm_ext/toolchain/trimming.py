"""Leaves out of each package what no player should have to download or wait for."""

import ast
import re
from collections.abc import Container, Iterable

type Files = dict[str, bytes]

NEVER_RUN = r".*\.(dist-info|data)/|.*\.(pyi|pxd|h|c|a|ini|pc|typed|md|csv|build)$|.*/(tests|LICENSE)\b"
UNUSED = {
    "python": r"encodings/(?!__init__|aliases|ascii|latin_1|utf_|cp437|cp850|cp1252|idna|.*unicode_escape)"
    r"|logging/(config|handlers)|urllib/(request|robotparser)|ctypes/(macholib|wintypes|_aix)|pyodide/console"
    r"|asyncio/(windows_|tools)|concurrent/(interpreters|futures/(process|interpreter))|.*/__main__"
    r"|importlib/(metadata|resources|readers|simple)",
    "numpy": r"numpy/(random|fft|ma|polynomial|f2py|testing|ctypeslib|_pyinstaller|linalg|char|strings|rec|core)/"
    r"|numpy/_core/(_\w+_tests|_simd|defchararray)\.|numpy/(conftest|matlib)"
    r"|numpy/lib/(recfunctions|_?user_array|_iotools|_datasource)",
    "gta": r"gta/(api|cli|freeport|plans|locales|modding/starter)/|gta/host/(site|sources)\.|gta/i18n/(?!__init__)",
    "pefile": r"peutils\.py",
    "pycdlib": r"\.\./",
    "modding": r"attrs/|pytiled_parser/py\.typed|\.\./",
}
AUDIO_DECODER = ("gta_ext/audio.",)
# What reads the files that a player brings: copies, mods, skins and levels.
IMPORTER = (
    *(
        "gta_importer/",
        "gta/builder/",
        "gta/host/skins/",
        "gta/host/mods.",
        "gta/host/browser/mods.",
        "gta/host/browser/preview.",
        "gta/host/whereabouts.",
    ),
    *("gta/host/browser/importing.", "gta/host/browser/levels.", "gta/host/browser/skins."),
)
# What packs a mod's ordinary files. It needs the importer too.
MODDING = ("gta/modding/", "gta_ext/images.")
# The standard library's parts that only the packers use, of those that are never imported otherwise.
MODDING_LIBRARY = r"difflib\.|xml/(__init__|etree/|parsers/)"
# Someone who plays alone runs none of these. The lab's benchmarks are here too, since they use the bots.
MULTIPLAYER = (
    *("gta/matches/", "gta/net/", "gta/multiplayer/", "gta/host/browser/multiplayer."),
    *("gta/autopilot/bots/", "gta/autopilot/jobs/", "gta/autopilot/novice/", "gta/autopilot/coins."),
    *("gta/host/bench/", "gta/host/headless", "gta/host/browser/lab."),
)
# For clips, and for debugging a script, which is read as the autopilot reads it.
TOOLS = (
    *("gta/play/clip.", "gta/host/browser/clips.", "gta/debugging/", "gta/host/browser/debugging."),
    *("gta/autopilot/jobs/__init__.", "gta/autopilot/jobs/outline."),
)
# What `time.strptime` imports from C. pycdlib reads dates with it.
STRPTIME = ["_strptime.py", "calendar.py", "locale.py"]

# numpy imports these as it starts, and the game never calls them.
HOLLOW_NUMPY = [
    *("linalg/__init__", "linalg/_linalg", "_core/_add_newdocs", "_core/_add_newdocs_scalars"),
    *(f"lib/_{name}_impl" for name in ("format", "histograms", "nanfunctions", "npyio", "polynomial", "utils")),
]
HOLLOW_MODULE = b"""
__all__ = []
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def missing(*arguments, **options):
        raise NotImplementedError(f"the page leaves out {__name__}.{name}")
    return missing
"""

# What the interpreter, Pyodide and C extensions import by themselves.
ALWAYS_IMPORTED = r"_?pyodide.*|_sysconfigdata.*|encodings|site.*|zipimport|traceback|_py_warnings|datetime|ctypes"
# The standard library imports these only for command lines, debuggers and networks, or lacking a built-in module.
NEVER_IMPORTED = {
    *("_pyrepl", "argparse", "bdb", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "rlcompleter"),
    *("email", "ftplib", "http", "ipaddress", "mimetypes", "multiprocessing", "netrc", "webbrowser", "xml"),
    *("_aix_support", "_osx_support", "_ios_support", "plistlib", "py_compile", "tarfile", "tracemalloc"),
    *("_pydatetime", "_pydecimal", "_pyio", "_pylong", "_strptime", "calendar", "difflib", "unittest", "zoneinfo"),
}


def trimmed(packages: dict[str, Files]) -> dict[str, Files]:
    kept = {
        name: {path: data for path, data in files.items() if not re.match(f"{NEVER_RUN}|{UNUSED[name]}", path)}
        for name, files in packages.items()
    }
    kept["numpy"] |= {f"numpy/{module}.py": HOLLOW_MODULE for module in HOLLOW_NUMPY}
    game = _without_compiled_sources(kept["gta"])
    # The page fetches each of these only when it needs it, with what it alone uses of the standard library.
    parts = {"audio": AUDIO_DECODER, "importer": IMPORTER, "multiplayer": MULTIPLAYER, "tools": TOOLS}
    later = {"pefile": kept["pefile"], "pycdlib": kept["pycdlib"]} | {
        name: {path: data for path, data in game.items() if path.startswith(paths)} for name, paths in parts.items()
    }
    later["modding"] = kept["modding"] | {
        path: data
        for path, data in (game | kept["python"]).items()
        if path.startswith(MODDING) or re.match(MODDING_LIBRARY, path)
    }
    postponed = {path for files in later.values() for path in files}
    library = _reachable(kept["python"], [kept["numpy"], _without(kept["gta"], postponed)])
    packs = {name: files | _without(_reachable(kept["python"], [files]), library) for name, files in later.items()}
    packs["pycdlib"] |= _without({name: kept["python"][name] for name in STRPTIME}, library)
    return packs | {"python": library, "numpy": kept["numpy"], "gta": _without(game, postponed)}


def _without(files: Files, others: Container[str]) -> Files:
    return {path: data for path, data in files.items() if path not in others}


def _top(path: str) -> str:
    return re.split(r"[/.]", path)[0]


def _imports(files: Iterable[tuple[str, bytes]]) -> set[str]:
    """The top-level names, from imports within functions too."""
    names: set[str] = set()
    for node in (node for path, data in files if path.endswith(".py") for node in ast.walk(ast.parse(data))):
        if isinstance(node, ast.Import):
            names.update(_top(alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(_top(node.module))
    return names


def _reachable(library: Files, users: list[Files]) -> Files:
    found = {_top(path) for path in library if re.fullmatch(ALWAYS_IMPORTED, _top(path))}
    found |= _imports(member for files in users for member in files.items())
    kept: set[str] = set()
    while new := found - kept - NEVER_IMPORTED:
        kept |= new
        found = _imports((path, data) for path, data in library.items() if _top(path) in new)
    return {path: data for path, data in library.items() if _top(path) in kept}


def _without_compiled_sources(files: Files) -> Files:
    """gta/compiled.py finds those modules in the library, by these names."""
    library = b"".join(data for path, data in files.items() if path.startswith("gta_compiled"))
    compiled = {name.decode().replace("___", "/") + ".py" for name in re.findall(rb"init_(gta___\w+)\0", library)}
    return _without(files, compiled)
