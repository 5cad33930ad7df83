"""Makes importing quick in the page, where `runtime.py` ships it as `sitecustomize`.

Every call to Pyodide's file system goes through JavaScript, so each pack has all its bytecode in one file.
"""

import marshal
import site
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from types import CodeType, ModuleType
from zipimport import zipimporter

BUNDLE = ".bundle"
STANDARD_LIBRARY = f"python{BUNDLE}"

# By the module's name: the file that it stands for, and its marshalled code.
type Modules = dict[str, tuple[str, bytes]]
# By their source: the methods that `@dataclass` writes, compiled and marshalled.
type Methods = dict[str, bytes]


class BundledModule(SourcelessFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(bundles.modules[fullname][1])
        return code


class Bundles:
    """A finder for the modules of every bundle that has been added."""

    def __init__(self) -> None:
        self.modules: Modules = {}
        self.methods: Methods = {}

    def add(self, folder: str, bundle: bytes) -> None:
        modules, methods = marshal.loads(bundle)
        self.modules |= {name: (f"{folder}/{path}", code) for name, (path, code) in modules.items()}
        self.methods |= methods

    def find_spec(self, name: str, path: object = None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = self.modules[name][0]
        spec = ModuleSpec(name, BundledModule(name, file), origin=file)
        spec.has_location = True
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.rpartition("/")[0]]
        return spec

    def run_methods(self, source: str, *namespaces: dict[str, object]) -> None:
        """`exec` for `dataclasses`, which spends most of its time compiling."""
        exec(marshal.loads(self.methods[source]) if source in self.methods else source, *namespaces)


def add_installed() -> None:
    """After packs have been unzipped into site-packages."""
    import dataclasses
    from pathlib import Path

    vars(dataclasses)["exec"] = bundles.run_methods
    folder = site.getsitepackages()[0]
    for path in [path for path in Path(folder).iterdir() if path.suffix == BUNDLE]:
        bundles.add(folder, path.read_bytes())
        path.unlink()
    # `importlib.invalidate_caches` needs a module that the page leaves out.
    sys.path_importer_cache.clear()


bundles = Bundles()
if __name__ == "sitecustomize":
    _library = zipimporter(__file__.rpartition("/")[0])
    bundles.add(_library.archive, _library.get_data(STANDARD_LIBRARY))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), bundles)
