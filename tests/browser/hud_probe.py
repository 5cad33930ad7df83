"""Runs in the game's worker: fills the HUD, and reports every rectangle that a picture really draws."""

import gc
import json

from gta.app import App
from gta.sim.combat.inventory import give_weapon
from gta.sim.messages import send_message
from gta.sim.state.messages import Channel
from gta.sim.state.ped import Weapon
from gta_ext import flat


def the_app():
    return next(each for each in gc.get_objects() if isinstance(each, App))


def fill_hud(game, view):
    player, hud = view.picture.player_in(game), view.hud
    player.score, player.multiplier, player.wanted, player.messages.timer = 1234567, 12, 4, 2300
    player.inventory.armour, player.inventory.jail_card, player.inventory.speed_frames = 3, True, 100
    give_weapon(game, player, Weapon.FLAMETHROWER, 99)
    longest = max((key for key in hud.texts if key.isdigit()), key=lambda key: len(hud.texts[key]))
    hud.subtitles.wipe()
    hud.counters.wheels = []
    for channel in (Channel.MOBILE, Channel.PAGER):
        send_message(game, player, channel, longest)
    for _ in range(40):
        view.watch(game, list(player.messages.recent) if hud.subtitles.showing is None else [])
    area = max((text for key, text in hud.texts.items() if "area0" in key), key=len)
    hud.signs.show(hud.area_sign, f"{hud.texts['nw']} {area}")
    hud.signs.show(hud.car_sign, hud.texts["car1"])


def freeze_with_everything_showing():
    app = the_app()
    if app.play:
        app.stage.screen.tick = lambda held: app.play.samples
        fill_hud(app.play.game, app.play._view)
    else:
        screen = app.stage.screen
        screen.room.tick = lambda words, views: None
        for view in screen.views.views:
            fill_hud(screen.views.game, view)
    app.stage.redraw()


def show_headline():
    hud = the_app().play.hud
    hud.headline.show(hud.texts["2500"], True)


def _recording(draw, drawn, boxes_of):
    def record(*arguments):
        box, window = boxes_of(arguments)
        drawn.append([max(box[at], window[at]) for at in (0, 1)] + [min(box[at], window[at]) for at in (2, 3)])
        draw(*arguments)

    return record


def measure():
    """As left, top, right and bottom in the picture's pixels. Of the `images`, none is a plain fill."""
    app, images, fills, (stretch, fill) = the_app(), [], [], (flat.stretch, flat.fill)
    display, play = app.display, app.play
    flat.stretch = _recording(stretch, images, lambda arguments: arguments[6:8])
    flat.fill = _recording(fill, fills, lambda arguments: (arguments[3], arguments[3]))
    try:
        app.stage.redraw()
        app.draw()
    finally:
        flat.stretch, flat.fill = stretch, fill
        app.stage.redraw()

    def in_pixels(place):
        x, y, width, height = (each * display.height / display.down for each in place)
        return [x, y, x + width, y + height]

    found = {"size": [display.width, display.height], "images": images, "fills": fills}
    if play:
        layout = play.hud.screen.layout
        found["places"] = {name: in_pixels(place) for name, place in layout.places.items()}
        found["player"], found["zone"] = in_pixels(play.hud.player_box(play.game)), in_pixels(layout.player_zone)
    return json.dumps(found)
