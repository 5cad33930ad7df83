"""Styles: `art` has the pictures, `records` the cars, objects and animations, and `layout` the rest."""

from gta.formats.style import Style, read_style, write_style
from gta.modding.documents import read_json
from gta.modding.layouts import Exported, companion, exported_stems, nothing_to_change
from gta.modding.records import as_json
from gta.modding.sources import Sources
from gta.modding.styles.art import ART_NAME, export_art, pack_art, pack_car_pictures
from gta.modding.styles.layout import export_layout, read_style_layout
from gta.modding.styles.records import exported_records, pack_records
from gta.platform import GameFiles


def export_style(stem: str, style: Style) -> Exported:
    yield from export_art(stem, style)
    yield f"{stem}.json", as_json(exported_records(style))
    yield from export_layout(stem, style)


def pack_styles(sources: Sources, beneath: GameFiles) -> dict[str, bytes]:
    stems = exported_stems(sources, "G24")
    for found in sources.matching(rf"(STYLE\d{{3}})(\.JSON|-({ART_NAME})\.PNG)"):
        if found[1] not in stems and f"{found[1]}.G24" not in beneath:
            raise nothing_to_change(sources[found[0]], f"{found[1]}.G24")
        stems.add(found[1])
    return {f"{stem}.G24": write_style(_packed(stem, sources, beneath)) for stem in sorted(stems)}


def _packed(stem: str, sources: Sources, beneath: GameFiles) -> Style:
    name = f"{stem}.G24"
    exported = read_style_layout(name, sources)
    under = read_style(name, beneath[name]) if name in beneath else None
    style = exported.style if exported else under
    assert style
    source = companion(sources, f"{stem}.JSON", exported.layout) if exported and not under else None
    source = source or sources.take(f"{stem}.JSON")
    pack_art(stem, style, sources)
    pack_records(style, read_json(source) if source else None, under, exported.counts if exported else None)
    pack_car_pictures(stem, style, sources)
    return style
