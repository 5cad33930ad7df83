"""Opens what `--data` names: a copy, mods of game files and mods of ordinary files."""

from collections.abc import Iterable
from pathlib import Path

from gta.host.mods import packed
from gta.host.site import built_in_city
from gta_importer import CheckReport, GameData, ImportPlan
from gta_importer.bases import Base, base_of, is_whole
from gta_importer.plan import Progress, check_music
from gta_importer.sources import find_layers, game_data, plan_layers


def plan_game(sources: Iterable[Path] | None) -> ImportPlan:
    """Later sources lie over earlier ones, and with no copy among them they all lie over Freeport."""
    layers = find_layers(sources or [])
    names = {name for layer in layers for name in layer.members}
    if base_of(names) is not Base.COPY and not is_whole(names):
        layers[:0] = find_layers([built_in_city()])
    return plan_layers(layers, packed)


def examine_game(sources: Iterable[Path], progress: Progress | None = None) -> CheckReport:
    """Reads the music to its end too, which is most of a copy, and which `progress` follows."""
    plan = plan_game(sources)
    check_music(plan, progress)
    return plan.report


def open_game(sources: Iterable[Path] | None) -> GameData:
    """Raises `DataError` unless a chapter will play."""
    return game_data(plan_game(sources))
