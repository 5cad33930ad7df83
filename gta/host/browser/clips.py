"""What web/game/clip.ts calls."""

from collections.abc import Iterable

from gta.app import App
from gta.host.browser.files import JsBytes, JsMusic, PageStreams
from gta.host.vorbis import DecodedStreams
from gta.play.clip import Clip
from gta.replays.file import read_replay


def open_clip(app: App, replay: str, saves: Iterable[JsBytes], music: JsMusic) -> Clip:
    """`music` is the clip's own, so that the game's keeps its place."""
    stage, streams = app.stage, DecodedStreams(PageStreams(music))
    recorded, starts = read_replay("the clip", replay.encode()), [save.to_bytes() for save in saves]
    return Clip(recorded, starts, stage.files, streams, stage.settings, stage.display, app.play)
