"""Everything that play changes, as plain data. An entity's id is its index in its list.

Every field has a default, and lists and limits are declared with `gta.sim.schema`. After changing any record, run
wasm_ext/toolchain/world_copying.py.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from gta.sim.random import Random
from gta.sim.schema import Limits, bits, list_of
from gta.sim.state.car import Car
from gta.sim.state.cheats import Cheats
from gta.sim.state.coins import Coins
from gta.sim.state.combat import Combat
from gta.sim.state.contest import MOST_PLAYERS, Contest
from gta.sim.state.crews import Emergency, Police
from gta.sim.state.map_edits import Edits
from gta.sim.state.orders import Orders
from gta.sim.state.ped import Ped
from gta.sim.state.player import Player
from gta.sim.state.prop import Prop, PropPool
from gta.sim.state.railway import Railway
from gta.sim.state.score import Bounty, ChapterProgress, Result
from gta.sim.state.script import Script
from gta.sim.state.skid_marks import SkidMarks


class Mode(Enum):
    """`gta.sim.modes` has the rules of each."""

    CHAPTER = auto()
    COIN_RUN = auto()
    VIEWER = auto()
    DEATHMATCH = auto()
    RACE = auto()


class Traffic(StrEnum):
    """How dense it is. The values are the words of the settings, the command line and replays."""

    ORIGINAL = "original"
    BUSY = "busy"


@dataclass
class World:
    """`rng` decides what happens. `cosmetic_rng` decides only how things look and sound.

    `ending` becomes the `result` after `ending_frames` more frames.
    """

    mode: Mode = Mode.CHAPTER
    frame: int = bits(32)
    result: Result = Result.PLAYING
    ending: Result = Result.PLAYING
    ending_frames: int = 0
    traffic: Traffic = Traffic.ORIGINAL
    traffic_pool: int = 100
    crowd_limit: int = 200
    people_sent: int = 0
    rng: Random = field(default_factory=Random)
    cosmetic_rng: Random = field(default_factory=Random)
    players: list[Player] = list_of(Player, length=Limits(1, MOST_PLAYERS))
    cars: list[Car] = list_of(Car)
    peds: list[Ped] = list_of(Ped)
    props: list[Prop] = list_of(Prop)
    prop_pool: PropPool = field(default_factory=PropPool)
    edits: Edits = field(default_factory=Edits)
    railway: Railway = field(default_factory=Railway)
    combat: Combat = field(default_factory=Combat)
    orders: Orders = field(default_factory=Orders)
    police: Police = field(default_factory=Police)
    emergency: Emergency = field(default_factory=Emergency)
    bounties: list[Bounty] = list_of(Bounty)
    progress: ChapterProgress = field(default_factory=ChapterProgress)
    script: Script = field(default_factory=Script)
    skid_marks: SkidMarks = field(default_factory=SkidMarks)
    coins: Coins = field(default_factory=Coins)
    cheats: Cheats = field(default_factory=Cheats)
    contest: Contest = field(default_factory=Contest)
