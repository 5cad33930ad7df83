"""All of Freeport's words but the briefings, which are with their jobs."""

from typing import Final

from gta.freeport.art.vehicles.fleet import FLEET
from gta.freeport.map.places import NAMED_AREAS
from gta.freeport.sound import STYLE
from gta.freeport.sound.cut_scenes import SPEECHES
from gta.i18n import Catalogue, msg
from gta.view.hud.texts import SINGULAR

CHARACTERS: Final = ("Minnow", "Gudgeon", "Dab", "Tench", "Skate", "Wrasse", "Loach", "Blenny")

LABELS: Final = {
    "2500": msg("JOB DONE!"),
    "2501": msg("JOB BUNGLED!"),
    "2502": msg("FRENZY WON!"),
    "2503": msg("GO WILD!"),
    "2504": msg("TOO SLOW!"),
    "4003": msg("NICKED!"),
    "4004": msg("DONE FOR!"),
    "8787": msg("FULL SET!"),
    "win_race": msg("TEA TIME!"),
    "winner": msg("YOU WIN!"),
    "loser": msg("HARD CHEESE!"),
    "n": msg("North"),
    "s": msg("South"),
    "e": msg("East"),
    "w": msg("West"),
    "ne": msg("North-east"),
    "nw": msg("North-west"),
    "se": msg("South-east"),
    "sw": msg("South-west"),
    "c": msg("Mid"),
    "pistol": msg("Pistol"),
    "machine-gun": msg("Machine gun"),
    "rocket": msg("Rockets"),
    "flame": msg("Flamethrower"),
    "speed+": msg("Strong coffee"),
    "bribe": msg("A brown envelope"),
    "armour": msg("A thick vest"),
    "multiplier+": msg("A pay rise"),
    "jail-free": msg("A good lawyer"),
    "life+": msg("A spare life"),
    "bomb_on": msg("The bomb is live"),
    "bomb_off": msg("The bomb is safe"),
    "bomb_set": msg("Bang in"),
    "paused": msg("Tea break"),
    "target_score": msg("Target:"),
    "missions-comp": msg("Jobs done:"),
    "secrets_found": msg("Secrets:"),
    "quit1": msg("Leaving so soon?"),
    "Score": msg("Takings"),
    "m22success": msg("Aunt Dot is proud."),
    "m22failed": msg("Aunt Dot is not amused."),
    "m22dead": msg("No flowers, please."),
    "m22arrest": msg("Visits are on Sundays."),
    "m22timeout": msg("The tea went cold."),
    "m22incomplete": msg("You left early."),
    "crimes": msg("The charges"),
}

# What the shops and the crane's driver say.
PATTER: Final = {
    "1st_over_checkpoint": msg("Keep going!"),
    "second_checkpoint": msg("Somebody has been here before you."),
    "lost_race": msg("There you are. The tea has gone cold."),
    "win-race": msg("First past every checkpoint wins."),
    "win-kills": msg("First to %d kills wins."),
    "win-score": msg("First to $%d wins."),
    "resray_done": msg("Never seen that car before in my life."),
    "clean_done": msg("Same paint, new plates."),
    "bomb_added": msg("One bomb, fitted. No refunds."),
    "bomb_cost": msg("$%s, for cash."),
    "all_your": msg("And that is your last dollar."),
    "no_respray": msg("Come back when you have some money."),
    "no_emerg_respray": msg("Not with lights on the roof, we don't."),
    "no_modelcar_respray": msg("Try a felt pen."),
    "no_tank_respray": msg("They would still notice that it is a tank."),
    "crane0": msg("Hop out, unless you fancy a cruise."),
    "crane1": msg("The ferry is full. Come back later."),
    "crane2": msg("One hook, one car. Wait your turn."),
    "crane3": msg("That one is on fire. I notice these things."),
    "crane4": msg("That one is spoken for."),
    "crane_nopolice": msg("Somebody is bound to miss that. Take it away."),
    "crane_long": msg("It's a ferry, not an aircraft carrier."),
    "crane_nobomb": msg("Is that ticking? Not on my hook."),
    "crane_wreck": msg("Scrap is the next dock along."),
    "crane-excellent": msg("One careful owner, and then you. $%s."),
    "cranecar0": msg("That will polish out. $%s."),
    "cranecar1": msg("We shall call it characterful. $%s."),
    "cranecar2": msg("Did you come through the buildings? $%s."),
    "cranecar3": msg("Which end is the front? $%s."),
    "duplicate_model": msg("I have one of those. Half price."),
    "duplicate_models": msg("Another? I could open a showroom."),
    "9000": msg("One more, and that's the order."),
    "9001": msg("Signed for, by nobody."),
}

# The vehicles whose names are not proper names.
COMMON_NAMES: Final = (
    *(msg("Taxi"), msg("Squad Car"), msg("Ambulance"), msg("Model Car"), msg("Bus")),
    *(msg("Fire Engine"), msg("Tanker"), msg("Tank"), msg("Train"), msg("Helicopter")),
)


def _charges(words: Catalogue, count: int) -> dict[str, str]:
    return {
        "crimeRTA": words.tn("dented wing", "dented wings", count),
        "crimeHAR": words.tn("flat pedestrian", "flat pedestrians", count),
        "crimeHIJ": words.tn("evicted driver", "evicted drivers", count),
        "crimeCAR": words.tn("borrowed car", "borrowed cars", count),
        "crimeGTA": words.tn("unlicensed export", "unlicensed exports", count),
        "crimeSHO": words.tn("loud bang", "loud bangs", count),
        "crimeMUR": words.tn("sudden funeral", "sudden funerals", count),
        "crimeBAN": words.tn("large withdrawal", "large withdrawals", count),
    }


def texts(words: Catalogue) -> dict[str, str]:
    speeches = {f"cut{scene}{at}": line for scene, lines in enumerate(SPEECHES) for at, line in enumerate(lines)}
    cars = {f"car{model.value}": vehicle.name for model, vehicle in FLEET.items()}
    return {
        **{key: words.t(english) for key, english in (LABELS | PATTER | speeches).items()},
        **_charges(words, 2),
        **{key + SINGULAR: charge for key, charge in _charges(words, 1).items()},
        "city0": "Freeport",
        **{f"character{number}": name for number, name in enumerate(CHARACTERS)},
        **{f"{STYLE:03}area{district.sample:03}": district.name for district in NAMED_AREAS},
        **{key: words.t(name) if name in COMMON_NAMES else name for key, name in cars.items()},
    }
