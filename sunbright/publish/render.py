"""One journey to a file."""

from collections.abc import Iterable
from pathlib import Path

from sunbright.export.formats import About, exported
from sunbright.pages.journey import journey_scenes, journey_sheets
from sunbright.pages.style import PageStyle
from sunbright.publish.again import spread_command
from sunbright.publish.output import Output, Warn
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import State, state_of
from sunbright.rules.text import counted
from sunbright.scene.typeset import Typesetter
from sunbright.store.files import write_new
from sunbright.store.stems import file_stem

FORMATS = ("pdf", "png", "svg", "md")
OUTPUT = Path("output")


def format_of(path: Path) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        found = f"the ending {path.suffix}" if path.suffix else "no ending"
        raise SunbrightError(
            f"{path} has {found}, which is no format. End the name in .pdf, .png, .svg or .md."
        )
    return ending


def about(state: State, style: PageStyle, policy: str | None = None) -> About:
    tie = state.setup.campaign
    source = f"campaign {tie.label}" if tie else f"seed {state.route.seed}"
    subject = f"A Sunbright journey of {counted(state.route.passages, 'Passage')}, {source}"
    return About(
        state.label,
        state.headings["traveller"],
        subject,
        spread_command(state, style, policy),
        state.setup.setting.say.language,
    )


def rendered(
    journey: Journey, form: str, style: PageStyle, warn: Warn, attach: bool = True, policy: str | None = None
) -> Iterable[bytes]:
    """One file's bytes for PDF and Markdown; a file for each spread in PNG and SVG.

    With `attach`, a PDF holds the journey, so that it can be played on from there. `policy` is the one
    that played it all, if any did.
    """
    if form == "md":
        from sunbright.export.markdown import markdown

        return [markdown(journey).encode()]
    state, setter = state_of(journey), Typesetter(style.font)
    scenes = journey_sheets(journey, journey_scenes(journey, style, setter), style)
    for warning in setter.warnings():
        warn(warning)
    if form != "pdf" or not attach:
        return exported(scenes, form, about(state, style, policy), dpi=style.dpi)
    from sunbright.store.attachment import present_words
    from sunbright.store.save import encode

    return exported(scenes, form, about(state, style, policy), encode(present_words(journey)))


def render_to(
    journey: Journey,
    path: Path | None,
    style: PageStyle,
    output: Output,
    attach: bool = True,
    policy: str | None = None,
) -> list[Path]:
    """Returns the files written. With no path, a PDF goes to output/ and overwrites no other page."""
    pages = rendered(
        journey, format_of(output.check(path)) if path else "pdf", style, output.warn, attach, policy
    )
    if path is None:
        return write_new(OUTPUT / f"{file_stem(state_of(journey).label)}.pdf", list(pages))
    return output.write(output.pages(path, pages))
