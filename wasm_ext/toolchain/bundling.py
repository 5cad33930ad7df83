"""Turns a pack's source into the one file of bytecode that `page_imports.py` imports from."""

import dataclasses
import importlib.util
import marshal
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import page_imports
from page_imports import BUNDLE, Methods
from trimming import Files

UNCHECKED_HASH_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# These are imported before there is a finder for bundles.
BEFORE_BUNDLES = ("encodings/", "sitecustomize.", "importlib/__init__.", "types.", "warnings.", "_py_warnings.")
# They import all that the game starts with, but for the few modules that need a browser.
STARTING_MODULES = ("gta.app", "gta.play.resuming", "gta.play.playback", "gta.saves.fitting")


def bytecode(path: str, source: bytes) -> bytes:
    """It saves a second at every start, and is the same on every platform. Pyodide reads its own docstrings."""
    optimize = 0 if path.startswith("_pyodide") else 2
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))


def with_finder(library: Files) -> Files:
    return library | {"sitecustomize.py": Path(page_imports.__file__).read_bytes()}


def dataclass_methods() -> Methods:
    """Call it before anything imports the game. The page compiles any that this misses."""
    methods: Methods = {}

    def record(source: str, *namespaces: Any) -> None:
        code = compile(source, "<string>", "exec", dont_inherit=True)
        methods[source] = marshal.dumps(code)
        exec(code, *namespaces)

    with patch.object(dataclasses, "exec", record, create=True):
        for module in STARTING_MODULES:
            import_module(module)
    return methods


def bundled(pack: str, files: Files, methods: Methods) -> Files:
    kept: Files = {}
    modules = {}
    for path, data in files.items():
        if not path.endswith(".py"):
            kept[path] = data
        elif path.startswith(BEFORE_BUNDLES):
            kept[f"{path}c"] = UNCHECKED_HASH_PYC + bytecode(path, data)
        else:
            name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            modules[name] = path, bytecode(path, data)
    return kept | {pack + BUNDLE: marshal.dumps((modules, methods))}
