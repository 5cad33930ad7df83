"""Opens what `--data` names: a copy, mods of game files and mods of ordinary files."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from gta.host.mods import packed
from gta.host.site import built_in_city
from gta_importer import CheckReport, GameData, ImportPlan
from gta_importer.bases import Base, base_of, is_whole
from gta_importer.finding import Found
from gta_importer.plan import Progress, check_music
from gta_importer.sources import find_layers, game_data, plan_layers


def _names(layers: list[Found]) -> set[str]:
    return {name for layer in layers for name in layer.members}


def _beneath(layers: list[Found]) -> list[Found]:
    """Freeport, unless they hold a copy or are made for one."""
    names = _names(layers)
    return [] if base_of(names) is Base.COPY or is_whole(names) else find_layers([built_in_city()])


def plan_game(sources: Iterable[Path] | None) -> ImportPlan:
    """Later sources lie over earlier ones, and with no copy among them they all lie over Freeport."""
    layers = find_layers(sources or [])
    return plan_layers(_beneath(layers) + layers, packed)


def examine_game(sources: Iterable[Path], progress: Progress | None = None) -> tuple[CheckReport, bool]:
    """Also says whether they lie over Freeport. It reads their music to its end, which `progress` follows."""
    layers = find_layers(sources)
    beneath, own = _beneath(layers), _names(layers)
    plan = plan_layers(beneath + layers, packed)
    check_music(replace(plan, music=[track for track in plan.music if track.name in own]), progress)
    return plan.report, bool(beneath)


def open_game(sources: Iterable[Path] | None) -> GameData:
    """Raises `DataError` unless a chapter will play."""
    return game_data(plan_game(sources))
