"""Takes a save of the game under way."""

from dataclasses import replace
from time import time

from gta.play.play import Play
from gta.saves.carried import to_carry
from gta.saves.checks import LONGEST_TEXT
from gta.saves.file import Saved, write_save
from gta.saves.fingerprints import layout_fingerprint
from gta.saves.slices import Sliced, at_once
from gta.saves.thumbnail import take_thumbnail
from gta.sim.checkpoints import take_checkpoint
from gta.sim.snapshot import layout as record_layout


def saved_now(play: Play, name: str = "") -> Saved:
    """A copy that later play does not change, so it can be encoded at leisure."""
    section, now = play.game.city.section, round(time() * 1000)
    title = play.hud.texts.get(f"mission{section.number}", section.title)[:LONGEST_TEXT]
    about = section.number, title, section.map_name, play.character
    return Saved(name, now, *about, replace(play.diary), take_checkpoint(play.game).world)


def rehearse_saving(play: Play) -> None:
    """Before play, so that no tick pays for describing the world's records, or for first comparing them."""
    record_layout(Saved)
    take_checkpoint(play.game)


def take_picture(play: Play) -> Sliced[bytes]:
    """The thumbnail is of the city, even while the pause screen or a map lies over it."""
    if not (play.running and play.on_display):
        play.picture.draw(play.game)
        play.redraw()
    return (yield from take_thumbnail(play.display))


def picture_of(play: Play) -> bytes:
    return at_once(take_picture(play))


def save(play: Play, name: str = "") -> bytes:
    city = play.game.city
    layout, carried = at_once(layout_fingerprint(city)), to_carry(play.files, city)
    return at_once(write_save(layout, carried, saved_now(play, name), picture_of(play)))
