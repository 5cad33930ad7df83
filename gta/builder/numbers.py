"""What a map or a script calls each vehicle, object, paint and outfit. The rules fix many of these numbers."""

from enum import IntEnum


class Model(IntEnum):
    HATCHBACK = 0
    SALOON = 1
    SUPERCAR = 2
    BIKE = 3
    SQUAD_CAR = 4
    AMBULANCE = 5
    PICKUP = 6
    MUSCLE_CAR = 7
    CONVERTIBLE = 8
    BUS = 9
    ESTATE = 10
    TRAIN = 11
    VAN = 12
    BOAT = 13
    BUBBLE_CAR = 14
    LIMOUSINE = 17
    SECURITY_VAN = 18
    ICE_CREAM_VAN = 19
    OFF_ROADER = 20
    CLASSIC = 21
    TAXI = 22
    COUPE = 23
    LORRY = 24
    TANK = 37
    CHOPPER = 41
    FIRE_ENGINE = 42
    TANKER = 44
    MODEL_CAR = 47
    HELICOPTER = 88


class Paint(IntEnum):
    """A car's remap. One that wears a livery looks the same in all."""

    OWN = 0
    RED = 1
    BLUE = 2
    GREEN = 3
    YELLOW = 4
    WHITE = 5
    BLACK = 6
    ORANGE = 7
    TEAL = 8
    SILVER = 9
    PURPLE = 10
    CREAM = 11
    WINE = 12


class Outfit(IntEnum):
    """A person's remap. Those from 1 to 18 are the crowd's."""

    PLAYER = 12
    ROBES = 19
    LEATHERS = 23
    MEDIC = 24
    DARK_SUIT = 25
    WHITE_SUIT = 26
    OVERALLS = 27
    RED_GANG = 28
    GREEN_GANG = 29
    PURPLE_GANG = 30
    PRISONER = 31
    SOLDIER = 32


class Item(IntEnum):
    """A type of object."""

    PARCEL = 0
    CONE = 1
    BIN_LID = 2
    BIN = 3
    BOLLARD = 4
    TYRE = 5
    BENCH = 6
    SIGN_BOARD = 7
    SKIP = 8
    HYDRANT = 9
    SMOKE = 10
    SKID_MARK = 11
    SPARK = 13
    TRAIN_DOOR = 14
    BLOOD_SPLASH = 15
    FIRE = 18
    EMBERS = 19
    BOMB = 22
    ROAD_BARRIER = 24
    MANHOLE = 25
    TREE = 26
    PALM = 27
    BLOSSOM_TREE = 28
    BUSH = 29
    TROLLEY = 30
    ROCKET = 31
    OIL_STAIN = 32
    TURRET = 33
    BARREL = 34
    PARASOL = 35
    PLANTER = 36
    PALLET = 37
    BURNT_TURRET = 38
    BURNT_BARREL = 39
    TELEPHONE = 40
    BUOY = 41
    BRICK = 43
    STONE = 44
    SHARD = 45
    SMALL_FIRE = 46
    BRIEFCASE = 47
    WATER = 48
    SPLASH = 49
    HOSE = 50
    BLACK_SMOKE = 51
    OIL_DRUM = 52
    POST_BOX = 53
    STREET_LAMP = 55
    FOOD_CART = 56
    SPREADING_BLOOD = 63
    BLOOD_POOL = 64
    GAS_TANK = 69
    BULLET = 74
    FLAME = 75
    PISTOL = 78
    MACHINE_GUN = 79
    ROCKET_LAUNCHER = 80
    FLAMETHROWER = 81
    CRATE = 84
    BROKEN_CRATE = 85
    RUBBISH = 89
    ROTOR = 92
    SPILT_RUBBISH = 93
    HELP = 95
    ARMOUR = 96
    SPEED = 97
    JAIL_CARD = 98
    LIFE = 99
    MULTIPLIER = 100
    BRIBE = 101
    TEAPOT = 110
    CHEVRONS = 111
    START_LINE = 112
    TAXI_BAY = 113
