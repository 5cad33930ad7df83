"""Measures and limits the CPU time of a browser that a benchmark has started. It does not need root."""

import ctypes
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Final

from playwright.sync_api import Page

# In seconds: how often the use is checked, and the most unused time that can be spent later.
CHECK: Final = 0.003
SAVINGS: Final = 0.005
# Those that run the game and draw it. Stopping a process wakes each of its threads, so the others are left alone.
BUSY: Final = ("renderer", "GPU")


class Processes:
    """All those of the page's browser."""

    def __init__(self, page: Page) -> None:
        assert page.context.browser
        listed = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        self._busy = [each["id"] for each in listed if each["type"] in BUSY]
        self._used = {_cpu_clock(each["id"]): 0.0 for each in listed}

    def cpu_seconds(self) -> float:
        """One that has ended keeps its last reading."""
        for clock in self._used:
            with suppress(OSError):
                self._used[clock] = time.clock_gettime(clock)
        return sum(self._used.values())

    @contextmanager
    def held_to(self, share: float) -> Iterator[None]:
        """Stops the busy ones whenever all together have used more than this share of one core."""
        done = Event()
        holder = Thread(target=self._hold, args=(share, done))
        holder.start()
        try:
            yield
        finally:
            done.set()
            holder.join()

    def _hold(self, share: float, done: Event) -> None:
        credit, then, used = 0.0, time.monotonic(), self.cpu_seconds()
        while not done.wait(CHECK):
            now, using = time.monotonic(), self.cpu_seconds()
            credit = min(credit + share * (now - then) - (using - used), SAVINGS)
            then, used = now, using
            if credit < 0:
                self._signal(signal.SIGSTOP)
                time.sleep(-credit / share)
                self._signal(signal.SIGCONT)

    def _signal(self, number: signal.Signals) -> None:
        for pid in self._busy:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def _cpu_clock(pid: int) -> int:
    """It counts nanoseconds, where /proc counts hundredths of a second."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return clock.value
