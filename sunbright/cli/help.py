"""A command's help: its common options under --help, and all of them under --help-all, in named groups."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

Rows = Sequence[tuple[str, str]]

_EVERYTHING = "sunbright.help_all"
_FEW = 8  # So few options need no groups.
_WIDEST_TERM = 25
_OTHERS = "Other options"


def _groups() -> dict[str, str]:
    from sunbright.cli.traveller import TRAVELLER_OPTIONS

    return {
        "What goes in": "--count --seeds --week --new --author --min-passages --oracles",
        "The map": "--seed --map --passages --faces --reverse --setting --tables --use",
        "The game": "--rules --with --own-dice --rolls --played --auto --policy",
        "Linked journeys": "--campaign --from --to --after",
        "Your words and things": "--title --traveller --date --passage-name --unnamed --item --pack",
        "The page": "--journal --paper --size --ink --land --font",
        "Binding": "--layout --no-duplex --reverse-backs --flip --bleed",
        "The file": "--output --for --spot --format --dpi --no-save --jobs",
        "An expedition's traveller": " ".join(option.opts[-1] for option in TRAVELLER_OPTIONS),
    }


def write_groups(formatter: click.HelpFormatter, groups: Mapping[str, Rows]) -> None:
    """Under their headings, in columns that line up from one group to the next."""
    terms = [term for rows in groups.values() for term, _ in rows]
    width = min(max(map(len, terms)), _WIDEST_TERM)
    for heading, rows in groups.items():
        if rows:
            with formatter.section(heading):
                padded = [(term.ljust(width), about) for term, about in rows]
                formatter.write_dl(padded, col_max=width)


def _show_all(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked and not context.resilient_parsing:
        context.meta[_EVERYTHING] = True
        click.echo(context.get_help())
        context.exit()


class Helpful(click.Command):
    """`common` has the flags that --help shows, under their headings. Without it, --help shows all."""

    def __init__(self, *arguments: Any, common: Mapping[str, str] | None = None, **more: Any) -> None:
        super().__init__(*arguments, **more)
        self.common = common or {}
        self.params.append(
            click.Option(
                ["--help-all"],
                is_flag=True,
                is_eager=True,
                expose_value=False,
                hidden=not common,
                callback=_show_all,
                help="Show every option and exit.",
            )
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        rows = {one.opts[-1]: row for one in options if (row := one.get_help_record(ctx))}
        brief = self.common and _EVERYTHING not in ctx.meta
        listed = self.common if brief else _groups() if len(rows) > _FEW else {}
        groups = {
            heading: [rows.pop(flag) for flag in flags.split() if flag in rows]
            for heading, flags in listed.items()
        }
        if brief:
            write_groups(formatter, groups)
            formatter.write_paragraph()
            formatter.write_text(f"These are the common options. For all: {ctx.command_path} --help-all")
        else:
            write_groups(formatter, groups | {_OTHERS if groups else "Options": list(rows.values())})
