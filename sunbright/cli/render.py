"""sunbright render"""

from pathlib import Path

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import no_save_option, output_of_run, output_option, page_options
from sunbright.pages.style import PageStyle


@click.command("render", cls=Helpful)
@click.argument("journey")
@output_option
@no_save_option
@page_options
def command(journey: str, output: Path | None, no_save: bool, style: PageStyle) -> None:
    """Print a saved journey, at any stage.

    A half-played map can be finished in pencil. A PDF carries the journey inside it, and Markdown
    reads as a journal.

    \b
    Examples:
      sunbright render salt-road
      sunbright render salt-road --paper a4 --ink black -o map.pdf
      sunbright render salt-road -o journal.md
    """
    from sunbright.publish.render import render_to
    from sunbright.store.shelf import locate, read_journey

    for path in render_to(read_journey(locate(journey)), output, style, output_of_run(output), not no_save):
        click.echo(path)
