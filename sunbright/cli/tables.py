"""sunbright tables"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import counted, tidy

if TYPE_CHECKING:
    from sunbright.tables.rollable import Rollable


def _as_data(table: "Rollable", uses: Sequence[str]) -> dict[str, Any]:
    rows = [{"min": row.low, "max": row.high, "text": row.text, "weight": row.weight} for row in table.rows]
    return {"name": table.name, "uses": uses, "licence": table.licence or None, "rows": rows}


def _as_lines(table: "Rollable", uses: Sequence[str]) -> Iterator[str]:
    from sunbright.tables.ranges import spelt

    facts = [table.die, counted(len(table.rows), "row"), table.where.rpartition(", ")[2], table.licence]
    use = "needs mending" if table.fault else f"used for {', '.join(uses)}" if uses else "no use by name"
    yield f"{table.name} ({', '.join(filter(None, facts))}): {use}"
    total = sum(row.weight for row in table.rows) or 1
    width = max((len(spelt(row.low, row.high)) for row in table.rows), default=0)
    for row in table.rows:
        remark = "" if row.drawn == row.text else f"  (as: {row.drawn})" if row.drawn else "  (rolled again)"
        yield f"  {spelt(row.low, row.high):>{width}}  {row.weight / total:6.1%}  {row.text}{remark}"


@click.command("tables", cls=Helpful)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def command(file: Path, as_json: bool) -> None:
    """Show what is understood of your random tables.

    FILE is Markdown, CSV, TSV, plain lines, Datasworn, a Foundry RollTable or a Tracery grammar.
    With --tables, a table goes to the use that it is named for, such as "Passage names",
    "Marsh setbacks" or "Prompts". --use maps any other.

    \b
    Uses:
      title, errand, place, cargo, opening, arrival, pack, wayfinder, question
      name, setback, afar, going, learned, rumour, landmark, hazard
        (for one land: name.farms, .woods, .hills, .marsh, .pines, .dunes, .peaks)
      spend, lose (for one thing: spend.rope)
      knack, meeting, enemy, stranger, stray, weather, cave, camp, death,
      turn-back

    \b
    Examples:
      sunbright tables oracles.md
      sunbright spread --tables oracles.md --use "name.marsh=River names"
    """
    from sunbright.tables.overlay import survey
    from sunbright.tables.table_file import read_tables

    tables = read_tables(file, warn)
    uses = survey(tables, warn)
    if as_json:
        click.echo(
            json.dumps([_as_data(table, uses[table]) for table in tables if not table.fault], indent=2)
        )
    else:
        click.echo("\n\n".join(tidy("\n".join(_as_lines(table, uses[table]))) for table in tables))
    if faults := list(dict.fromkeys(table.fault for table in tables if table.fault)):
        for fault in faults[:-1]:
            warn(f"Error: {fault}")
        raise SunbrightError(faults[-1])
