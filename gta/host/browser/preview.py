"""Keeps the player's place across an edit of the mod: see web/game/preview.ts."""

import json
from dataclasses import asdict

from gta.app import App
from gta.host.whereabouts import Whereabouts, put_back, whereabouts_of
from gta.screens.viewer import Viewer


def place_in(app: App) -> str:
    screen, play = app.stage.screen, app.play
    if isinstance(screen, Viewer):
        return json.dumps({"view": [screen.vantage.x, screen.vantage.y, screen.vantage.span]})
    if play and play.saveable:
        return json.dumps({"player": asdict(whereabouts_of(play.game, play.player))})
    return "null"


def return_to(app: App, place: str) -> None:
    screen, play, before = app.stage.screen, app.play, json.loads(place) or {}
    if isinstance(screen, Viewer) and "view" in before:
        screen.go_to(*before["view"])
    elif play and "player" in before:
        put_back(play.game, play.player, Whereabouts(**before["player"]))
