"""A city's own numbers, chosen by its style number. `profiles/default.toml` explains each value."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import gta


@dataclass
class Roles:
    """The car models that the rules treat specially."""

    police_car: int
    ambulance: int
    fire_engine: int
    helicopter: int
    rc_car: int
    gang_bike: int
    city_bus: int
    armoured: list[int]
    tankers: list[int]
    police: list[int]
    emergency: list[int]


@dataclass
class PoliceLevel:
    """What the police do at one wanted level."""

    response_frames: int
    cars: int
    frames_between_cars: int
    top_speed: float
    tactics: list[str]
    cutting_off_after: int
    running_speed: float
    firing_frames: int
    roadblocks: int
    roadblock_gaps: bool


@dataclass
class Profile:
    hidden_side: int
    side_tiles: int
    fence_tiles: list[int]
    railings_on_slopes: bool
    ramp_corners_block: bool
    bins_under_lids: bool
    rails_harm_cars: bool
    launches: bool
    shadows: bool
    phone_reach: float
    give_way_lids: list[int]
    traffic: list[int]
    traffic_density: str
    wanted_points: list[int]
    police_from_beats: bool
    police: list[PoliceLevel]
    theft_points: dict[int, int]
    roles: Roles


def profile_of(style: int) -> Profile:
    # importlib.resources would bring zipfile and tempfile into every start.
    folder = Path(gta.__path__[0], "sim/city/profiles")
    paths = [folder / "default.toml", folder / f"style{style}.toml"]
    files = [tomllib.loads(path.read_text()) for path in paths if path.is_file()]
    values = {key: value for file in files for key, value in file.items()}
    values["roles"] = Roles(**{role: model for file in files for role, model in file.get("roles", {}).items()})
    police = {key: levels for file in files for key, levels in file.get("police", {}).items()}
    values["police"] = [
        PoliceLevel(**{key: levels[level] for key, levels in police.items()})
        for level in range(len(values["wanted_points"]))
    ]
    values["theft_points"] = {int(model): points for model, points in values["theft_points"].items()}
    return Profile(**values)
