"""sunbright list"""

import sys
import time
from collections.abc import Sequence

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.store.catalogue import ORDERS, Listed, Order, catalogue
from sunbright.store.folder import shelf_folder


def _row(one: Listed, dated: bool) -> list[str]:
    from sunbright.rules.journal import how_far

    card = one.card
    status = how_far(card.status, card.crossed, card.passages) if card else "cannot be opened"
    day = [time.strftime("%Y-%m-%d", time.localtime(one.played))] if dated else []
    return [one.name, card.title if card else "", status, *day]


def print_journeys(journeys: Sequence[Listed], date_heading: str | None) -> None:
    from sunbright.cli.terminal.screen import HEADING, Screen

    screen = Screen(wrap_piped=False)
    columns = ["Name", "Title", "Status", *([date_heading] if date_heading else [])]
    rows = [_row(one, bool(date_heading)) for one in journeys]
    if screen.fits([columns, *rows]):
        screen.unfolded_table(columns, rows)
        return
    for name, title, *facts in rows:  # A name that is folded in a column cannot be copied.
        screen.say(name, HEADING)
        screen.say(": ".join(filter(None, [title, ", ".join(facts)])), lead="  ")


@click.command("list", cls=Helpful)
@click.argument("words", nargs=-1)
@click.option("--sort", type=click.Choice(ORDERS), help="By when it was last played, or from A to Z.")
def command(words: tuple[str, ...], sort: Order | None) -> None:
    """List the journeys on the shelf, the last one played first.

    With WORDS, only those whose title, traveller or notes hold them all. The shelf is your data folder,
    or SUNBRIGHT_HOME if that is set.

    \b
    Examples:
      sunbright list
      sunbright list heron ferry --sort title
    """
    sought = " ".join(words).strip()
    found = catalogue(sought, sort or "newest")
    for one in found:
        if one.fault:
            warn(str(one.fault))
    if found:
        # A script that reads the plain list relies on its three columns.
        print_journeys(found, "Played" if sort or sought or (sys.stdout and sys.stdout.isatty()) else None)
    elif sought:
        warn(f"No journey's title, traveller or notes hold “{sought}”.")
    else:
        click.echo("The shelf is empty. sunbright play starts a journey.")
    warn(f"The shelf is {shelf_folder()}")
