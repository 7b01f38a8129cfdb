"""sunbright pack"""

import json
from pathlib import Path

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.rules.pack import Item
from sunbright.rules.text import counted


def _line(item: Item) -> str:
    means = f" (counts as {item.wear})" if item.word else ""
    return f"{counted(item.load, 'slot'):>9}  {item.label}: {item.condition}{means}"


@click.command("pack", cls=Helpful)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def command(file: Path, as_json: bool) -> None:
    """Show what a pack holds, and what it weighs in slots.

    FILE is a typed list (2x torch; Rope (frayed); lamp, worn: one a line), or a spreadsheet export or
    Markdown table with columns for Item, Count, Condition and Slots.

    \b
    Examples:
      sunbright pack kit.txt
      sunbright play --pack kit.txt
    """
    from sunbright.tables.pack_file import read_pack

    items = read_pack(file, warn)
    load = sum(item.load for item in items)
    if as_json:
        keys = ("name", "count", "condition", "wear", "slots")
        rows = [{key: getattr(item, key) for key in keys} for item in items]
        click.echo(json.dumps({"items": rows, "slots": load}, indent=2))
    else:
        click.echo("\n".join(map(_line, items)))
        click.echo(f"{counted(sum(item.count for item in items), 'thing')}, {counted(load, 'slot')} in all.")
