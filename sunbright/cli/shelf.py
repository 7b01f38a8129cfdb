"""sunbright list"""

import click

from sunbright.cli.options import warn
from sunbright.rules.errors import SunbrightError


@click.command("list")
def command() -> None:
    """List the journeys on the shelf, the last one played first.

    The shelf is your data folder, or SUNBRIGHT_HOME if that is set.

    \b
    Example:
      sunbright list
    """
    from sunbright.cli.terminal.screen import HEADING, Screen
    from sunbright.export.journal import progress
    from sunbright.rules.state import state_of
    from sunbright.store.shelf import read_journey, shelf_folder, shelf_journeys

    screen, paths = Screen(wrap_piped=False), shelf_journeys()
    rows = []
    for path in paths:
        try:
            state = state_of(read_journey(path))
        except SunbrightError as error:
            warn(str(error))
            rows.append((path.stem, "", "cannot be opened"))
        else:
            rows.append((path.stem, state.title, progress(state)))
    if not rows:
        screen.say("The shelf is empty. sunbright play starts a journey.")
    elif screen.fits(rows):
        screen.table(("Name", "Title", "Status"), rows)
    else:  # A name that is folded in a column cannot be copied.
        for name, title, status in rows:
            screen.say(name, HEADING)
            screen.say(f"{title}: {status}" if title else status, lead="  ")
    warn(f"The shelf is {shelf_folder()}")
