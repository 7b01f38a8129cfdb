"""sunbright restore"""

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.rules.text import tidy


@click.command("restore", cls=Helpful)
@click.argument("journey", required=False)
def command(journey: str | None) -> None:
    """Bring a journey back from the bin, or list the bin.

    It never replaces another journey: if its name has been taken, it gets a number.

    \b
    Examples:
      sunbright restore
      sunbright restore salt-road
    """
    from sunbright.cli.shelf import print_journeys
    from sunbright.cli.terminal.opening import typed_name
    from sunbright.game.campaign_shelf import left_behind_by
    from sunbright.store.bin import bin_folder, binned_as, in_the_bin, restore

    if journey is not None:
        binned = binned_as(journey)
        save = restore(binned)
        why = "" if save.name == binned.save.name else ", as another journey has its old name"
        click.echo(tidy(f"It is back as {typed_name(save)}{why}."))
        if left := left_behind_by(save):
            click.echo(tidy(f"{left} has gone another way since, so it is no longer part of that campaign."))
    elif removed := in_the_bin():
        print_journeys([one.listed() for one in removed], "Removed")
        warn(f"To empty the bin for good, delete {bin_folder()}")
    else:
        click.echo("The bin is empty.")
