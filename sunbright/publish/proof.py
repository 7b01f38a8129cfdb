"""Checks a setting, and draws its proof sheet."""

from pathlib import Path

from msgspec.structs import replace

from sunbright.export.formats import About, exported
from sunbright.game.auto import autoplay
from sunbright.game.start import new_journey
from sunbright.land.art import art_for
from sunbright.pages.journey import map_scene
from sunbright.pages.proof import report_pages, symbol_pages
from sunbright.pages.style import PageStyle, setter_for
from sunbright.pages.zine.cover import front_cover
from sunbright.pages.zine.imprint import Imprint, default_title
from sunbright.publish.output import Output
from sunbright.publish.render import OUTPUT, format_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.ink import BLACK
from sunbright.rules.setting import Setting
from sunbright.rules.state import state_of
from sunbright.scene.typeset import Typesetter
from sunbright.store.files import write_new
from sunbright.store.stems import file_stem
from sunbright.tables.stocktake import listed, stocktake
from sunbright.tables.words_toml import as_in_english, untranslated
from sunbright.tables.worlds import world_of

_SEEDS = ("1", "2", "3", "4", "5", "6")  # The same for every setting, so that none is picked.


def findings(setting: Setting) -> list[tuple[str, str]]:
    """Headings, and what is found under each."""
    art = art_for(setting)
    drawings = [motif.name for motif in (*art.settlements, *art.landmarks)]
    stock = list(stocktake(setting, drawings))
    alone = not setting.own or (setting.lore is not None and not setting.lore.base_words)
    known = {
        *drawings,
        *(motif.name for motif in art.afloat),
        "river",
        "coast",
        "estuary",
        "lake",
        "strait",
        "islands",
    }
    found = [
        (
            "Thin",
            ", ".join(
                f"{one.key} ({one.rows} of {one.enough})" for one in stock if 0 < one.rows < one.enough
            ),
        ),
        (
            "Missing" if alone else f"Left to {setting.base}",
            listed([one.key for one in stock if not one.rows], 1000 if alone else 8),
        ),
        (
            "Places with no symbol",
            ", ".join(name for name in (setting.lore.places if setting.lore else ()) if name not in known),
        ),
    ]
    found = [one for one in found if one[1]] or [("Tables", "None is thin or missing")]
    if setting.words or (setting.own and alone):
        found += [("Untranslated [words]", ", ".join(untranslated(setting)))]
        found += [("[words] that are as in English", ", ".join(as_in_english(setting)))]
    return [(heading, f"{words}.") for heading, words in found if words]


def write_proof(setting: Setting, path: Path | None, output: Output) -> list[Path]:
    """With no path, a PDF goes to output/."""
    form = format_of(output.check(path)) if path else "pdf"
    if form == "md":
        raise SunbrightError("A proof sheet is pictures. End its name in .pdf, .png or .svg.")
    world, setter = world_of(setting), setter_for(setting, Typesetter())
    journeys = [new_journey(seed=seed, setting=setting) for seed in _SEEDS]
    imprint = Imprint(
        default_title("1", setting, False), "", "1", len(journeys), False, [state_of(journeys[0])]
    )
    scenes = [
        *symbol_pages(world.label, art_for(setting), setter),
        *report_pages(f"{world.label}: its tables", findings(setting), setter),
        *(map_scene(autoplay(one) if n % 2 else one, PageStyle(), setter) for n, one in enumerate(journeys)),
        front_cover(imprint, world.ink == BLACK, setter),
    ]
    for warning in setter.warnings():
        output.warn(warning)
    pages = exported(
        [replace(scene, colour=world.ink) for scene in scenes], form, About(f"{world.label}: a proof")
    )
    if path is None:
        return write_new(OUTPUT / f"{file_stem(setting.name)}-proof.pdf", list(pages))
    return output.write(output.pages(path, pages))
