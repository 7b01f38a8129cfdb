"""sunbright setting"""

from importlib.resources import files
from pathlib import Path

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import warn
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy
from sunbright.tables.worlds import world_names


@click.command("setting", cls=Helpful)
@click.argument("file", type=click.Path(), required=False)
@click.option("--check", is_flag=True, help="Check FILE, list its thin tables, and draw a proof sheet.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Where the proof sheet goes."
)
@click.option("--words", is_flag=True, help="List the fixed words of every page, as TOML to translate.")
def command(file: str | None, check: bool, output: Path | None, words: bool) -> None:
    """Write a starter setting to edit into your own world, or check one.

    FILE is commented TOML, and is never overwritten. What you leave out of it comes from the default.
    With --check, FILE may also be a built-in setting, whose proof sheet names the symbols you can borrow.

    \b
    Examples:
      sunbright setting salt-coast.toml
      sunbright setting salt-coast.toml --check
      sunbright setting --words > french.toml
      sunbright spread --played --setting salt-coast.toml
    """
    if words and (check or output):
        raise SunbrightError("--words prints its list. Leave out --check and -o, or add > FILE to keep it.")
    if words:
        _list_words(file)
    elif file is None:
        raise click.UsageError("Missing argument 'FILE'.")
    elif check:
        _check(file, output)
    elif output:
        raise SunbrightError("-o names a proof sheet. Add --check, or leave -o out.")
    else:
        _write_starter(Path(file))


def _list_words(file: str | None) -> None:
    from sunbright.tables.setting_file import load_setting
    from sunbright.tables.words_toml import words_table

    # As bytes, since TOML is UTF-8 whatever the terminal's encoding is.
    click.echo("\n".join(words_table(load_setting(file))).encode())


def _check(file: str, output: Path | None) -> None:
    from sunbright.publish.output import Output
    from sunbright.publish.proof import findings, write_proof
    from sunbright.tables.setting_file import Missing, load_setting
    from sunbright.tables.toml_file import files_of

    setting = load_setting(file, say=lambda line: None if isinstance(line, Missing) else warn(line))
    for heading, words in findings(setting):
        warn(f"{heading}: {words}")
    for path in write_proof(setting, output, Output(warn, files_of(Path(file)))):
        click.echo(path)


def _write_starter(file: Path) -> None:
    from sunbright.rules.shell import quoted
    from sunbright.store.files import write_whole
    from sunbright.store.folder import is_there

    if is_there(file):
        raise SunbrightError(f"{file} already exists, and is left as it is. Give a new name, or add --check.")
    write_whole({file: (files("sunbright.tables") / "starter.toml").read_bytes()})
    click.echo(file)
    # A bare `alien` would mean the built-in setting.
    typed = f"./{file}" if str(file).casefold() in world_names() else str(file)
    click.echo(tidy(f"Edit it, then try: sunbright spread --played --setting {quoted(typed)}"), err=True)
