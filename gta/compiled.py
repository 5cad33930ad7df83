"""Imports each compiled module straight from the one library that mypyc makes of them all.

mypyc would do it through a small extension for every module. Those take minutes to build for wasm, and each would
have to be loaded by the page.
"""

import ctypes
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

LIBRARY = "gta_compiled__mypyc"


class CompiledModules:
    """A finder and a loader. The library has a capsule for each module, which holds the function that makes it."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name.startswith("gta.") and hasattr(import_module(LIBRARY), _capsule_name(name)):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        name = _capsule_name(spec.name)
        unwrap = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        capsule = getattr(import_module(LIBRARY), name)
        address = unwrap(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, f"{LIBRARY}.{name}".encode())
        module: ModuleType = ctypes.PYFUNCTYPE(ctypes.py_object)(address)()
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Making it has run it."""


def _capsule_name(module: str) -> str:
    return "init_" + module.replace(".", "___")


def use_compiled_modules() -> None:
    """Only in an installed package, which has the library beside it. A checkout runs as it is."""
    if PathFinder.find_spec(LIBRARY, [str(Path(__file__).parent.parent)]):
        sys.meta_path.insert(0, CompiledModules())
