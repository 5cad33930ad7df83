"""Takes the large compiled libraries out of their packs, for web/python/libraries.ts to compile ahead."""

import re

from trimming import Files
from wasm_file import (
    Cursor,
    Kind,
    Section,
    appended,
    number,
    read_exports,
    read_function_names,
    read_imports,
    read_sections,
    sized,
    vector,
    without_names,
    write_sections,
)

LARGE = re.compile(r"(?:gta_ext/|numpy/_core/_)?(gta_compiled|raster|multiarray)\w*\.[\w-]+\.so")
# Nearly all of these run in play. Little of numpy does.
COMPILED_WHOLE = ("gta_compiled", "raster")
# Only interpreted code calls mypyc's wrappers and setters, and it calls few of them. Saving calls every getter.
SELDOM_CALLED = re.compile(rb"CPyPy_|CPyInit_|(?!CPy)\w+_set_")
STUB_SECTION = b"library"
FUNCTIONS = b"functions"
ENTRY_POINTS = (b"PyInit_", b"__wasm_")
FUNCREF, AT_ZERO = b"\x70", b"\x41\x00\x0b"


def stub(name: str, library: bytes) -> bytes:
    """The section that the dynamic linker reads, which comes first, and one with the library's name."""
    return write_sections([read_sections(library)[0], (Section.CUSTOM, sized(STUB_SECTION) + name.encode())])


def with_few_exports(library: bytes) -> bytes:
    """The linker spends time on each. A library needs only its entry points, and those that it imports itself."""
    sections = read_sections(library)
    imported = dict(read_imports(dict(sections)[Section.IMPORT]))
    exports = read_exports(dict(sections)[Section.EXPORT])
    kept = vector([export for name, export in exports.items() if name in imported or name.startswith(ENTRY_POINTS)])
    return write_sections([(section, kept if section == Section.EXPORT else old) for section, old in sections])


def with_function_table(library: bytes) -> bytes:
    """Exports a table of the functions that play may call, for web/python/compiler.ts."""
    sections = read_sections(library)
    old = dict(sections)
    kinds = [kind for _, kind in read_imports(old[Section.IMPORT])]
    first, count = kinds.count(Kind.FUNCTION), Cursor(old[Section.FUNCTION]).number()
    table, names = number(kinds.count(Kind.TABLE)), read_function_names(library)
    functions = [number(at) for at in range(first, first + count) if not SELDOM_CALLED.match(names.get(at, b""))]
    changed: dict[int, bytes] = {
        Section.EXPORT: appended(old[Section.EXPORT], sized(FUNCTIONS) + number(Kind.TABLE) + table),
        Section.ELEMENT: appended(old[Section.ELEMENT], b"\2" + table + AT_ZERO + b"\0" + vector(functions)),
    }
    sections = [(section, changed.get(section, content)) for section, content in sections]
    after_functions = sections.index((Section.FUNCTION, old[Section.FUNCTION])) + 1
    sections.insert(after_functions, (Section.TABLE, vector([FUNCREF + b"\0" + number(len(functions))])))
    return write_sections(sections)


def split_libraries(files: Files) -> tuple[Files, Files]:
    """The files with a stub in each library's place, and the libraries by name."""
    names = {path: found[1] for path in files if (found := LARGE.fullmatch(path))}
    libraries = {name: with_few_exports(files[path]) for path, name in names.items()}
    libraries |= {name: with_function_table(libraries[name]) for name in COMPILED_WHOLE if name in libraries}
    small = {path: without_names(data) for path, data in files.items() if path.endswith(".so")}
    stubs = {path: stub(name, files[path]) for path, name in names.items()}
    return files | small | stubs, {name: without_names(library) for name, library in libraries.items()}
