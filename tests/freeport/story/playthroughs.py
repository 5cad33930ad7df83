"""The installed `gta` plays a chapter, and the source then replays its keys under watch."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gta.replays.file import read_replay
from gta.sim.script.language import ACTIONS, TRIGGERS
from gta.sim.script.lookup import state_of


def run_jobs(chapter, *arguments):
    command = [Path(sys.executable).with_name("gta"), "run", "--chapter", chapter, "--autopilot", "jobs", "--json"]
    return json.loads(
        subprocess.run([*map(str, command + list(arguments))], check=True, stdout=subprocess.PIPE).stdout
    )


class Played:
    """`commands` were run and `triggers` fired."""

    def __init__(self, chapter, recording):
        self.chapter, self.story = chapter, chapter.start()
        self.result = run_jobs(chapter.city.section.number, "--record", recording)
        self.commands, self.triggers = set(), set()
        with pytest.MonkeyPatch.context() as patch:
            for name, action in ACTIONS.items():
                patch.setitem(ACTIONS, name, self._watched_action(action))
            for name, rule in TRIGGERS.items():
                patch.setitem(TRIGGERS, name, self._watched_trigger(rule))
            for held in read_replay(recording.name, recording.read_bytes()).held:
                self.story.play(1, held)

    def _watched_action(self, action):
        def watched(run):
            self.commands.add(run.command.name)
            return action(run)

        return watched

    def _watched_trigger(self, rule):
        def watched(game, player, line):
            before = state_of(game, line).switch
            rule(game, player, line)
            if state_of(game, line).switch is not before:
                self.triggers.add(line.kind)

        return watched
