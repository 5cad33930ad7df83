"""Attaches a tracer to a game for a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from gta.sim.script.tracing import TRACERS, Tracer


@contextmanager
def following(tracer: Tracer) -> Iterator[None]:
    TRACERS.append(tracer)
    try:
        yield
    finally:
        TRACERS.remove(tracer)
