"""Freeport's map."""

from functools import cache
from typing import Final

from gta.builder.layout import finish, lay_out
from gta.builder.site import Site
from gta.formats.citymap import CityMap, write_map
from gta.freeport.map.compounds import plan_compounds
from gta.freeport.map.docks import plan_docks
from gta.freeport.map.furniture import furnish
from gta.freeport.map.greens import plan_greens
from gta.freeport.map.infill import fill_districts
from gta.freeport.map.landmarks import plan_landmarks
from gta.freeport.map.places import NAMED_AREAS
from gta.freeport.map.premises import plan_premises
from gta.freeport.map.railway import plan_railway
from gta.freeport.map.streets import lay_streets, rail_the_waterfront
from gta.freeport.map.stunts import plan_stunts
from gta.freeport.map.venues import plan_venues
from gta.freeport.map.waterways import plan_waterways

MAP_NAME: Final = "FREEPORT.CMP"
# Each takes its land from what the earlier ones left.
STAGES: Final = (
    lay_streets, plan_railway, plan_premises, plan_greens, plan_docks, plan_stunts, plan_compounds,
    plan_venues, plan_landmarks, plan_waterways, fill_districts, rail_the_waterfront, furnish,
)  # fmt: skip


@cache
def city_site() -> Site:
    site = Site()
    site.plan.districts = NAMED_AREAS
    for stage in STAGES:
        stage(site)
    return site


@cache
def city_map() -> CityMap:
    site = city_site()
    blocks, roads = lay_out(site.plan)
    for work in site.works:
        work(blocks)
    return finish(site.plan, blocks, roads)


def files() -> dict[str, bytes]:
    return {MAP_NAME: write_map(city_map())}
