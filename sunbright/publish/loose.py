"""Many journeys, unbound: a file for each spread, and contact sheets."""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from PIL.Image import Image

from sunbright.export.contact import PER_SHEET, contact_sheet, thumbnail
from sunbright.export.formats import About, exported
from sunbright.pages.caption import captioned
from sunbright.pages.journey import journey_sheets
from sunbright.pages.map_number import in_a_line, map_number
from sunbright.pages.printers_marks import on_paper
from sunbright.pages.scaling import at_size
from sunbright.pages.style import PageStyle
from sunbright.publish.contents import Contents
from sunbright.publish.extras import Met, after_maps, before_maps, own_scenes, prompt_tables, rules_met
from sunbright.publish.output import File, Output
from sunbright.publish.render import about
from sunbright.publish.zine import Press, Zine, setter_of
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter
from sunbright.store.stems import file_stem


class Proof(Struct, frozen=True):
    title: str
    files: list[bytes]
    thumbnail: Image
    met: Met


def _files(scenes: Sequence[Scene], form: str, style: PageStyle, colour: str, details: About) -> list[bytes]:
    sheets = [
        on_paper(at_size(replace(scene, colour=colour), style.trim), style.paper or "a5") for scene in scenes
    ]
    return list(exported(sheets, form, details, dpi=style.dpi))


def _proof(form: str | None, style: PageStyle, setter: Typesetter, journey: Journey) -> Proof:
    state, scenes = state_of(journey), own_scenes(journey, style, setter)
    details = about(state, style)
    caption = in_a_line(map_number(state))
    files = (
        list(exported(journey_sheets(journey, scenes, style), form, details, dpi=style.dpi)) if form else []
    )
    small = thumbnail(captioned(scenes[0], caption, setter), None if form else style.dpi)
    return Proof(details.title, files, small, rules_met(journey))


def _all_files(
    zine: Zine, contents: Contents, sheet: Path, form: str | None, press: Press, output: Output
) -> Generator[File, None, None]:
    style, colour = zine.style, zine.style.colour(contents.setting)
    setter, count = setter_of(zine, contents), len(contents.sources)
    sheets: list[bytes] = []
    thumbnails: list[Image] = []
    met: list[Met] = []
    with press.run(partial(_proof, form), zine, contents, setter) as proofs:
        for n, proof in enumerate(proofs, 1):
            if form:
                name = f"{n:0{max(2, len(str(count)))}}-{file_stem(proof.title)}.{form}"
                yield from output.pages(sheet.with_name(name), proof.files)
            met.append(proof.met)
            thumbnails.append(proof.thumbnail)
            if len(thumbnails) == PER_SHEET or n == count:
                sheets.append(contact_sheet(thumbnails, None if form else style.dpi))
                thumbnails.clear()
        if form:
            asked = prompt_tables(contents, style, setter) if zine.oracles else {}
            before = before_maps(contents, met, style, setter)
            for title, scenes in (before | after_maps(contents, setter, style.page) | asked).items():
                path = sheet.with_name(f"{file_stem(title)}.{form}")
                yield from output.pages(
                    path, _files(scenes, form, style, colour, About(title, language=setter.say.language))
                )
    yield from output.pages(sheet, sheets)


def write_loose(
    zine: Zine, contents: Contents, sheet: Path, form: str | None, press: Press, output: Output
) -> list[Path]:
    """Write the contact sheet at `sheet` and, with a `form`, every spread beside it: all of them, or none."""
    with closing(_all_files(zine, contents, sheet, form, press, output)) as files:
        return output.write(files)
