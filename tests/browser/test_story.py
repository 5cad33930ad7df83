"""The first minutes of a player's game, in the page, by real key events."""

import pytest

EAST, WEST, SOUTH = 256, 768, 0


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

    def drive(self, heading, lane, arrived, speed):
        """Along a line of the map, which is an x for a southward road and a y for the others."""
        stalled = 0
        while not arrived(player := self.player):
            aside = {SOUTH: lane - player["x"], EAST: player["y"] - lane, WEST: lane - player["y"]}[heading]
            wanted = heading + max(-100, min(100, 70 * aside))
            turn = (wanted - player["heading"] + 512) % 1024 - 512
            wheel = ["ArrowLeft" if turn > 0 else "ArrowRight"] if abs(turn) > 24 else []
            pedal = ["ArrowUp"] if player["speed"] < speed else ["ArrowDown"] if player["speed"] > speed + 2 else []
            self.hold(*wheel, *pedal)
            self.tab.wait_frames(1)
            if abs(turn) < 90:
                self.hold(*pedal)
                self.tab.wait_frames(1)
            stalled += 1
            assert stalled < 900, player
        self.hold()

    def press_enter_until(self, in_car):
        self.tab.hold("Enter")
        self.tab.until(lambda: self.player["in_car"] == in_car)


def test_walking_and_driving_in_the_town(playing):
    hands = Hands(playing)
    playing.hold("ArrowUp", frames=5)
    assert hands.player["x"] > 15.7
    hands.press_enter_until(True)
    hands.drive(SOUTH, 16.5, lambda player: player["y"] > 23, 8)
    assert playing.loudness() > 0.01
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

    hands.drive(SOUTH, 107.0, lambda player: player["y"] > 129.6, 6)
    assert tab.loudness() > 0.01
    hands.drive(WEST, 131.0, lambda player: player["x"] < 91.2, 7)
    hands.drive(SOUTH, 90.0, lambda player: player["y"] > 146.6, 7)
    tab.screenshot(tmp_path / "3-across-town.png")
    hands.drive(WEST, 148.0, lambda player: player["x"] < 60, 9)
    assert hands.player["z"] < 3.1
    tab.screenshot(tmp_path / "4-on-the-bridge.png")
    hands.drive(WEST, 148.0, lambda player: player["x"] < 34 and player["z"] > 3.9, 9)

    damage = hands.player["damage"]
    hands.hold("ArrowUp")
    tab.until(lambda: hands.player["damage"] > damage)
    hands.hold()
    tab.screenshot(tmp_path / "5-the-wall.png")
    hands.press_enter_until(False)
    tab.wait_frames(40).screenshot(tmp_path / "6-on-foot.png")

    tab.open("game")
    assert (int(hands.player["x"]), int(hands.player["y"])) == (105, 119)
