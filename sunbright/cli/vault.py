"""sunbright vault"""

import sys
from pathlib import Path

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.pages.style import PageStyle
from sunbright.rules.text import counted, tidy


@click.command("vault", cls=Helpful)
@click.argument("name")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="A new vault, or a folder in yours. By default output/NAME.",
)
@click.option("--ink", metavar="NAME|#RRGGBB", help="The roads' colour, such as black or teal.")
@click.option("--font", type=click.Path(), metavar="FILE", help="A font for other scripts.")
def command(name: str, output: Path | None, ink: str | None, font: str | None) -> None:
    """Write a campaign as linked notes, for Obsidian.

    Run it again to bring in new journeys. What you have edited is left alone.

    \b
    Example:
      sunbright vault winter -o Notes/Winter
    """
    from sunbright.game.campaign_shelf import open_campaign
    from sunbright.publish.render import OUTPUT
    from sunbright.publish.vault import write_vault
    from sunbright.store.stems import file_stem

    campaign, style = open_campaign(name), PageStyle(ink=ink, font=font)
    folder = output or OUTPUT / file_stem(campaign.name, "campaign")
    watched = sys.stderr and sys.stderr.isatty()
    with click.progressbar(campaign.journeys, label="Drawing", file=sys.stderr, hidden=not watched) as bar:
        index, vault = write_vault(campaign, folder, style, warn, lambda: bar.update(1))
    lines = [str(index), f"{counted(len(vault.new), 'new file')}, {len(vault.updated)} brought up to date."]
    if vault.edited:
        lines += ["Left alone, as you have edited them:", *(f"  {path}" for path in vault.edited)]
        lines.append("For a fresh one, move yours out of the folder and run this again.")
    click.echo(tidy("\n".join(lines)))
