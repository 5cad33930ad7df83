"""From a drawing to a map, and the places of its objects."""

from dataclasses import dataclass
from typing import Final
from zlib import crc32

import numpy as np

from gta.builder.blocks import GROUND, STREET, Blocks
from gta.builder.layout import finish, lay_out
from gta.builder.numbers import Item, Model
from gta.builder.script import Location
from gta.builder.site import Site
from gta.builder.tiles import Surface
from gta.formats.citymap import SIDE, CityMap, District
from gta.modding.tiled.drawing import Drawing, Thing
from gta.modding.tiled.furniture import furnish
from gta.modding.tiled.land import lay_ground, raise_buildings
from gta.modding.tiled.premises import PREMISES, Premises
from gta.modding.tiled.structures import lay_bridges, lay_railway, lay_ramps
from gta.modding.tiled.tileset import ANY_PAINT, SERVICES
from gta.sim.map.terrain import BUILDING

# Each crate of a network game takes one of the script's 64 processes.
MOST: Final = {"start": 4, "car": 200, "crate": 50, "checkpoint": 50, "district": 100} | dict.fromkeys(SERVICES, 6)
ON_ROOFS: Final = ("spot", "crate", "prop", "car")
DISTRICT_NAME_BYTES: Final = 29


@dataclass
class City:
    """`things` has every object but the districts. `district_names` go by the districts' samples.

    The author's script calls the map `written_name`.
    """

    title: str
    written_name: str
    map: CityMap
    blocks: Blocks
    things: list[tuple[Thing, Location]]
    district_names: dict[int, str]

    @property
    def map_name(self) -> str:
        """Progress is kept by this, so two cities from one starter must not share it."""
        return f"{self.written_name.removesuffix('.CMP')}-{crc32(self.title.encode()):08X}.CMP"

    def all_of(self, kind: str) -> list[tuple[Thing, Location]]:
        return [(thing, spot) for thing, spot in self.things if thing.kind == kind]


def build_city(drawing: Drawing) -> City:
    _check_things(drawing)
    site = Site()
    lay_ground(site, drawing)
    lay_bridges(site, drawing)
    lay_ramps(site, drawing)
    premises = Premises(site, drawing)
    built = [(thing, premises.build(thing)) for thing in drawing.all_of(*PREMISES)]
    loose = [thing for thing in drawing.things if thing.kind not in (*PREMISES, "district")]
    for thing in loose:
        site.clear[thing.block.y - 1 : thing.block.y + 2, thing.block.x - 1 : thing.block.x + 2] = True
    raise_buildings(site, drawing)
    lay_railway(site, drawing, premises.stops)
    furnish(site, drawing)
    blocks, roads = lay_out(site.plan)
    if not roads.lanes.any():
        raise drawing.source.error("it has no road that traffic can drive along. Paint one that is two tiles wide")
    for work in site.works:
        work(blocks)
    things = [(thing, _standing(site, blocks, drawing, thing)) for thing in loose]
    for thing, spot in things:
        if thing.kind == "prop":
            site.put(Item(thing.values["item"]), spot.x, spot.y, spot.heading, spot.layer)
        elif thing.kind == "car" and not thing.name:
            site.park(Model(thing.values["model"]), spot.x, spot.y, spot.heading, spot.layer, thing.values["paint"])
    things += [(thing, Location(at.x, at.y, at.z, at.heading)) for thing, at in built]
    names = _name_districts(site, drawing)
    return City(
        drawing.title, f"{drawing.stem}.cmp".upper(), finish(site.plan, blocks, roads), blocks, things, names
    )


def _check_things(drawing: Drawing) -> None:
    for kind, most in MOST.items():
        for thing in drawing.all_of(kind)[most:]:
            raise drawing.thing_error(thing, f"is over the limit of {most}")
    keys = set()
    for thing in drawing.things:
        if thing.kind in ("spot", "district") and not thing.name:
            raise drawing.thing_error(thing, "needs a name")
        if thing.kind == "car" and thing.name and thing.values["paint"] != ANY_PAINT:
            raise drawing.thing_error(thing, "is the script's, since it has a name, so its paint must be any")
        if thing.name and thing.kind != "district":
            if thing.key in keys:
                raise drawing.thing_error(thing, "has the same name as another object")
            keys.add(thing.key)


def _standing(site: Site, blocks: Blocks, drawing: Drawing, thing: Thing) -> Location:
    """Cars and props stand exactly where they were put, and the others in the middle of their block."""
    x, y = thing.block.x, thing.block.y
    afloat = site.plan.surface[y, x] == Surface.WATER
    is_boat = thing.values.get("model") == Model.BOAT
    if thing.kind != "spot" and afloat != is_boat:
        raise drawing.thing_error(thing, "is in the water" if afloat else "is a boat, so it goes in the water")
    layers = np.flatnonzero(blocks.ground[: STREET + 1, y, x] != BUILDING).tolist()
    if not layers or (site.plan.storeys[y, x] and thing.kind not in ON_ROOFS):
        raise drawing.thing_error(thing, "is on a building" if layers else "is on a roof too high to stand on")
    exact = thing.kind in ("car", "prop")
    return Location(
        thing.x if exact else x, thing.y if exact else y, GROUND if afloat else layers[-1], thing.heading
    )


def _name_districts(site: Site, drawing: Drawing) -> dict[int, str]:
    """The game takes the first that holds a block, so the smallest come first and the whole city last."""
    districts = sorted(drawing.all_of("district"), key=lambda each: each.area.width * each.area.height)
    for thing in districts:
        if min(thing.area.width, thing.area.height) < 1:
            raise drawing.thing_error(thing, "must be stretched over its part of the city")
    named = [*[(each.name, each.area) for each in districts], (drawing.title, drawing.area)]
    for sample, (name, area) in enumerate(named, 1):
        west, north = max(area.west, 0), max(area.north, 0)
        width, height = min(area.east + 1, SIDE - 1) - west, min(area.south + 1, SIDE - 1) - north
        label = name.encode("latin-1", "replace")[:DISTRICT_NAME_BYTES].decode("latin-1")
        site.plan.districts.append(District(west, north, width, height, sample, label))
    return {sample: name for sample, (name, _) in enumerate(named, 1)}
