"""The `sunbright` command: it finds the one asked for, and turns bad input into one line."""

import errno
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from sunbright.cli.help import Helpful, write_groups
from sunbright.cli.streams import arguments, prepare_output
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy

# Each is the `command` of a module here, imported only when it is run.
_COMMANDS = {
    "Print": {"spread": "Make a map to print, and play in pencil"},
    "Play": {"serve": "On the map, in your browser", "play": "In this terminal"},
    "Make a zine": {"zine": "Bind maps as a booklet to fold"},
    "Your saved journeys": {
        "list": "List or search them",
        "show": "Read one",
        "render": "Print one, at any stage",
        "note": "Add words to one",
        "remove": "Move one to the bin",
        "restore": "Bring one back",
    },
    "A campaign (begin one with play --campaign NAME)": {
        "atlas": "Draw its known world as a poster",
        "vault": "Write it as linked notes, for Obsidian",
    },
    "Change the game": {
        "setting": "Start a world of your own, or check one",
        "tables": "Check a file of your random tables",
        "pack": "Check a file of things to carry",
        "odds": "See the exact chances, under any rules",
    },
}
_MODULES = {name: name for group in _COMMANDS.values() for name in group} | {"list": "shelf"}
_STREAM_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO, errno.EINVAL)


class _Commands(Helpful, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"sunbright.cli.{_MODULES[cmd_name]}").command
        return command

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_groups(
            formatter,
            {
                heading: [(f"{ctx.command_path} {name}", about) for name, about in group.items()]
                for heading, group in _COMMANDS.items()
            },
        )
        formatter.write_paragraph()
        formatter.write_text(
            "Add --help to a command for its examples and common options, or --help-all for every option."
            " --version names this release."
        )


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="sunbright")
def cli() -> None:
    """Sunbright, a solo journaling map-game: drop dice, join them into a route, and write the journey."""


def _refuse(message: str, code: int) -> int:
    with suppress(OSError):
        click.echo(f"Error: {tidy(message)}", err=True)
    return code


def _drop_unwritten() -> None:
    """Python would try again on its way out to write what a full stream has refused, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main() -> None:
    # The arrays here are small, and starting a maths thread for each core costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # Collecting during the imports takes a seventh of a short run.
    prepare_output()
    try:
        code = cli.main(arguments(), prog_name="sunbright", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        code = 0
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "sunbright"
        code = _refuse(f"{' '.join(error.format_message().split())} See {command} --help.", 2)
    except (SunbrightError, click.ClickException) as error:
        code = _refuse(str(error), 1)
    except click.Abort:
        click.echo("Stopped.", err=True)
        code = 130
    except OSError as error:
        # Whatever reads or writes a file words its own refusal, which leaves only the standard streams.
        if error.filename or error.errno not in _STREAM_FAULTS:
            raise
        code = _refuse(
            f"Cannot write to standard output: {error.strerror}. Any file already made is kept.", 1
        )
    _drop_unwritten()
    gc.freeze()  # Nor is there any need to collect on the way out.
    sys.exit(code if isinstance(code, int) else 0)
