"""sunbright atlas"""

import json
from pathlib import Path

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import DPI_HELP, output_of_run
from sunbright.pages.style import PageStyle

_PAPERS = ("a4", "a3", "letter", "tabloid")


@click.command("atlas", cls=Helpful)
@click.argument("name")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Ends in .pdf, .png or .svg. By default a PDF goes to output/.",
)
@click.option(
    "--paper", type=click.Choice(_PAPERS, case_sensitive=False), default="a3", help="a3 by default."
)
@click.option("--ink", metavar="NAME|#RRGGBB", help="The roads' colour, such as black or teal.")
@click.option("--font", type=click.Path(), metavar="FILE", help="A font for other scripts.")
@click.option("--dpi", type=int, metavar="N", help=DPI_HELP)
@click.option("--json", "as_json", is_flag=True, help="Print its roads and places for another program.")
def command(
    name: str,
    output: Path | None,
    paper: str,
    ink: str | None,
    font: str | None,
    dpi: int | None,
    as_json: bool,
) -> None:
    """Draw a campaign's known world as a poster.

    Detail sheets follow once its names no longer fit on one.

    \b
    Examples:
      sunbright atlas winter
      sunbright atlas winter --paper a4 -o winter.png
    """
    from sunbright.game.campaign_shelf import open_campaign

    campaign, style = open_campaign(name), PageStyle(ink=ink, font=font, dpi=dpi)
    if as_json:
        click.echo(json.dumps(campaign.world.as_values()))
    if output or not as_json:
        from sunbright.pages.atlas.view import POSTERS
        from sunbright.publish.atlas import atlas_to

        for path in atlas_to(campaign, output, POSTERS[paper.lower()], style, output_of_run(output)):
            click.echo(path, err=as_json)
