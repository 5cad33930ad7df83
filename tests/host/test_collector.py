import gc
import weakref

from gta.host.browser.collector import Collector
from gta.screens.stage import Screen


def test_what_a_screen_leaves_is_collected_when_the_next_is_shown_and_never_before(request):
    gc.disable()
    request.addfinalizer(gc.enable)
    collector, screen, garbage = Collector(), Screen(), Screen()
    garbage.cycle, screen.cycle = garbage, screen
    remains = [weakref.ref(garbage), weakref.ref(screen)]
    del garbage
    collector.follow(screen)
    collector.follow(screen)
    assert all(each() for each in remains)
    screen = Screen()
    collector.follow(screen)
    assert not any(each() for each in remains)
