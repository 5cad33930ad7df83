"""Freeport's districts and named places. The map is built round them, and the chapters are set in them."""

from typing import Final

from gta.builder.places import EAST, NORTH, ROOF, SOUTH, WEST, Place
from gta.formats.citymap import District

# The first that holds a block is its district.
DISTRICTS: Final = [
    District(96, 178, 22, 22, 10, "Gull Point"),
    District(36, 36, 50, 50, 1, "Maple Heights"),
    District(86, 36, 36, 50, 2, "Founders Park"),
    District(122, 36, 86, 50, 3, "Brickfields"),
    District(36, 86, 50, 46, 4, "Lantern Quarter"),
    District(86, 86, 36, 46, 5, "Old Town"),
    District(122, 86, 86, 46, 6, "Exchange"),
    District(36, 132, 86, 68, 7, "Sunset Strand"),
    District(122, 132, 86, 33, 8, "Ironside"),
    District(122, 165, 86, 35, 9, "Freeport Docks"),
]
# Each landmark is a small district too, so the map names it, and so does the sign as one drives past.
SIGHTS: Final = [
    District(89, 86, 6, 6, 11, "Clock Tower"),
    District(101, 168, 6, 6, 12, "Big Wheel"),
    District(159, 151, 6, 6, 13, "Gasworks"),
    District(104, 186, 6, 6, 14, "Lighthouse"),
    District(159, 126, 6, 6, 15, "Golden Herring"),
]
NAMED_AREAS: Final = SIGHTS + DISTRICTS

# The first block inside, looking out. Each is one block wide and three deep, and its door is the script's to hang.
LOCK_UPS: Final = {
    "garage1": Place(96, 101, EAST),
    "garage2": Place(108, 122, NORTH),
    "garage3": Place(161, 114, WEST),
    "garage4": Place(136, 146, SOUTH),
    "garage5": Place(106, 146, SOUTH),
    "garage6": Place(82, 114, EAST),
    "garage7": Place(166, 82, SOUTH),
    "garage8": Place(59, 82, SOUTH),
    "spray1": Place(92, 106, SOUTH),
    "spray2": Place(137, 151, NORTH),
    "spray3": Place(137, 82, SOUTH),
    "bombshop1": Place(150, 128, SOUTH),
    "bombshop2": Place(80, 128, SOUTH),
}
# The pavement outside, looking at the wall.
FRONTS: Final = {
    "bank": Place(150, 107, NORTH),
    "casino": Place(94, 163, NORTH),
    "hotel": Place(106, 163, NORTH),
    "diner": Place(88, 98, EAST),
    "warehouse": Place(149, 147, NORTH),
    "townhall": Place(98, 114, WEST),
    "police": Place(91, 129, NORTH),
    "hospital": Place(137, 110, SOUTH),
    "fire_station": Place(150, 150, SOUTH),
    "police2": Place(167, 68, SOUTH),
    "hospital2": Place(59, 129, NORTH),
    "fire_station2": Place(59, 88, SOUTH),
    "church": Place(69, 83, NORTH),
    "undertaker": Place(147, 65, NORTH),
    "courthouse": Place(183, 96, NORTH),
    "mint": Place(182, 129, NORTH),
    "cinema": Place(71, 107, NORTH),
}
# The last block of land, looking at open water. Each is three blocks wide.
JETTIES: Final = {
    "jetty1": Place(118, 100, EAST),
    "jetty2": Place(125, 76, WEST),
    "jetty3": Place(57, 110, WEST),
    "jetty4": Place(125, 175, WEST),
    "jetty5": Place(78, 177, SOUTH),
}
# Beside each, looking at it.
LANDMARKS: Final = {
    "clocktower": Place(91, 88, SOUTH),
    "wheel": Place(103, 171, EAST),
    "gasworks": Place(160, 153, EAST),
    "lighthouse": Place(105, 187, EAST),
    "statue": Place(162, 129, NORTH),
}
# Where a car waits for a pastime, off the road. No furniture stands in its way.
BAYS: Final = {
    "rank": Place(115, 115, NORTH),
    "race1": Place(115, 95, SOUTH),
    "race2": Place(74, 50, SOUTH),
    "race3": Place(67, 167, NORTH),
    "race4": Place(128, 155, SOUTH),
    "race5": Place(128, 72, SOUTH),
}
# Where a run-up starts, and how many blocks it has before its ramp. The ramp is two long and the gap three.
RUN_UPS: Final = {
    "jump1": (Place(104, 120, EAST), 15),
    "jump2": (Place(89, 70, EAST), 10),
    "jump3": (Place(160, 178, EAST), 11),
    "jump4": (Place(58, 171, EAST), 12),
    "jump5": (Place(160, 60, EAST), 10),
    "jump6": (Place(104, 53, EAST), 15),
    "jump7": (Place(140, 164, WEST), 15),
    "jump8": (Place(52, 92, SOUTH), 15),
}
RAMP: Final = 2
GAP: Final = 3
# The sign of the crane's `side`: its ferry's second row is to the south.
CRANE_SIDE: Final = 1

PLACES: Final = {
    "start": Place(105, 107, EAST),
    "start2": Place(94, 166, EAST),
    **LOCK_UPS,
    **FRONTS,
    **JETTIES,
    **LANDMARKS,
    # The gate, inside the wall, looking out.
    "compound1": Place(97, 128, SOUTH),
    "compound2": Place(82, 155, EAST),
    "compound3": Place(195, 76, WEST),
    "compound4": Place(177, 116, WEST),
    "compound5": Place(104, 50, SOUTH),
    "crane": Place(146, 172, SOUTH, ROOF),
    "quay": Place(146, 170),
    # The middles of open lots.
    "carpark": Place(150, 114),
    "plaza": Place(107, 114),
    "park": Place(105, 79),
    "dockyard": Place(137, 171),
    "helipad": Place(137, 121),
    "cemetery": Place(78, 80),
    "backlot": Place(60, 142),
    "airstrip": Place(200, 139),
    "market": Place(60, 96),
    "stadium": Place(149, 44),
    "fairground": Place(110, 174),
    # The middle of a platform, looking at the track.
    "station1": Place(98, 139, SOUTH, ROOF),
    "station2": Place(143, 139, SOUTH, ROOF),
    "station3": Place(165, 99, EAST, ROOF),
    "station4": Place(76, 99, WEST, ROOF),
    **{name: start for name, (start, _) in RUN_UPS.items()},
    **{name.replace("jump", "landing"): at.ahead(run + RAMP + GAP + 1) for name, (at, run) in RUN_UPS.items()},
    # The ends of two alleys, the pier, the lighthouse, an islet, a car park's roof, a quay and a court.
    "hideout1": Place(105, 101),
    "hideout2": Place(138, 158),
    "hideout3": Place(86, 187),
    "hideout4": Place(108, 193),
    "hideout5": Place(104, 61),
    "hideout6": Place(139, 99, SOUTH, ROOF),
    "hideout7": Place(128, 183),
    "hideout8": Place(150, 74),
    # Behind the church, a sound stage, a stand, a hangar, a gasholder, the prison and the barracks.
    "hideout9": Place(66, 77),
    "hideout10": Place(55, 135),
    "hideout11": Place(141, 37),
    "hideout12": Place(196, 157),
    "hideout13": Place(172, 151),
    "hideout14": Place(206, 81),
    "hideout15": Place(97, 40),
    # A corner of the fair, two headlands, the tank farm and the far end of the docks.
    "hideout16": Place(116, 177),
    "hideout17": Place(43, 66),
    "hideout18": Place(44, 146),
    "hideout19": Place(184, 137),
    "hideout20": Place(195, 183),
}
