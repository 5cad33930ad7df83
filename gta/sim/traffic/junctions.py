"""The junctions that have lights, found from the map."""

from gta.sim.city.terrain import Terrain


class Junctions:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
