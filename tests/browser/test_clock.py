"""The timer that stands in for the speaker, on a made-up machine whose clock is exact."""

import pytest

from tests.browser.tab import Tab

# Gives the ticks a second, and the most that ran at once. After each turn of the timer the worker is `held` up.
RUN = """({ held, tickMs = 1, idle = false }) => {
    const plainTimeout = setTimeout;
    let [now, timer, ticks, most, turns] = [0, undefined, 0, 0, 0];
    performance.now = () => now;
    window.setTimeout = (run, wait) => { timer = { run, at: now + wait }; };
    const clock = new lab.Clock(reportError, () => false);
    clock.start(() => { ticks++; now += tickMs; return new ArrayBuffer(0); });
    clock.setIdle(idle);
    for (; (now = Math.max(now, timer.at)) < 10000; now += held[turns++ % held.length]) {
        const before = ticks;
        timer.run();
        most = Math.max(most, ticks - before);
    }
    delete performance.now;
    window.setTimeout = plainTimeout;
    return { rate: ticks / 10, most, turns };
}"""


@pytest.fixture(scope="module")
def run(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        page = Tab(context, site_url).open_lab().page
        yield lambda **how: page.evaluate(RUN, how)


@pytest.mark.parametrize("held", [[0], [75], [5, 5, 5, 400]])
def test_slow_pictures_do_not_slow_the_game(run, held):
    assert run(held=held)["rate"] == pytest.approx(70, abs=3)


def test_a_long_stall_is_not_made_up_for(run):
    assert run(held=[3000])["most"] <= 36


def test_ticks_that_cannot_keep_up_leave_room_for_pictures(run):
    assert run(held=[10], tickMs=30)["most"] <= 4


def test_an_idle_game_keeps_its_speed_and_seldom_wakes(run):
    idle = run(held=[0], idle=True)
    assert idle["rate"] == pytest.approx(70, abs=3)
    assert idle["turns"] <= 50
