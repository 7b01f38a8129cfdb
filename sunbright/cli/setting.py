"""sunbright setting"""

import os
from importlib.resources import files
from pathlib import Path

import click

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy
from sunbright.tables.worlds import world_names


@click.command("setting")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Write a starter setting, to edit into your own world.

    FILE is commented TOML, and is never overwritten. What you leave out of it comes from the default.

    \b
    Examples:
      sunbright setting salt-coast.toml
      sunbright spread --played --setting salt-coast.toml
    """
    from sunbright.rules.text import quoted
    from sunbright.store.files import write_whole

    if os.path.lexists(file):
        raise SunbrightError(f"{file} already exists, and is left as it is. Give a new name.")
    write_whole({file: (files("sunbright.tables") / "starter.toml").read_bytes()})
    click.echo(file)
    # A bare `alien` would mean the built-in setting.
    typed = f"./{file}" if str(file).casefold() in world_names() else str(file)
    click.echo(tidy(f"Edit it, then try: sunbright spread --played --setting {quoted(typed)}"), err=True)
