"""sunbright show"""

import json

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.rules.errors import SunbrightError


@click.command("show", cls=Helpful)
@click.argument("journey")
@click.option("--json", "as_json", is_flag=True, help="As JSON, for another program.")
def command(journey: str, as_json: bool) -> None:
    """Read a journey: its map, rolls, notes and costs.

    JOURNEY is a name on the shelf, a path, or a PDF that carries one, which is then put on the shelf.

    \b
    Examples:
      sunbright show salt-road
      sunbright show map.pdf --json
    """
    from sunbright.cli.terminal.opening import save_for
    from sunbright.store.shelf import locate, read_journey

    path = locate(journey)
    found = read_journey(path)
    try:
        save_for(path)
    except SunbrightError as error:  # It can still be read.
        warn(str(error))
    if as_json:
        from sunbright.rules.summary import summary

        # JSON is UTF-8, whatever the terminal's encoding.
        click.echo(json.dumps(summary(found), indent=2, ensure_ascii=False).encode())
    else:
        from sunbright.cli.terminal.screen import Screen
        from sunbright.cli.terminal.view import show_drafts, show_journal

        screen = Screen(wrap_piped=False)
        show_journal(screen, found)
        show_drafts(screen, found)
