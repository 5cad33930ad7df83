"""Puts a saved game back into play."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from gta.formats.errors import DataError, bad_file
from gta.i18n import t, tn
from gta.platform import GameFiles, Silence, Streams
from gta.play.play import TICKS_PER_FRAME, Play
from gta.saves.carried import CarriedFiles
from gta.saves.checks import first_fault
from gta.saves.dropped_lines import upgrade_to_fit
from gta.saves.file import Saved, SaveFile, damaged, read_save
from gta.saves.fingerprints import layout_fingerprint
from gta.saves.slices import at_once
from gta.settings import Settings
from gta.sim.checkpoints import fork
from gta.sim.city.city import City
from gta.sim.game import Game
from gta.view.display import Display

TRIAL_FRAMES: Final = 5


def _setting_of(name: str, file: SaveFile, files: GameFiles, at_hand: Play | None) -> tuple[GameFiles, City]:
    """The files that the save belongs to, and its chapter in them. What it carries is the last resort."""
    saved = file.saved

    def fits(source: GameFiles, city: City) -> bool:
        return city.section.number == saved.chapter and (
            at_once(layout_fingerprint(city)) == file.layout or upgrade_to_fit(file, source, city)
        )

    if at_hand and fits(at_hand.files, at_hand.game.city):
        return at_hand.files, at_hand.game.city
    whose = t(
        "{title} (chapter {number}, {map})", title=saved.title[:60], number=str(saved.chapter), map=saved.map[:60]
    )
    reason = t("it was saved in {chapter}, which these game files cannot play", chapter=whose)
    for candidate in (files, CarriedFiles(files, file.carried)) if file.carried else (files,):
        with suppress(DataError):
            if fits(candidate, city := City(candidate, saved.chapter)):
                return candidate, city
            reason = t(
                "it was saved with other game files: the map or the script of {chapter} differs", chapter=whose
            )
    if mods := saved.diary.mods:
        names = f"{', '.join(mods)!r:.200}"
        reason += ". " + tn(
            "It needs the mod {mods}, in the version that it was saved with",
            "It needs the mods {mods}, in the versions that it was saved with",
            len(mods),
            mods=names,
        )
    raise bad_file(name, reason)


def resume(
    name: str,
    data: bytes,
    files: GameFiles,
    streams: Streams,
    settings: Settings,
    display: Display,
    at_hand: Play | None = None,
    seed: int = 0,
) -> Play:
    """Raises DataError, and changes nothing, unless the save plays. The city `at_hand` is not read again."""
    file = read_save(name, data)
    (files, city), saved = _setting_of(name, file, files, at_hand), file.saved
    if nonsense := first_fault(city, saved):
        raise damaged(name, nonsense)
    _try_out(name, saved, files, city)
    play = Play(files, streams, settings, display, Game(city, saved.world), seed, saved.diary)
    play.character = saved.character
    return play


def _try_out(name: str, saved: Saved, files: GameFiles, city: City) -> None:
    """No list of checks is complete, so a copy of the world first plays a few frames off screen."""
    try:
        trial = Play(files, Silence(), Settings(), Display(), fork(city, saved.world), diary=replace(saved.diary))
        for _ in range(TRIAL_FRAMES * TICKS_PER_FRAME):
            trial.tick(0)
        trial.draw()
    except Exception as error:
        raise damaged(name, t("the game in it cannot go on")) from error
