"""sunbright spread"""

from pathlib import Path
from typing import Any

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import (
    journey_options,
    laid_out,
    output_of_run,
    output_option,
    page_options,
    played_option,
    policy_option,
    warn_if_hopeless,
)
from sunbright.pages.style import PageStyle


@click.command(
    "spread",
    cls=Helpful,
    common={
        "The map": "--seed --map --passages --setting",
        "The game": "--rules --with --played",
        "Your words and things": "--title --traveller --unnamed --item",
        "The page": "--journal --paper --size --ink --output",
    },
)
@output_option
@click.option("--no-save", is_flag=True, hidden=True, expose_value=False)  # Its PDF never carries one.
@played_option
@policy_option
@journey_options
@page_options
def command(setup: dict[str, Any], style: PageStyle, played: bool, policy: str, output: Path | None) -> None:
    """Make one map: blank for a pencil, or already played.

    \b
    Examples:
      sunbright spread
      sunbright spread --journal --paper a4
      sunbright spread --seed 52 --played -o map.png
      sunbright spread --unnamed --land none --paper a4
    """
    from sunbright.game.start import new_journey
    from sunbright.publish.render import render_to

    files = output_of_run(output)
    journey = new_journey(**laid_out(setup, style))
    warn_if_hopeless(journey)
    if played:
        from sunbright.game.auto import autoplay

        journey = autoplay(journey, policy)
    for path in render_to(journey, output, style, files, attach=False, policy=policy if played else None):
        click.echo(path)
