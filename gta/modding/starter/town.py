"""Herring Bay, the starter's city: an old town and an office district, with a river between them."""

from typing import Final

from gta.modding.starter.tiled_files import Sketch

# Each has its west, north, east and south.
ROADS: Final = (
    (5, 6, 58, 7), (5, 22, 58, 23), (5, 38, 58, 39),
    (5, 6, 6, 39), (15, 6, 16, 39), (25, 6, 26, 39), (39, 6, 40, 39), (57, 6, 58, 39),
)  # fmt: skip
LAND: Final = (
    ("water", 0, 0, 65, 47), ("park", 2, 2, 29, 41), ("park", 1, 10, 1, 30), ("park", 8, 1, 22, 1),
    ("park", 36, 2, 63, 45), ("sand", 3, 41, 29, 45), ("planks", 6, 41, 7, 47),
    ("setts", 27, 5, 29, 40), ("granite", 36, 5, 38, 40), ("alley", 42, 9, 55, 36),
    ("path", 10, 25, 10, 36), ("path", 8, 33, 13, 33), ("water", 11, 27, 12, 31), ("flowers", 9, 26, 9, 31),
    ("setts", 18, 29, 23, 32), ("parking", 44, 25, 49, 29),
)  # fmt: skip
BUILDINGS: Final = (
    ("clapboard_1", 9, 14, 12, 15), ("clapboard_1", 9, 18, 12, 19), ("brick_1", 8, 9, 13, 12),
    ("mixed_2", 18, 9, 23, 16), ("ochre_1", 18, 17, 23, 20), ("lacquer_1", 18, 25, 23, 28),
    ("mixed_2", 18, 33, 23, 36), ("glass_4", 46, 13, 49, 16), ("smoked_3", 51, 13, 55, 16),
    ("concrete_2", 54, 9, 55, 12), ("stone_2", 53, 17, 55, 20), ("brick_2", 44, 30, 49, 31),
)  # fmt: skip
OVERHEAD: Final = (
    ("truss", 30, 5, 35, 8), ("humped", 29, 21, 36, 24), ("bridge", 30, 37, 35, 40), ("ramp_east", 18, 43, 19, 44),
)  # fmt: skip
RAILWAY: Final = ((42, 3, 61, 3), (42, 43, 61, 43), (42, 3, 42, 43), (61, 3, 61, 43))
CHECKPOINTS: Final = ((39, 22), (57, 22), (57, 38), (25, 38), (5, 38), (5, 6), (25, 6))


def herring_bay() -> Sketch:
    town = Sketch("Herring Bay", 66, 48)
    for tile, *bounds in LAND:
        town.paint("Ground", tile, *bounds)
    for west, north, east, south in ROADS:
        town.paint("Ground", "pavement", west - 1, north - 1, east + 1, south + 1)
    for road in ROADS:
        town.paint("Ground", "road", *road)
    for layer, tiles in (("Buildings", BUILDINGS), ("Bridges and ramps", OVERHEAD)):
        for tile, *bounds in tiles:
            town.paint(layer, tile, *bounds)
    for line in RAILWAY:
        town.paint("Railway", "railway", *line)
    town.district("Old Town", 0, 0, 32, 47)
    town.district("The Exchange", 33, 0, 65, 47)
    _place_things(town)
    return town


def _place_things(town: Sketch) -> None:
    town.put("start", 19, 21, turns=1)
    town.put("phone", 21, 21, "phone", turns=2)
    town.put("spot", 14, 27, "van")
    town.put("spot", 12, 43, "beach")
    town.put("landmark", 56, 28, "bank", building="bank")
    town.put("landmark", 24, 14, "diner", building="diner")
    town.put("police", 50, 21)
    town.put("hospital", 50, 37)
    town.put("fire_station", 50, 8)
    town.put("spray_shop", 20, 24, "spray")
    town.put("bomb_shop", 20, 37)
    town.put("garage", 10, 8, "garage")
    town.put("station", 43, 13)
    town.put("station", 51, 42)
    town.put("car", 17.8, 30.5, turns=1, model="supercar", paint="red")
    town.put("car", 45, 26, turns=2, model="muscle_car")
    town.put("car", 31, 30, model="boat")
    town.put("crate", 22, 31, prize="pistol")
    town.put("crate", 48, 27, prize="machine_gun")
    town.put("crate", 6, 46, prize="armour")
    town.put("prop", 20.5, 30, item="food_cart")
    town.put("prop", 22, 29.5, item="blossom_tree")
    for order, (x, y) in enumerate(CHECKPOINTS, 1):
        town.put("checkpoint", x, y, order=order)
