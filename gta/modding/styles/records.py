"""A style's cars, objects and animations. Each entry of the JSON changes or adds the record that it names."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from gta.formats.carinfo import FIXED_ONE, LARGEST, UNUSED, CarDoor, CarInfo, Chassis
from gta.formats.objectinfo import Behaviour, ObjectInfo
from gta.formats.sprites import Group
from gta.formats.style import CHASSIS_GROUPS, REMAPS_PER_CAR, Animation, Style
from gta.modding.documents import Node
from gta.modding.records import (
    BYTE,
    SIGNED_LONG,
    SIGNED_WORD,
    WORD,
    Check,
    Record,
    between,
    hex_bytes,
    list_of,
    one_of,
    plain,
)

MOST_RECORDS = 4096
MOST_DOORS = 255
MOST_IN_A_BYTE = 255
LARGEST_FIXED = 0x8000
LIGHTEST = 0.00001
COUNTS = ("side_count", "lid_count")


def _fixed(least: float) -> Check:
    return lambda node: min(float(node.number(least, LARGEST_FIXED)), LARGEST_FIXED - 1 / FIXED_ONE)


def _whole(check: Check) -> Check:
    """The game reckons these as fractions, but the file stores whole numbers."""
    return lambda node: float(check(node))


DOOR = Record(CarDoor, dict.fromkeys(("ahead", "left", "object_type", "delta"), SIGNED_WORD))
CAR = Record(
    CarInfo,
    {
        "model": BYTE,
        "chassis": one_of(Chassis),
        "sprite": SIGNED_WORD,
        **dict.fromkeys(("width", "length"), between(1, LARGEST)),
        **dict.fromkeys(("height", "max_speed", "min_speed", "acceleration", "braking"), SIGNED_WORD),
        "mass": _fixed(LIGHTEST),
        "inertia": _whole(between(1, 0x7FFF_FFFF)),
        "mass_offset": _whole(between(-0x80, 0x7F)),
        **dict.fromkeys(("thrust", "rolling_grip", "side_grip"), _fixed(-0x8000)),
        **dict.fromkeys(("handbrake_friction", "footbrake_friction", "front_brake_bias"), _fixed(-0x8000)),
        "steering_degrees": SIGNED_WORD,
        **dict.fromkeys(("rear_axle", "front_axle"), _whole(SIGNED_WORD)),
        **dict.fromkeys(("convertible", "quick_gears"), Node.flag),
        **dict.fromkeys(("engine", "radio", "horn", "sound_function"), BYTE),
        "crane_values": list_of(WORD, 4, 4),
        "doors": list_of(DOOR.new, MOST_DOORS),
        "unused": hex_bytes(UNUSED.size),
    },
    extra=("like",),
)
OBJECT = Record(
    ObjectInfo,
    dict.fromkeys(("width", "length", "height"), SIGNED_LONG)
    | dict.fromkeys(("sprite", "weight", "aux"), WORD)
    | {"behaviour": one_of(Behaviour), "breaks_into": list_of(WORD, MOST_IN_A_BYTE)},
    extra=("number", "like"),
)


def _pack_cars(style: Style, entries: list[Node], exported: int) -> None:
    for at, entry in enumerate(entries):
        given = CAR.fields(entry, ["model"])
        models = [car.model for car in style.cars]
        model = BYTE(given["model"])
        like = _model_among(given["like"], models) if "like" in given else None
        number = models.index(model) if model in models and at >= exported else len(models)
        if number == len(models) and at >= exported:
            if like is None and len(given) < len(CAR.checks) // 2:
                raise entry.error(f'the style has no model {model}. For a new one, add "like" and a model to copy')
            _add_remaps(style, like or 0)
        base = like if like is not None else number
        car = CAR.changed(entry, style.cars[base]) if base < len(models) else CAR.new(entry)
        if at >= exported and given.keys() & {"sprite", "chassis"}:
            _check_sprite(given.get("sprite", entry), car.sprite, style, CHASSIS_GROUPS[car.chassis])
        elif car.sprite and not 0 <= style.car_sprite(car) < len(style.sprites):
            raise given.get("sprite", entry).error(f"the style has no sprite {car.sprite} for it")
        style.cars[number : number + 1] = [car]


def _model_among(node: Node, models: list[int]) -> int:
    if BYTE(node) not in models:
        raise node.expected(f"one of the style's models: {', '.join(map(str, sorted(models)))}")
    return models.index(BYTE(node))


def _add_remaps(style: Style, like: int) -> None:
    """A new car takes the resprays of car `like`. The people's follow those of the last car."""
    start, end = (style.first_remap_palette + number * REMAPS_PER_CAR for number in (like, len(style.cars)))
    remaps = style.palette_index[start : start + REMAPS_PER_CAR]
    style.palette_index[end:end] = remaps + [0] * (REMAPS_PER_CAR - len(remaps))
    style.first_font_palette += REMAPS_PER_CAR


def _check_sprite(node: Node, sprite: int, style: Style, group: Group) -> None:
    count = style.group_sizes[group.value]
    if not 0 <= sprite < count:
        raise node.error(f"the style has {count} {group.name.lower()} sprites, numbered from 0, and no {sprite}")


def _pack_objects(style: Style, entries: list[Node], exported: int) -> None:
    """An entry without a number goes by its place in the list."""
    objects = style.objects
    parts = {}
    for at, entry in enumerate(entries):
        given = OBJECT.fields(entry, [])
        number = given.get("number", replace(entry, value=at)).integer(0, len(objects))
        base = given["like"].integer(0, len(objects) - 1) if "like" in given else number
        info = OBJECT.changed(entry, objects[base]) if base < len(objects) else OBJECT.new(entry)
        if (
            "sprite" in given
            and info.sprite
            and style.first_sprite(Group.OBJECT) + info.sprite >= len(style.sprites)
        ):
            _check_sprite(given["sprite"], info.sprite, style, Group.OBJECT)
        objects[number : number + 1] = [info]
        parts[number] = given["breaks_into"].items(MOST_IN_A_BYTE) if "breaks_into" in given else []
    for part in (part for each in parts.values() for part in each):
        if objects[part.integer(0, len(objects) - 1)].breaks_into:
            raise part.error("that object breaks into parts itself, so it cannot be a part")


def _pack_animations(style: Style, entries: list[Node], exported: int) -> None:
    first_frame = style.side_count + style.lid_count
    frames = between(first_frame, min(len(style.tiles) - 1, first_frame + MOST_IN_A_BYTE))
    tile = between(0, min(first_frame - 1, style.side_count + MOST_IN_A_BYTE))
    record = Record(Animation, {"tile": tile, "speed": BYTE, "frames": list_of(frames, MOST_IN_A_BYTE)})
    for at, entry in enumerate(entries):
        tiles = [each.tile for each in style.animations]
        number = tile(record.fields(entry, ["tile"])["tile"])
        if number in tiles and at >= exported:
            style.animations[tiles.index(number)] = record.changed(entry, style.animations[tiles.index(number)])
        elif len(tiles) == MOST_IN_A_BYTE or MOST_IN_A_BYTE < number < style.side_count:
            raise entry.error(f"a style can have {MOST_IN_A_BYTE} animations, of its first 256 sides and lids")
        else:
            style.animations.append(record.new(entry))


LISTS: dict[str, Callable[[Style, list[Node], int], None]] = {
    "animations": _pack_animations,
    "objects": _pack_objects,
    "cars": _pack_cars,
}


def exported_records(style: Style) -> dict[str, object]:
    records = {name: getattr(style, name) for name in (*COUNTS, *LISTS)}
    return records | {
        "objects": [{"number": at, **plain(info)} for at, info in enumerate(style.objects)],
        "cars": [{name: _shortest(value) for name, value in plain(car).items()} for car in style.cars],
    }


def _shortest(value: object) -> object:
    """Such as 0.2 for 0.19999695, since the file stores both alike."""
    if not isinstance(value, float):
        return value
    roundings = (round(value, digits) for digits in count())
    return next(each for each in roundings if round(each * FIXED_ONE) == value * FIXED_ONE)


def pack_records(style: Style, document: Node | None, under: Style | None, counts: dict[str, int] | None) -> None:
    """`counts` has the lengths of an export's lists. A list that has been cut down is of changes to `under`'s."""
    given = document.fields([*COUNTS, *LISTS]) if document else {}
    for name in COUNTS:
        if name in given and WORD(given[name]) != getattr(style, name):
            raise given[name].error(f"it cannot be changed from the style's {getattr(style, name)}")
    for name, pack_list in LISTS.items():
        entries = given[name].items(MOST_RECORDS) if name in given else []
        exported = counts[name] if counts and len(entries) >= counts[name] else 0
        if counts and len(entries) < counts[name]:
            if under is None or len(getattr(under, name)) != counts[name]:
                cause = f"it has {len(entries)} of the {counts[name]} {name} that were exported"
                raise (document or Node("the style's JSON", None)).error(
                    f"{cause}, and the style beneath it is not the one that has the rest"
                )
            setattr(style, name, getattr(under, name))
        pack_list(style, entries, exported)
