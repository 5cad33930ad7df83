"""Holds a tab's game still between steps, so that what it does owes nothing to how soon the test looks."""

from contextlib import contextmanager

from gta.play.play import TICKS_PER_FRAME

HOLD = """
from gta.play.play import Play
free_tick, ticks_due = Play.tick, 0

def held_tick(play, word):
    global ticks_due
    if not ticks_due:
        play.speakers.hush()
        return False
    ticks_due -= 1
    return free_tick(play, word)

Play.tick = held_tick
"""


@contextmanager
def stepping(tab):
    """Gives `step(frames)`, which plays exactly so many with the controls that are held, and gives the status."""

    def step(frames=1):
        # The worker answers after it has taken the input that was sent before.
        end = tab.status()["frames"] + frames
        tab.python(f"ticks_due = {frames * TICKS_PER_FRAME}")
        tab.until(lambda: tab.python("ticks_due") == 0)
        status = tab.status()
        assert status["frames"] == end
        return status

    tab.python(HOLD)
    try:
        yield step
    finally:
        tab.python("Play.tick = free_tick")
