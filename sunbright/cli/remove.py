"""sunbright remove"""

import click

from sunbright.cli.help import Helpful
from sunbright.rules.text import tidy


@click.command("remove", cls=Helpful)
@click.argument("journey")
def command(journey: str) -> None:
    """Move a journey to the shelf's bin.

    Nothing is deleted: sunbright restore brings it back. A damaged save can be removed too.

    \b
    Example:
      sunbright remove salt-road
    """
    from sunbright.cli.terminal.opening import typed_name
    from sunbright.store.bin import remove
    from sunbright.store.names import locate

    save = locate(journey)
    name = typed_name(save)
    card = remove(save).listed().card
    what = f"“{card.label}”" if card else name
    click.echo(tidy(f"{what} is in the bin. To bring it back:\nsunbright restore {name}"))
