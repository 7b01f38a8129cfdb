"""sunbright odds"""

import click

from sunbright.cli.options import rules_named
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.journey import OPTIONS, RULES


@click.command("odds")
@click.option(
    "--rules", type=click.Choice(RULES), default="sunbright", help="The travel system; sunbright by default."
)
@click.option(
    "--with", "options", metavar="RULE,...", multiple=True, help=f"Optional rules: {', '.join(OPTIONS)}."
)
@click.option(
    "--party", type=click.IntRange(1, 1000), metavar="N", help="How many go underground; 1 by default."
)
def command(rules: str, options: tuple[str, ...], party: int | None) -> None:
    """Print the exact chances.

    \b
    Examples:
      sunbright odds
      sunbright odds --with three-notes,knack
      sunbright odds --rules crown-valor --party 4
    """
    from sunbright.cli.terminal.screen import QUIET, Screen

    chosen = [one_of(name, OPTIONS, "optional rule") for name in rules_named(options)]
    if party is not None and rules in ("sunbright", "rove"):
        raise SunbrightError(
            "--party is for travel underground. Add --rules crown-valor or --rules expedition."
        )
    if rules == "sunbright":
        from sunbright.rules.odds import odds_tables

        tables = odds_tables(chosen)
    elif chosen:
        raise SunbrightError(f"--with is for the plain game. Leave it out, or leave out --rules {rules}.")
    else:
        from sunbright.rules.expedition import odds

        tables = odds.odds_tables(rules, party or 1)
    screen = Screen()
    for table in tables:
        screen.heading(table.title)
        screen.table(table.columns, table.rows)
        if table.note:
            screen.say(table.note, QUIET)
