"""When pictures are drawn and at what size, on made-up machines whose clocks are exact."""

from random import Random

import numpy as np
import pytest

from gta.view.display import Display, Look
from tests.browser.tab import Tab

TICK = 1000 / 70
# Gives, for each refresh, the game frame that it shows.
PACE = """([ticks, refreshes]) => {
    const pacing = new lab.Pacing();
    let count = 0;
    return refreshes.map((time) => {
        for (; ticks[count] <= time; count++) pacing.ticked(ticks[count], count % 3);
        return Math.floor((count - 1) / 3) - 1 + pacing.between(time);
    });
}"""
# Each stage lasts 20 s, and has the cost of 1,080 lines and what the browser spends on enlarging fewer.
GOVERN = """([hertz, stages]) => {
    const governor = new lab.DynamicResolution(), period = 1000 / hertz;
    return stages.map(([full, enlarging]) => {
        for (let time = 0, count = 0; time < 20000; count++) {
            const lines = Math.min(governor.lines, 1080), cost = full * (lines / 1080) ** 2;
            const busy = cost + 2 + (lines < 1080 ? enlarging : 0);
            const passed = Math.floor((count + 1) * busy / period) - Math.floor(count * busy / period);
            const interval = period * Math.max(passed, 1);
            governor.drew(lines, cost, interval);
            time += interval;
        }
        return Math.min(governor.lines, 1080);
    });
}"""


@pytest.fixture(scope="module")
def lab(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        yield Tab(context, site_url).open_lab().page


def uneven_ticks(count):
    """As measured in Chromium: from 9 to 26 ms apart, and now and then two at once."""
    chance = Random(1)
    return np.maximum.accumulate([each * TICK + chance.choice([0, 3, 6, 12, 20]) for each in range(count)])


@pytest.mark.parametrize("hertz", [30, 60, 144, 165])
def test_uneven_ticks_scroll_in_even_steps_and_at_most_a_frame_behind_classic(lab, hertz):
    ticks, refreshes = uneven_ticks(700), np.arange(1500, 9500, 1000 / hertz)
    shown = np.array(lab.evaluate(PACE, [ticks.tolist(), refreshes.tolist()]))
    assert np.diff(shown) == pytest.approx(70 / 3 / hertz, rel=0.03)
    classic = (np.searchsorted(ticks, refreshes, "right") - 1) // 3
    assert (shown >= classic - 1).all()
    reached = np.interp(np.arange(40, 200), shown, refreshes)
    assert (reached - ticks[120:600:3]).max() <= 3 * TICK
    assert (shown - classic).max() < 0.6


def test_after_a_stall_the_picture_waits_and_then_goes_on_evenly(lab):
    ticks, refreshes = uneven_ticks(700), np.arange(100, 9500, 1000 / 60)
    ticks[210:] += 800
    steps = np.diff(lab.evaluate(PACE, [ticks.tolist(), refreshes.tolist()]))
    assert 0 == steps.min() < steps.max() <= 1
    assert steps[-250:] == pytest.approx(70 / 3 / 60, rel=0.03)


def test_the_resolution_falls_on_a_slow_machine_and_comes_back(lab):
    fast, slow, slower, fast_again = lab.evaluate(GOVERN, [60, [[9, 0], [24, 0], [300, 0], [6, 0]]])
    assert (fast, slower, fast_again) == (1080, 480, 1080)
    assert 600 < slow < 800


def test_a_fast_screen_costs_no_more_than_down_to_720_lines(lab):
    assert lab.evaluate(GOVERN, [240, [[12, 0]]]) == [720]


def test_fewer_lines_are_not_kept_if_they_give_fewer_pictures(lab):
    assert lab.evaluate(GOVERN, [60, [[18, 20]]]) == [1080]


def test_lines_that_were_lost_in_a_busy_spell_come_back_if_enlarging_is_slower(lab):
    assert lab.evaluate(GOVERN, [60, [[100, 0], [30, 60]]]) == [480, 1080]


@pytest.mark.parametrize(
    ("room", "lines", "size"),
    [
        ((1920, 1080), 9999, (1920, 1080)),
        ((1920, 1080), 720, (1280, 720)),
        ((3440, 1440), 9999, (3440, 1440)),
        ((7680, 4320), 9999, (3840, 2160)),
        ((5120, 1440), 9999, (3456, 1440)),
        ((5120, 2160), 9999, (4096, 1728)),
        ((1080, 2400), 9999, (1080, 810)),
        ((1, 1), 9999, (1, 1)),
    ],
)
def test_every_canvas_gets_a_size_that_the_game_can_draw(lab, room, lines, size):
    assert tuple(lab.evaluate("([room, lines]) => lab.sizeWithin(room, lines)", [room, lines])) == size
    assert len(Display(Look.SMOOTH, *size).pixels) == 4 * size[0] * size[1]
