import pytest

from gta.host.headless import RunOptions, Session
from gta.platform import Silence
from gta.play import clip as clips
from gta.sim.snapshot import state_hash
from tests.support.town import town_files


@pytest.mark.long
@pytest.mark.parametrize("with_saves", [False, True])
def test_a_clip_ends_on_the_games_last_picture_and_leaves_it_alone(monkeypatch, with_saves):
    monkeypatch.setattr(clips, "CLIP_FRAMES", 30)
    monkeypatch.setattr(clips, "LEAD_IN", 20)
    session, saves = Session(town_files(), Silence(), RunOptions(autopilot="roam")), []
    for frame in range(1, 121):
        session.step([])
        saves += [session.save()] if with_saves and frame % 40 == 0 else []
    play, before = session.app, state_hash(session.game.world)
    play.settings.minimap = False
    play.apply_settings()
    session.draw()
    clip = clips.Clip(session.recording, saves, play.files, Silence(), play.settings, play.display, play)
    assert clip.prepare(0) == (50 if with_saves else 90)
    assert (clip.prepare(1000), clip.pictures) == (0, 30)
    for _ in range(clip.pictures):
        clip.advance()
    assert len(clip.samples) == 3 * 315 * 2
    assert clip.display.pixels == play.display.pixels
    assert state_hash(session.game.world) == before
