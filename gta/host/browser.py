"""What the game's worker calls: see web/game/session.ts."""

import json

from gta.app import App, Options
from gta.host.browser_files import JsMap, JsMusic, PageFiles, PageStreams


def start(files: JsMap, music: JsMusic, chapter: int | None) -> App:
    return App(PageFiles(files), PageStreams(music), Options(chapter=chapter))


def status(app: App) -> str:
    return json.dumps(app.status())
