"""Which of the player's deeds are crimes."""

from typing import Final

from gta.formats.carinfo import Chassis
from gta.sim.deeds import Act, Cause, Deed
from gta.sim.game import Game
from gta.sim.geometry import NOBODY
from gta.sim.law.record import Crime
from gta.sim.law.wanted import commit, raise_wanted_level
from gta.sim.peds.ped import Look

RECKLESS_SPEED: Final = 11.0
NUDGE: Final = 2.0


def judge_deeds(game: Game) -> None:
    for deed in game.deeds:
        crime = _crime_of(game, deed)
        if crime is not None:
            commit(game, crime, deed.x, deed.y)
        if _wrongs_an_officer(game, deed):
            raise_wanted_level(game, 1)


def _crime_of(game: Game, deed: Deed) -> Crime | None:
    act = deed.act
    if act is Act.FIRED and deed.cause is not Cause.FIST:
        return Crime.SHOOTING
    if act is Act.KILLED_PED:
        return Crime.HIT_AND_RUN if deed.cause is Cause.CAR else Crime.MURDER
    if act is Act.HIT_CAR and deed.cause is Cause.CAR and deed.force > RECKLESS_SPEED:
        return Crime.TRAFFIC_OFFENCE
    if act is Act.HIJACKED_CAR and game.info(game.world.cars[deed.victim]).chassis is Chassis.BUS:
        return Crime.HIJACKING
    if act is Act.STOLE_CAR or act is Act.HIJACKED_CAR:
        return Crime.CAR_THEFT
    return None


def _wrongs_an_officer(game: Game, deed: Deed) -> bool:
    victim = NOBODY
    if deed.act is Act.HURT_PED or deed.act is Act.KILLED_PED:
        victim = deed.victim
    elif deed.act is Act.HIT_CAR and (deed.cause is not Cause.CAR or deed.force > NUDGE):
        victim = game.world.cars[deed.victim].driver
    return victim != NOBODY and game.world.peds[victim].look is Look.OFFICER
