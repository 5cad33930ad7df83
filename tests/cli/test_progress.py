import os
import pty
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest

from gta.host.site import built_in_city

pytestmark = pytest.mark.long
GTA = Path(sys.executable).with_name("gta")


def on_a_terminal(command):
    """What it prints, and what it shows on the terminal that is its stderr."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        with open(ours, "rb", 0) as terminal, suppress(OSError):  # noqa: PTH123
            while piece := terminal.read(4096):
                shown += piece
        return process.stdout.read(), shown.decode()


@pytest.mark.parametrize(("name", "title"), [("run", "Playing"), ("check", "Checking"), ("unpack", "Unpacking")])
def test_the_bar_fills_on_a_terminal_and_nowhere_else(tmp_path, name, title):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("notes.txt", "notes")
    rest = {"run": ["--frames", "3"], "check": [built_in_city()], "unpack": [tmp_path / "a.zip", tmp_path / "out"]}
    command = [GTA, name, *rest[name]]
    printed, shown = on_a_terminal(command)
    assert title in shown
    assert "100%" in shown
    piped = subprocess.run(command, capture_output=True, check=True)
    assert (piped.stdout, piped.stderr) == (printed, b"")
