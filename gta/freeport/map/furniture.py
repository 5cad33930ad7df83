"""Trees, benches and litter, kept out of the places where someone has to drive."""

from gta.builder.blocks import OUTWARDS
from gta.builder.furniture import LITTER, SPACING, UNTURNED, has_lamp, light_street, straight_kerbs
from gta.builder.grids import spots
from gta.builder.places import HEADINGS, Place
from gta.builder.site import Site, between
from gta.freeport.map.characters import CHARACTERS, district_mask
from gta.freeport.map.places import BAYS, PLACES


def furnish(site: Site) -> None:
    chance, surface = site.chance, site.plan.surface
    for place in PLACES.values():
        site.clear[place.y, place.x] = True
    for bay in BAYS.values():
        site.clear[between(bay.ahead(-1, -1), bay.ahead(3, 1)).at] = True
    free = ~site.clear & (site.plan.storeys == 0)
    kerbs = straight_kerbs(surface)
    for name, character in CHARACTERS.items():
        here = free & district_mask(name)
        for kind, (share, items) in LITTER.items():
            for x, y in spots(here & (surface == kind)):
                site.reseed(x, y)
                if chance.random() < share:
                    item = chance.choice(items) or character.tree
                    heading = 0 if item in UNTURNED else chance.randrange(1024)
                    site.put(item, x + chance.uniform(-0.25, 0.25), y + chance.uniform(-0.25, 0.25), heading)
        for face, heading in HEADINGS.items():
            dx, dy = OUTWARDS[face.value]
            for x, y in spots(here & kerbs[face]):
                if (x + y) % SPACING == 0:
                    site.reseed(x, y)
                    item = chance.choice(character.furniture)
                    site.put(item, x - 0.3 * dx, y - 0.3 * dy, 0 if item in UNTURNED else heading)
                elif has_lamp(x, y, face):
                    site.later(light_street, Place(x, y, face), name == "Lantern Quarter")
