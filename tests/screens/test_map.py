"""The map, the minimap and the log of briefings."""

import numpy as np
import pytest

from gta.play.saving import picture_of
from gta.saves.thumbnail import thumbnail_of
from gta.settings import Settings
from gta.sim.geometry import BLOCK
from gta.sim.input import Button
from gta.sim.snapshot import state_hash
from gta.sim.state.messages import Channel, Message
from gta.view.atlas.badges import COLOURS, WHITE
from gta.view.atlas.marks import MarkKind
from gta.view.overlay import Overlay
from tests.screens.copies import whole_game
from tests.screens.visit import Visit
from tests.support.players import player_ped, the_player
from tests.support.town import START

SIZES = [("classic", 640, 480), ("smooth", 640, 480), ("smooth", 844, 390), ("smooth", 1260, 540)]


def playing(files=None, look="smooth", width=640, height=480):
    visit = Visit(files or whole_game(), play=True)
    visit.app.change_settings(f'{{"look": "{look}", "minimap": false}}')
    visit.app.resize(width, height)
    visit.wait(3)
    return visit


def where(picture, colour):
    """The middle of the pixels that have it."""
    rows, columns = np.nonzero((picture == colour).all(axis=2))
    assert len(rows)
    return np.array([columns.mean(), rows.mean()])


def point_arrow(visit, east, south):
    ped = player_ped(visit.app.play.game)
    the_player(visit.app.play.game).messages.arrow.to_point(ped.x + east * BLOCK, ped.y + south * BLOCK, ped.z)


def test_looking_at_them_changes_nothing_in_the_game():
    plain, curious = playing(), playing()
    for command in ("minimap", "map", "zoom_in", "log", "map", "back"):
        assert curious.app.command(command)
        if curious.screen != "play":
            curious.wait(5, Button.UP | Button.FIRE)
            curious.wait(1)
        curious.picture()
    assert curious.screen == "play"
    for visit in (plain, curious):
        visit.wait(60, Button.UP)
        visit.picture()
    assert state_hash(curious.app.play.game.world) == state_hash(plain.app.play.game.world)


@pytest.mark.parametrize(("look", "width", "height"), SIZES)
def test_the_map_shows_the_target_where_it_is_from_the_player(look, width, height):
    visit = playing(None, look, width, height)
    point_arrow(visit, 90, 40)
    visit.app.command("map")
    chart = visit.picture()[:, height // 3 + 1 :]
    blocks = (where(chart, COLOURS[MarkKind.TARGET]) - where(chart, WHITE)) * visit.view["span"] / height
    assert blocks == pytest.approx([90, 40], abs=2)


def test_the_map_zooms_and_moves_by_buttons_and_by_fingers_and_keeps_to_the_land():
    visit = playing()
    visit.app.command("map")
    whole = visit.view
    visit.wait(30, Button.LEFT)
    assert visit.view == whole
    visit.wait(100, Button.NEXT_WEAPON)
    visit.wait(40)
    assert visit.view["span"] == 40
    visit.app.drag(0.5, 0.75, 0.5, 0.25, 1.0)
    before = visit.view
    visit.app.drag(0.625, 0.75, 0.625, 0.25, 2.0**-1)
    assert visit.view == pytest.approx({"x": before["x"], "y": before["y"] + 10 + 20, "span": 80})
    visit.wait(900, Button.DOWN)
    assert 200 < visit.view["y"] < 250
    visit.press(Button.ENTER).wait(60)
    assert abs(visit.view["y"] - START[1]) < 25
    visit.app.point(0.6, 0.5)
    assert visit.screen == "map"


def test_a_toolbar_button_shows_its_effect_at_once():
    visit = playing()
    visit.app.command("map")
    whole = visit.picture()
    visit.app.command("centre")
    assert (visit.picture() != whole).any()


@pytest.mark.parametrize(("look", "width", "height"), SIZES)
def test_the_minimap_keeps_a_far_target_at_its_edge_and_the_choice_lasts(look, width, height):
    visit = playing(None, look, width, height)
    point_arrow(visit, 200, 0)
    without = visit.picture()
    visit.app.command("minimap")
    picture = visit.picture()
    rows, columns = np.nonzero((picture != without).any(axis=2))
    assert rows.min() > height * 0.7
    assert columns.max() < height * 0.3
    side = columns.max() - columns.min()
    corner = picture[rows.min() :, : columns.max()]
    assert where(corner, COLOURS[MarkKind.TARGET]) - where(corner, WHITE) == pytest.approx([0.4 * side, 0], abs=4)
    assert visit.again().app.settings.minimap


def test_the_minimap_makes_way_for_a_thumb():
    visit = playing()
    visit.app.display.cover(Overlay([(0.0, 0.6, 0.2, 0.4)]))
    visit.app.command("minimap")
    assert where(visit.picture(), WHITE) == pytest.approx([52, 52], abs=3)


def test_the_log_has_the_latest_first_and_scrolls_to_the_oldest():
    visit = playing()
    visit.app.command("log")
    assert (visit.title, visit.items) == ("Nobody has told you anything yet.", [])
    visit.app.command("log")
    play = visit.app.play
    play.hud.texts["told"] = "Bring %d cars."
    play.diary.briefings = [
        Message(0, at, Channel.PAGER if at % 2 else Channel.PHONE, "told", [at]) for at in range(30)
    ]
    play.diary.briefings.append(Message(key="one that the copy lacks"))
    visit.app.command("log")
    assert visit.items == [f"Bring {at} cars." for at in reversed(range(30))]
    first = visit.picture()
    visit.wait(20, Button.DOWN)
    assert visit.choice == 2
    assert (visit.picture() != first).any()
    visit.app.drag(0.5, 99.0, 0.5, 0.0, 1.0)
    assert visit.choice == 24
    visit.wait(400, Button.UP)
    assert (visit.picture() == first).all()
    assert visit.press(Button.JUMP).screen == "map"


def test_freeports_first_phone_and_briefing_are_there(freeport):
    visit = playing(freeport)
    visit.wait(300)
    visit.app.command("map")
    assert {"phone", "target", "respray", "bomb-shop", "station"} <= {kind for kind, _, _ in visit.marks}
    visit.app.command("log")
    assert "Freeport" in visit.items[-1]


def test_a_tap_or_the_fire_key_sets_a_waypoint_with_a_route_and_clears_it():
    def blue():
        return (visit.picture() == COLOURS[MarkKind.WAYPOINT]).all(axis=2).sum()

    visit = playing()
    visit.app.command("map")
    visit.app.point(0.625, 0.5)
    ring = blue()
    assert ["waypoint", pytest.approx(visit.view["x"], abs=1), pytest.approx(visit.view["y"], abs=1)] in visit.marks
    visit.wait(40)
    assert blue() > 2 * ring > 0
    visit.app.command("minimap")
    visit.app.command("back")
    assert blue() > 0.8 * ring
    visit.app.command("map")
    visit.wait(1)
    visit.press(Button.FIRE)
    assert blue() == 0


@pytest.mark.parametrize("cover", ["map", "log", "pause", "resize"])
def test_a_save_has_the_city_s_picture_whatever_lies_over_it(cover):
    visit = playing()
    play = visit.app.play
    play.picture.draw(play.game)
    city = thumbnail_of(play.display)
    visit.picture()
    if cover == "resize":
        visit.app.resize(800, 600)
        visit.app.resize(640, 480)
    else:
        visit.app.command(cover)
        assert visit.app.draw()
    assert thumbnail_of(play.display) != city
    assert picture_of(play) == city


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("{}", True), ('{"version": 1, "minimap": false}', True), ('{"version": 2, "minimap": false}', False)],
)
def test_the_minimap_is_on_unless_the_player_has_switched_it_off(stored, shown):
    settings = Settings()
    settings.update(stored)
    again = Settings()
    again.update(settings.to_json())
    assert settings.minimap == again.minimap == shown


def test_it_has_the_coordinates_of_the_player_and_then_of_the_crosshair_or_a_tap():
    visit = playing()
    ped = player_ped(visit.app.play.game)
    visit.app.command("map")
    assert visit.coordinates == f"({int(ped.x / BLOCK)},{int(ped.y / BLOCK)},4)"
    visit.press(Button.ENTER).wait(20, Button.RIGHT)
    visit.wait(60)
    assert visit.coordinates.startswith(f"({int(visit.view['x'])},{int(visit.view['y'])},")
    assert visit.view["x"] > ped.x / BLOCK + 5
    visit.app.point(0.8, 0.3)
    (x, y) = next(mark[1:] for mark in visit.marks if mark[0] == MarkKind.WAYPOINT.value)
    assert visit.coordinates.startswith(f"({int(x)},{int(y)},")


def test_the_whole_city_fits_between_the_legend_and_the_toolbar():
    visit = playing()
    visit.app.display.cover(Overlay([], (0.05, 0.0, 0.9, 1.0), 0.8))
    point_arrow(visit, 90, 40)
    visit.app.command("map")
    chart = visit.picture()[:, 192:512]
    blocks = (where(chart, COLOURS[MarkKind.TARGET]) - where(chart, WHITE)) * visit.view["span"] / 320
    assert blocks == pytest.approx([90, 40], abs=3)
    visit.app.point(0.55, 0.5)
    assert ["waypoint", pytest.approx(visit.view["x"], abs=1), pytest.approx(visit.view["y"], abs=1)] in visit.marks
