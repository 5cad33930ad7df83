"""The cars that the crane's driver wants. Each earns a bonus the first time that it is sold."""

from typing import Final

from gta.builder.numbers import Model
from gta.builder.script import STOP
from gta.freeport.story.pastimes.programme import Group, Programme
from gta.i18n import msg

BONUS: Final = 5000
# In blocks. Nobody gets further than this from the quay while the crane fetches their car.
EARSHOT: Final = 12
WANTED: Final = {
    Model.BUBBLE_CAR: msg("Button bubble car"),
    Model.OFF_ROADER: msg("Dingo off-roader"),
    Model.CONVERTIBLE: msg("Riviera convertible"),
    Model.MUSCLE_CAR: msg("Brawler muscle car"),
    Model.CLASSIC: msg("Duchess classic"),
    Model.ICE_CREAM_VAN: msg("Mr Sprinkles van"),
    Model.LIMOUSINE: msg("Senator limousine"),
    Model.SUPERCAR: msg("Stiletto supercar"),
}


def write(programme: Programme) -> None:
    script, quay = programme.script, programme.town.at("quay")
    crane, shipped = script.first_of("CRANE"), script.put("COUNTER", quay, True)
    entries = [programme.achievement(Group.EXPORTS, *entry, goal=1) for entry in enumerate(WANTED.values())]
    for model, (sold, _) in zip(WANTED, entries, strict=True):
        script.scope = f"export {model.name}"
        script.do("DISABLE", programme.always("CARGO_TRIG", quay, radius=EARSHOT, crane=crane, model=model))
        script.do("INCCOUNT", sold, score=BONUS, next="exports/sold")
    script.scope = "exports"
    script.mark("sold")
    script.do("INCCOUNT", shipped)
    script.do("NOTICE", shipped, text=programme.text(msg("Ticked off the list: %d of 8")), next=STOP)

    programme.between_jobs("TRIGGER", quay, label="asked", radius=2)
    script.mark("asked")
    script.do("COMPARE", shipped, number=len(WANTED), next="told")
    script.do("SPEECH_BRIEF", text=programme.text(msg("I pay extra for what's on my list. It's on your pager.")))
    for sold, name in entries:
        script.do("COMPARE", sold, number=0, fail=f"not {name}")
        script.do("P_BRIEF", text=name)
        script.mark(f"not {name}")
    script.mark("told")
    script.do("WAIT_FOR_PLAYER", crane, blocks=EARSHOT, next=STOP)
