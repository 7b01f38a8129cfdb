"""A campaign's known world to a file, or to plain values."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from sunbright.export.formats import About, exported
from sunbright.game.campaign import Campaign
from sunbright.pages.atlas.sheets import Atlas
from sunbright.pages.atlas.view import Poster
from sunbright.pages.style import PageStyle, setter_for
from sunbright.publish.output import Output
from sunbright.publish.render import OUTPUT, format_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import counted
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter
from sunbright.store.files import write_new
from sunbright.store.stems import file_stem
from sunbright.tables.worlds import world_of


def atlas_of(campaign: Campaign, poster: Poster, setter: Typesetter) -> Atlas:
    setting = campaign.setting
    return Atlas(campaign.name, campaign.world, world_of(setting), poster, setter_for(setting, setter))


def atlas_scenes(campaign: Campaign, poster: Poster, style: PageStyle, setter: Typesetter) -> Iterator[Scene]:
    colour = style.colour(campaign.setting)
    return (replace(sheet.scene, colour=colour) for sheet in atlas_of(campaign, poster, setter).sheets())


def atlas_to(
    campaign: Campaign, path: Path | None, poster: Poster, style: PageStyle, output: Output
) -> list[Path]:
    """Returns the files written: PNG and SVG take one for each sheet."""
    form = format_of(output.check(path)) if path else "pdf"
    if form == "md":
        raise SunbrightError(
            "An atlas is a picture, not Markdown.",
            "End the name in .pdf, .png or .svg, or use sunbright vault.",
        )
    setter = Typesetter(style.font)
    scenes = list(atlas_scenes(campaign, poster, style, setter))
    for warning in setter.warnings():
        output.warn(warning)
    subject = f"A Sunbright campaign of {counted(len(campaign.world.legs), 'journey')}"
    pages = exported(
        scenes,
        form,
        About(f"An atlas of {campaign.name}", subject=subject, language=campaign.setting.say.language),
        dpi=style.dpi,
    )
    if path is None:
        return write_new(OUTPUT / f"{file_stem(campaign.name)}-atlas.pdf", list(pages))
    return output.write(output.pages(path, pages))
