"""What there is to find besides the jobs. Each secret is a process that the first one starts, and keeps."""

from typing import Final

from gta.builder.script import AGAIN, STOP, Location, ScriptWriter
from gta.freeport.story.board import JobBoard
from gta.freeport.story.job import seconds
from gta.freeport.story.town import Town
from gta.i18n import msg
from gta.sim.state.combat import FRENZY, Pickup

FRENZY_PASSED: Final = 2502
FRENZY_BEGUN: Final = 2503
FRENZY_FAILED: Final = 2504
FRENZY_SECONDS: Final = 30
SECRETS: Final = 5


class Secrets:
    def __init__(self, script: ScriptWriter, town: Town) -> None:
        self.script = script
        self.counter = script.put("SECRET_MISSION_COUNTER", town.at("start"), flag=True, count=SECRETS)
        self.count = 0
        self._guide = 0

    def begin(self) -> None:
        self.count += 1
        self.script.scope = f"secret {self.count}"
        self.script.do("KICKSTART", "begun", next="rest")
        self.script.mark("begun")

    def wait_for(self, kind: str, spot: Location, **values: int) -> None:
        script = self.script
        trigger = script.put(kind, spot, True, label="found", **values)
        script.do("ENABLE", trigger, next=STOP)
        script.mark("found")
        script.do("KEEP_THIS_PROC")
        script.do("DISABLE", trigger)

    def lure(self, spot: Location, hint: str, model: int) -> None:
        """Until the secret is found, the red arrow shows `spot` while the player is in a car of `model`."""
        script = self.script
        self._guide = script.do("KICKSTART", "luring", next="lured")
        script.mark("luring")
        script.do("IS_PED_IN_CAR", script.player, model=model, fail=AGAIN)
        script.do("FRENZY_BRIEF", text=hint)
        script.do("RED_ARROW", script.put("DUMMY", spot, flag=True))
        script.do("IS_PED_IN_CAR", script.player, model=model, next=AGAIN)
        script.do("RED_ARROW_OFF", next="luring")
        script.mark("lured")

    def end(self, reward: int, words: str) -> None:
        """The last one found gives a life."""
        script = self.script
        if self._guide:
            script.do("KILL_SIDE_PROC", self._guide)
            script.do("RED_ARROW_OFF")
            self._guide = 0
        script.do("SURVIVE", score=reward)
        script.do("FRENZY_BRIEF", text=words)
        script.do("DECCOUNT", self.counter, fail=STOP)
        script.do("P_BRIEF", text=msg("That is every secret. Have a life."))
        script.do("ADD_A_LIFE", next=STOP)
        script.mark("rest")

    def frenzy(self, spot: Location, weapon: Pickup, target: int, challenge: str) -> int:
        """Gives its crate, which comes back after a failure."""
        script = self.script
        self.begin()
        crate = script.put("POWERUP", spot, True, prize=weapon.value, amount=FRENZY + seconds(FRENZY_SECONDS))
        script.mark("set out")
        script.do("POWERUP_ON", crate)
        script.do("IS_POWERUP_DONE", crate, fail=AGAIN)
        script.do("KF_PROCESS")
        script.do("RED_ARROW_OFF")
        script.do("MESSAGE_BRIEF", text=FRENZY_BEGUN)
        brief = msg("{challenge} Make ${target} in {seconds} seconds.")
        script.do(
            "FRENZY_BRIEF", text=script.add_text(brief, challenge=challenge, target=target, seconds=FRENZY_SECONDS)
        )
        script.do("KF_BRIEF_TIMED", seconds=FRENZY_SECONDS)
        script.do("FRENZY_SET", "check")
        script.do("KICKSTART", "check")
        script.do("DESTROY", script.player, frames=seconds(FRENZY_SECONDS))
        self._calm_down(FRENZY_FAILED)
        script.do("WAIT_FOR_PLAYER", crate, blocks=15, next="set out")
        script.mark("check")
        script.do("FRENZY_CHECK", target, fail=AGAIN)
        self._calm_down(FRENZY_PASSED)
        self.end(10_000, msg("Feeling better? The police have put it down to the weather."))
        return crate

    def _calm_down(self, headline: int) -> None:
        for command in ("RESET_KF", "KEEP_THIS_PROC", "KF_CANCEL_BRIEFING", "STOP_FRENZY", "DROP_WANTED_LEVEL"):
            self.script.do(command)
        self.script.do("MESSAGE_BRIEF", text=headline)


def tip_off(board: JobBoard, crate: int, jobs: int) -> None:
    """When so many `jobs` are done, the red arrow shows a frenzy that has not been found."""
    script = board.script
    script.scope = "tip"
    script.mark("due")
    board.between_jobs("tip/due")
    script.do("COMPARE", board.passed, number=jobs, fail=STOP)
    script.do("IS_POWERUP_DONE", crate, next=STOP)
    script.do("RED_ARROW", crate)
    script.do("P_BRIEF", text=msg("Tense? The red arrow leads to a crate that may help."), next=STOP)
