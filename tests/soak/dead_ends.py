"""Notices a job that waits for ever.

A job may wait for the player as long as they like, so time alone proves nothing. This follows the script on from
each of the job's processes and triggers, by every branch that can still be taken. The job is at a dead end if none
leads to its end. Dying, or destroying what the job needs, always does, and so does not count.
"""

from gta.autopilot.jobs.outline import DOWNFALLS, JOB_FAILED, NO_COMMAND, STARTERS, Outline
from gta.formats.keywords import COMMANDS
from gta.sim.geometry import BLOCK, NOBODY, length
from gta.sim.navigation.driving import drive_order_of
from gta.sim.navigation.walking import walk_order_of
from gta.sim.script.lookup import car_of, is_dead, living_ped_of, place_of, state_of
from gta.sim.script.processes import running
from gta.sim.state.messages import Inbox
from gta.sim.state.script import Holds, Lifetime, Switch

# In frames: how long a job may seem to be at a dead end, and someone who was sent somewhere may stand still.
GRACE = 500
LONGEST_HALT = 2800
ENDS = ("MISSION_END", "RESET", "RESET_WITH_BRIEFS", "END", "START_CHOPPER", "MPHONE")
ENDLESS = ("DONOWT", "DRIVEON", "XXXX", "REMIND", "ARROW_NEAREST")
# Which of a command's numbers names what it makes, or what must be alive for it to pass.
MAKES = dict.fromkeys(("PARKED_ON", "PARKED_PIXELS_ON", "CAR_ON", "PIXEL_CAR_ON", "HELL_ON", "PED_ON"), 0) | {
    "MODEL_FUTURE": 0,
    "GET_CAR_INFO": 3,
    "GET_DRIVER_INFO": 3,
}
NEEDS = dict.fromkeys(("STEAL", "DO_REPO", "CHECK_CAR", "IS_PED_IN_CAR", "IS_PED_STUNNED", "SPEED_ABOVE"), 0) | {
    "WAIT_FOR_PED": 3
}
# These fail only once their time is up, and never if they have none.
TIMED = ("ANSWER", "GOTO", "GOTO_DROPOFF", "LOCATE", "LOCATE_STOPPED", "STEAL", "DESTROY")
ARRIVALS = ("WAIT_FOR_PED", "DUM_MISSION_TRIG", "DUM_PED_BLOCK_TRIG")
HARMS = (*DOWNFALLS, "IS_DAMAGED", "CARDESTROY_TRIG")


class DeadEnds:
    """It must `watch` every frame, and has `faults` at any. `jobs` counts those that it has followed."""

    def __init__(self, program):
        self.outline, self.program = Outline(program), program
        self._triggers = self.outline.triggers
        self._inbox, self._passed = Inbox(), 0
        # The last frames in which a job ended, and in which one could still end.
        self._ended = self._hopeful = 0
        self._seen_at, self._followed = {}, set()

    @property
    def jobs(self):
        return len(self._followed)

    def watch(self, game):
        """The original's scripts leave processes behind after a job, until the next one resets them."""
        world = game.world
        told = self._inbox.take(world.players[0].messages)
        if world.progress.jobs_passed != self._passed or (told and any(m.key == str(JOB_FAILED) for m in told)):
            self._ended, self._passed = world.frame, world.progress.jobs_passed

    def faults(self, game):
        frame, states = game.world.frame, game.world.script.objects
        processes = [each for each in running(game) if self._is_of_the_job(each)]
        armed = [line for line in self._triggers if states[line.index].switch is Switch.ARMED]
        triggers = [line for line in armed if states[line.index].taken_at > self._ended or not line.flag]
        parts = [*processes, *(states[line.index] for line in triggers)]
        taken = {each.taken_at for each in parts if each.taken_at > self._ended}
        self._followed |= taken
        if not taken or self._can_end(game, [each.at for each in processes], triggers):
            self._hopeful = frame
        if frame - self._hopeful <= GRACE:
            return []
        waits = [f"{each.label} {each.name}" for each in (self.program.commands[each.at] for each in processes)]
        waits += [f"{line.kind} {line.number}" for line in triggers]
        return [f"a job waits for ever, at {', '.join(waits)}"]

    def _is_of_the_job(self, process):
        """Some that nobody has taken are too, since a real job may begin at a plain trigger."""
        return process.lifetime is Lifetime.JOB and self.program.commands[process.at].name != "MPHONE"

    def _can_end(self, game, starts, triggers):
        """What the script may yet make opens more branches, so it searches until that stops growing."""
        made = set()
        while True:
            before = len(made)
            reached = set()
            ahead = [*starts, *(self._after_trigger(game, line, made) for line in triggers)]
            while ahead:
                at = ahead.pop()
                if at == NO_COMMAND or at in reached:
                    continue
                reached.add(at)
                command = self.program.commands[at]
                if command.name in ENDS or (command.name == "MESSAGE_BRIEF" and command.values[4] == JOB_FAILED):
                    return True
                if command.name in MAKES:
                    made.add(command.values[MAKES[command.name]])
                ahead += self._after_command(game, at, made)
            if len(made) == before:
                return False

    def _after_command(self, game, at, made):
        outline, command = self.outline, self.program.commands[at]
        name, values = command.name, command.values
        if name in ENDLESS:
            return []
        onward, subject = [], self.program.numbered.get(values[NEEDS.get(name, 0)])
        if subject is None or self._can_happen(game, name, subject, outline.branch(at, 1), made):
            onward.append(outline.branch(at, 1))
        if ">fail" in COMMANDS.get(name, []) and (name not in TIMED or values[3] > 0):
            onward.append(outline.branch(at, 2))
        if name in STARTERS:
            onward.append(outline.branch(at, 0))
        if name == "ENABLE" and subject in self._triggers:
            onward.append(self._after_trigger(game, subject, made))
        return onward

    def _after_trigger(self, game, line, made):
        then = self.outline.labelled(line.value("label"))
        watched = [self.program.numbered.get(line.value(each)) for each in ("car", "ped") if each in line.meanings]
        possible = all(each is None or self._can_happen(game, line.kind, each, then, made) for each in watched)
        return then if possible else NO_COMMAND

    def _can_happen(self, game, name, subject, then, made):
        """Whether what a command or a trigger waits for can come to `subject`, other than by giving the job up."""
        if name in HARMS and (subject.number in self.outline.players or self.outline.is_doomed(then)):
            return False
        if subject.number in made or not (name in NEEDS or name in HARMS or name.endswith(("TRIG", "TRIGGER"))):
            return True
        if name in HARMS:
            return state_of(game, subject).holds is not Holds.NOTHING
        exists = state_of(game, subject).holds is not Holds.NOTHING and not is_dead(game, subject)
        return exists and not (name in ARRIVALS and self._is_held_up(game, subject))

    def _is_held_up(self, game, line):
        """It has been sent to a place, and has not gone a block in two minutes."""
        car, ped, frame = car_of(game, line), living_ped_of(game, line), game.world.frame
        order = drive_order_of(game, car) if car else walk_order_of(game, ped) if ped else None
        x, y, _ = place_of(game, line)
        last_x, last_y, since, asked = self._seen_at.get(line.index, (x, y, frame, frame))
        moved = length(x - last_x, y - last_y) > BLOCK or frame - asked > GRACE
        if order is None or order.way.quarry != NOBODY or moved:
            last_x, last_y, since = x, y, frame
        self._seen_at[line.index] = last_x, last_y, since, frame
        return frame - since > LONGEST_HALT
