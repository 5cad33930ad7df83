"""The first minutes of a player's game, in the page, by real key events."""

import math

import pytest

from gta.sim.geometry import heading_of, turn_between
from tests.browser.stepping import stepping


class Hands:
    """Holds and releases keys by what the game's status shows, as a player does by the picture."""

    def __init__(self, tab):
        self.tab = tab
        self.down = set()

    @property
    def player(self):
        return self.tab.status()["player"]

    def hold(self, *keys):
        for key in self.down - set(keys):
            self.tab.page.keyboard.up(key)
        for key in set(keys) - self.down:
            self.tab.page.keyboard.down(key)
        self.down = set(keys)

    def drive(self, *places, speed=6):
        with stepping(self.tab) as step:
            self.follow(places, speed, step)

    def follow(self, places, speed, step):
        """To each place in turn. When the car is stuck, it backs off and tries to one side."""
        for x, y in places:
            stuck = swerve = 0
            deadline = self.tab.status()["frames"] + 2000
            while math.dist(((player := self.player)["x"], player["y"]), (x, y)) > 1.2:
                assert self.tab.status()["frames"] < deadline, player
                swerve = max(swerve - 1, 0)
                turn = turn_between(
                    player["heading"], heading_of(x - player["x"], y - player["y"]) + 90 * (swerve > 0)
                )
                wheel = ["ArrowLeft" if turn > 0 else "ArrowRight"] if abs(turn) > 20 else []
                pedal = ["ArrowUp"] if player["speed"] < (speed if abs(turn) < 60 else 3) else []
                self.hold(*wheel, *pedal)
                step()
                if abs(turn) < 80:
                    self.hold(*pedal)
                    step()
                stuck = stuck + 1 if player["speed"] < 1 else 0
                if stuck > 15:
                    self.hold("ArrowDown", "ArrowRight" if turn > 0 else "ArrowLeft")
                    step(25)
                    stuck, swerve = 0, 20
        self.hold()

    def press_enter_until(self, in_car):
        self.tab.hold("Enter")
        self.tab.until(lambda: self.player["in_car"] == in_car)


@pytest.mark.long
def test_walking_and_driving_in_the_town(playing):
    hands = Hands(playing)
    playing.hold("ArrowUp", frames=5)
    assert hands.player["x"] > 15.7
    hands.press_enter_until(True)
    hands.drive((16.5, 24))
    playing.until(lambda: playing.loudness() > 0.01)
    hands.press_enter_until(False)


@pytest.mark.long
def test_walking_and_driving_in_liberty_city(tab, real_data, tmp_path):
    tab.open().drop(real_data / "demo").shows("game")
    hands = Hands(tab)
    assert (int(hands.player["x"]), int(hands.player["y"])) == (105, 119)
    tab.wait_frames(40).screenshot(tmp_path / "1-start.png")
    tab.hold("ArrowUp", frames=6)
    assert hands.player["x"] > 105.8
    hands.press_enter_until(True)
    tab.screenshot(tmp_path / "2-in-the-car.png")

    hands.drive((106.5, 130.5))
    tab.until(lambda: tab.loudness() > 0.01)
    hands.drive((99, 131), (90.5, 131.2), (89.5, 140), (89.5, 150), (89.5, 161.3), (80.7, 161.5), (80.5, 149.2))
    tab.screenshot(tmp_path / "3-across-town.png")
    hands.drive((72, 148.5), (58, 148.5), speed=9)
    assert hands.player["z"] < 3.1
    tab.screenshot(tmp_path / "4-on-the-bridge.png")
    hands.drive((45, 148.5), (33, 148.5), (26, 148.5), (20.5, 148.5), speed=9)
    assert hands.player["z"] > 3.9

    damage = hands.player["damage"]
    hands.hold("ArrowUp")
    tab.until(lambda: hands.player["damage"] > damage and hands.player["x"] < 19.2)
    hands.hold()
    tab.screenshot(tmp_path / "5-the-wall.png")
    hands.press_enter_until(False)
    tab.wait_frames(40).screenshot(tmp_path / "6-on-foot.png")

    tab.open("game")
    assert (int(hands.player["x"]), int(hands.player["y"])) == (105, 119)
