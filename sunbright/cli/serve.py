"""sunbright serve"""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn

if TYPE_CHECKING:
    from flask import Flask


def application(font: str | None = None) -> "Flask":
    from sunbright.web.app import create_app

    return create_app(font=font)


@click.command("serve", cls=Helpful)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="By default the last one, or a free one."
)
@click.option("--no-open", is_flag=True, help="Print the address, but open no browser.")
@click.option("--font", type=click.Path(), metavar="FILE", help="A font for other scripts.")
def command(port: int | None, no_open: bool, font: str | None) -> None:
    """Play on the map itself, in your browser.

    It serves this machine only, needs no network, and shares its saves with sunbright play.

    \b
    Examples:
      sunbright serve
      sunbright serve --port 8052 --no-open
    """
    import webbrowser

    from sunbright.scene.typeset import Typesetter
    from sunbright.web.server import serving

    for warning in Typesetter(font).warnings():
        warn(warning)
    with serving(application(font), port) as address, suppress(KeyboardInterrupt):
        click.echo(address)
        warn("Sunbright is ready at that address. Every move is saved; Ctrl-C stops it.")
        if not no_open and not webbrowser.open(address):
            warn("No browser could be opened. Open the address in one yourself.")
        while True:
            time.sleep(3600)  # Unlike a wait on a thread, this hears Ctrl-C on Windows.
