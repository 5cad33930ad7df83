"""Lays mods over Freeport or a copy: see web/game/modded-copy.ts."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from pyodide.ffi import to_js

from gta.formats.errors import DataError
from gta.formats.translations import amended_texts
from gta.host.browser.files import JsMap, PageFiles
from gta.host.mods import packed
from gta.i18n import t
from gta_importer.bases import Base, base_of
from gta_importer.entries import in_memory
from gta_importer.finding import Found
from gta_importer.names import ORDINARY_MARK
from gta_importer.plan import plan_mod, read_all
from gta_importer.purposes import Layer, Stack


class JsFiles(JsMap, Protocol):
    def keys(self) -> Iterable[str]: ...


def _layer(files: JsFiles) -> Layer:
    return Layer("", PageFiles(files), list(files.keys()))


def _holding(files: dict[str, bytes]) -> Layer:
    return Layer("", files, list(files))


def _found(layer: Layer) -> Found:
    return Found(in_memory({name: layer.files[name] for name in layer.file_names}))


def _with_texts(layers: list[Layer]) -> list[Layer]:
    return [*layers, _holding(amended_texts([layer.files for layer in layers]))]


def _built(layers: list[Layer]) -> list[Layer]:
    done: list[Layer] = []
    for layer in layers:
        if any(name.startswith(ORDINARY_MARK) for name in layer.file_names):
            files = read_all(packed(_found(layer), Stack(_with_texts(done))).members)
            done.append(replace(layer, files=files, file_names=list(files)))
        else:
            done.append(layer)
    return done


def stacked(layers: list[Layer]) -> Stack:
    """The game as it plays: each mod's ordinary files are packed over what lies beneath it."""
    return Stack(_with_texts(_built(layers)))


def lay(stored: Iterable[JsFiles], edited: JsFiles | None, put: Callable[[str, object], object]) -> str:
    """The first layer is the game. Each file that the others change is `put`. Gives JSON: warnings on `edited`."""
    layers = _built([_layer(each) for each in stored])
    warnings = []
    if edited is not None:
        mod, beneath = _layer(edited), Stack(_with_texts(layers))
        if base_of(mod.file_names) is Base.COPY and base_of(layers[0].file_names) is Base.FREEPORT:
            raise DataError(t("This mod is for the original game. Drop your copy on this page"))
        plan = plan_mod(packed(_found(mod), beneath), beneath)
        warnings = [*plan.report.problems, *plan.report.left_out]
        layers.append(_holding(plan.files))
    changes = {name: layer.files[name] for layer in _with_texts(layers)[1:] for name in layer.file_names}
    for name, data in changes.items():
        put(name, to_js(data))
    return json.dumps(warnings)
