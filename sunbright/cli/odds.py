"""sunbright odds"""

import click

from sunbright.cli.help import Helpful
from sunbright.game.keywords import rules_named
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.journey import OPTIONS, RULES
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.procedure import procedure_of
from sunbright.rules.rule_sets import PLAIN, RULE_SETS


@click.command("odds", cls=Helpful)
@click.option(
    "--rules", type=click.Choice(RULES), default=PLAIN.id, help="The travel system; sunbright by default."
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
    rule_set = RULE_SETS[rules]
    if party is not None and not rule_set.delves:
        delving = " or ".join(f"--rules {one.id}" for one in RULE_SETS.values() if one.delves)
        raise SunbrightError(f"--party is for travel underground. Add {delving}.")
    if chosen and not rule_set.takes_options:
        raise SunbrightError(f"--with is for the plain game. Leave it out, or leave out --rules {rules}.")
    tables = procedure_of(rule_set).odds(rule_set, party or 1)
    tables += [OPTIONAL_RULES[option].odds() for option in dict.fromkeys(chosen)]
    screen = Screen()
    for table in tables:
        screen.heading(table.title)
        screen.table(table.columns, table.rows)
        if table.note:
            screen.say(table.note, QUIET)
