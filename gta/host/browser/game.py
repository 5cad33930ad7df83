"""What the game's worker calls: see web/game/session.ts."""

import json
from dataclasses import fields

from gta.app import App
from gta.host.browser.collector import collector
from gta.host.browser.files import JsBytes, JsMap, JsMusic, PageFiles, PageStreams
from gta.host.browser.records import JsRecords, PageRecords
from gta.host.vorbis import DecodedStreams
from gta.screens.flow import Launch
from gta.screens.story import Story

collector.take_over()


def start(files: JsMap, music: JsMusic, records: JsRecords, wishes: str) -> App:
    """`wishes` is JSON: a `Launch`, and the browser's `languages`."""
    wished = json.loads(wishes)
    launch = Launch(**{each.name: wished[each.name] for each in fields(Launch) if each.name in wished})
    app = App(
        PageFiles(files),
        DecodedStreams(PageStreams(music)),
        PageRecords(records),
        launch,
        wished.get("languages", []),
    )
    app.display.skin_set.patient = False
    return app


def chapters(files: JsMap) -> str:
    """JSON: the sections that have their map."""
    return json.dumps(Story(PageFiles(files)).section_numbers())


def status(app: App) -> str:
    return json.dumps(app.status())


def rumble(app: App) -> str:
    """JSON: a strength for each player at this screen. It is empty if there is nothing to feel."""
    strengths = app.stage.screen.take_rumble()
    return json.dumps(strengths) if any(strengths) else ""


def settings(app: App) -> str:
    return app.settings.to_json()


def import_progress(app: App, data: JsBytes) -> None:
    app.import_progress(data.to_bytes())
