"""Chromium for the tests, which open a new profile and start Python some seventy times."""

from gta.cli.chromium import launch_options

# This list takes the place of Playwright's. Each window would load two hidden pages for its address bar, and
# PaintHolding drops the input that comes just after a navigation.
UNWANTED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PaintHolding", "MediaRouter", "OptimizationHints"]
# Optimising the WebAssembly is a third of the work of a short visit.
BASELINE_COMPILER_ONLY = "--js-flags=--liftoff-only"


def options_for_tests(*flags, without=(), optimising=False):
    options = launch_options()
    compiler = [] if optimising else [BASELINE_COMPILER_ONLY]
    features = f"--disable-features={','.join([*UNWANTED, *without])}"
    return options | {"args": [*options["args"], features, *compiler, *flags]}
