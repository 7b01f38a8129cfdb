"""sunbright zine"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from sunbright.cli.help import Helpful
from sunbright.cli.options import (
    output_of_run,
    page_options,
    played_option,
    policy_option,
    setup_options,
    warn,
)
from sunbright.cli.streams import typed_words
from sunbright.pages.style import PageStyle
from sunbright.rules.errors import SunbrightError

if TYPE_CHECKING:
    from sunbright.publish.zine import Zine

MOST_SPREADS = 2000
_USUAL_COUNT = 7
_COVER = ("--title", "--author")
_DEALING = ("--count", "--week", "--min-passages")
_NOT_THE_ZINES = ("--output", "--jobs", "--format", "--new")
_BOOKLET = ("--flip", "--no-duplex", "--reverse-backs")
_BINDING = ("--layout", "--bleed", "--for", "--spot", *_BOOKLET)
_FOR_SAVED_JOURNEYS = (
    *_COVER,
    *_BINDING,
    *(
        "--week",
        "--campaign",
        "--oracles",
        "--size",
        "--paper",
        "--ink",
        "--land",
        "--font",
        "--dpi",
        "--journal",
        "--format",
        "--jobs",
        "--new",
        "--output",
    ),
)


def _given(context: click.Context) -> dict[str, Any]:
    """The options that were typed, by their long flags, in the order of the help."""
    return {
        option.opts[-1]: context.params[str(option.name)]
        for option in context.command.params
        if isinstance(option, click.Option)
        and option.expose_value
        and context.get_parameter_source(str(option.name)) is ParameterSource.COMMANDLINE
    }


def _refuse(given: dict[str, Any], flags: Sequence[str], reason: str) -> None:
    if found := [flag for flag in flags if flag in given]:
        raise SunbrightError(f"{reason} Leave out {' and '.join(found)}.")


def _check(given: dict[str, Any], saved: int, target: str, filed: "Zine | None", going: str | None) -> None:
    """An option that would do nothing is refused. `filed` is what a zine's file says."""
    count, layout = (
        saved or given.get("--count", _USUAL_COUNT),
        given.get("--layout", filed.layout if filed else "booklet"),
    )
    if not 1 <= count <= MOST_SPREADS:
        raise SunbrightError(f"A zine holds 1 to {MOST_SPREADS} journeys, not {count}. Ask for that many.")
    if "--campaign" in given:
        if saved:
            raise SunbrightError(
                "A campaign’s book holds its own journeys, and no others. Give its name alone."
            )
        if not given["--campaign"].strip():
            raise SunbrightError("The campaign’s name is empty. Give one, such as winter.")
        _refuse(given, ["--week"], "A campaign has a ledger of its own.")
    if saved or "--campaign" in given:
        setup = [flag for flag in given if flag not in _FOR_SAVED_JOURNEYS]
        _refuse(given, setup, "Saved journeys are bound as they are.")
    elif "--week" in given and count != _USUAL_COUNT:
        _refuse(given, ["--count"], "A week is seven journeys.")
    if "--seeds" in given:
        _refuse(given, _DEALING, "--seeds names every map.")
    if "--played" not in given and not filed:
        _refuse(given, ["--policy"], "Without --played the maps are blank.")
    if going != "shop":
        _refuse(given, ["--spot"], "Only --for shop names a spot colour.")
    if target != "png" and given.get("--format") != "png" and going != "store" and "--new" not in given:
        _refuse(given, ["--dpi"], "Only a PNG has pixels.")
    if going:
        _refuse(given, ["--format"], f"--for {going} chooses its own format.")
    if going in ("shop", "screen", "store"):
        idle = ["--paper", *_BOOKLET, *["--layout"] * (given.get("--layout", "pages") != "pages")]
        _refuse(
            given, idle + (["--bleed"] if going != "shop" else []), f"--for {going} lays out its own pages."
        )
        return
    if target != "folder":
        _refuse(given, ["--format"], "Only a folder (-o FOLDER/) takes a format.")
    if target != "pdf":
        what = "A folder of spreads" if target == "folder" else "A contact sheet"
        _refuse(given, [*_COVER, *_BINDING], f"{what} has no cover or binding.")
    if target == "png":
        _refuse(given, ["--paper", "--oracles"], "A contact sheet shows bare spreads.")
    if layout != "booklet":
        _refuse(given, _BOOKLET, "Only --layout booklet is printed on both sides.")
    if layout == "mini" and given.get("--size", "a7") != "a7":
        _refuse(given, ["--size"], "A mini zine’s pages are an eighth of its paper.")
    if layout == "pages":
        _refuse(given, ["--paper"], "With --layout pages, each sheet is one page, of the --size.")
    else:
        _refuse(given, ["--bleed"], "Only --layout pages has bleed.")


def _target(output: str | None, going: str | None) -> str:
    """folder, png, or pdf for a bound zine. A place that cannot be written is refused before the work."""
    path = Path(output or "output/zine.pdf")
    folder = bool(output) and (str(output).endswith(("/", os.sep)) or os.path.isdir(path))  # noqa: PTH112
    ending = path.suffix.lower().removeprefix(".")
    if output and going in ("riso", "store"):
        if not folder and ending in ("pdf", "png"):
            raise SunbrightError(
                f"--for {going} fills a folder, and {path} is a file’s name. Give -o FOLDER/."
            )
        folder = True
    elif going and (folder or ending != "pdf"):
        raise SunbrightError(f"--for {going} makes one PDF, and {path} names none. End the name in .pdf.")
    if not folder and ending not in ("pdf", "png"):
        raise SunbrightError(
            f"Cannot make a zine as {path}. End the name in .pdf for a zine, .png for a contact sheet,"
            " or / for a folder of spreads."
        )
    places = [path, *path.parents] if folder else path.parents
    nearest = next((place for place in places if os.path.exists(place)), Path())  # noqa: PTH110
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        cause = "is not writable" if nearest.is_dir() else "is a file"
        raise SunbrightError(
            f"Cannot write {path}: {nearest} {cause}. Choose a folder that you can write to."
        )
    return "pdf" if going else "folder" if folder else ending


def _bleed(_context: click.Context, _option: click.Parameter, typed: str | None) -> float:
    if typed is None:
        return 0.0
    try:
        if 0 < float(typed) <= 10:
            return float(typed)
    except ValueError:
        pass
    raise SunbrightError(
        f"--bleed takes up to 10 mm, not {typed!r}. Give a number, or put --bleed last for 3."
    )


def _again(given: dict[str, Any], journeys: Sequence[str]) -> list[str]:
    """The words after `sunbright zine`. Where it goes and how many cores made it are no part of a zine."""
    words = list(journeys)
    for flag, value in given.items():
        if isinstance(value, bool):
            words.append(flag if value else flag.replace("--", "--no-"))
        elif flag not in ("--output", "--jobs"):
            for one in value if isinstance(value, tuple) else [value]:
                words += [flag, f"{one:g}" if isinstance(one, float) else str(one)]
    return words


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Drawing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


@contextmanager
def _tidy_when_terminated() -> Iterator[None]:
    """Being told to stop clears up as Ctrl-C does."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _described(zine: "Zine", journeys: Sequence[str], setup: dict[str, Any], given: dict[str, Any]) -> "Zine":
    """With what was typed in place of what it had. A typed path is from here, not from a file's folder."""
    from msgspec.structs import replace

    from sunbright.publish.description import Saved
    from sunbright.publish.written import keyword
    from sunbright.publish.zine_keys import with_options

    def named(typed: str) -> str:
        is_file = zine.path and os.path.isfile(typed)  # noqa: PTH113
        return zine.name_for(typed) if is_file else typed

    table = {keyword(flag): value for flag, value in given.items() if flag not in _NOT_THE_ZINES} | setup
    for key in table.keys() & {"font", "pack", "setting", "tables"}:
        table[key] = [named(one) for one in table[key]] if key == "tables" else named(table[key])
    return with_options(replace(zine, pages=[*zine.pages, *(Saved(named(one)) for one in journeys)]), table)


def _start_file(path: Path, journeys: Sequence[str], setup: dict[str, Any], given: dict[str, Any]) -> None:
    from sunbright.publish.description import Zine
    from sunbright.publish.starter import starter_text
    from sunbright.rules.shell import quoted
    from sunbright.store.files import write_whole
    from sunbright.store.folder import is_there

    _refuse(given, ["--output", "--format", "--jobs"], "--new only writes the zine's file.")
    if path.suffix.lower() != ".toml":
        raise SunbrightError(f"A zine's file ends in .toml, and {path} does not. Give another name.")
    if is_there(path):
        raise SunbrightError(f"{path} is there already, and is left as it is. Give a new name.")
    write_whole({path: starter_text(_described(Zine(path=path), journeys, setup, given)).encode()})
    click.echo(f"{path}\nChange it in any text editor. To bind it: sunbright zine {quoted(str(path))}")


def _filed(arguments: Sequence[str]) -> "Zine | None":
    if not any(Path(one).suffix.lower() == ".toml" for one in arguments):
        return None
    if len(arguments) > 1:
        raise SunbrightError("A zine's file lists all of its pages. Give it alone.")
    from sunbright.publish.zine_file import read_zine

    return read_zine(Path(arguments[0]))


@click.command(
    "zine",
    cls=Helpful,
    common={
        "What goes in": "--count --seed --seeds --week --campaign --setting --rules --journal --new",
        "The cover": "--title --author",
        "Printing": "--paper --size --ink --layout --no-duplex --for --output",
    },
)
@click.argument("journeys", nargs=-1, metavar="[FILE.toml | JOURNEY...]")
@click.option(
    "-o",
    "--output",
    metavar="FILE|FOLDER/",
    help="A .pdf, a .png contact sheet, or a folder for a file a spread. By default a PDF goes to output/.",
)
@click.option("--new", metavar="FILE.toml", help="Start a file, for your own cover and pages.")
@click.option(
    "--seeds", type=typed_words, metavar="A,B,C", help="These maps in order, by their seeds or codes."
)
@click.option("--count", type=int, metavar="N", help=f"How many maps: 7 by default, at most {MOST_SPREADS}.")
@click.option("--week", is_flag=True, help="Seven linked journeys, with one pack.")
@click.option(
    "--campaign",
    type=typed_words,
    metavar="NAME",
    help="A campaign as a book, with its atlas.",
)
@click.option("--min-passages", type=click.IntRange(1, 6), metavar="N", help="Skip shorter routes.")
@click.option("--oracles", is_flag=True, help="Print the prompt tables, even if that takes more paper.")
@click.option("--author", type=typed_words, metavar="NAME", help="For the cover, under the --title.")
@click.option(
    "--for",
    "going",
    type=click.Choice(["shop", "riso", "screen", "store"], case_sensitive=False),
    help="Make the files for that destination.",
)
@click.option(
    "--spot", type=typed_words, metavar="NAME", help="With --for shop: the second ink, in place of CMYK."
)
@click.option(
    "--layout",
    type=click.Choice(["booklet", "pages", "spreads", "mini"]),
    default="booklet",
    help="booklet (default) to fold; pages in reading order; spreads, one a page; or mini, on one sheet.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help="The edge your printer turns a sheet on: long by default, short on A5.",
)
@click.option("--no-duplex", is_flag=True, help="Write the fronts and the backs as two files.")
@click.option(
    "--reverse-backs",
    is_flag=True,
    help="As --no-duplex, last back first: for a printer that stacks face up.",
)
@click.option(
    "--bleed",
    is_flag=False,
    flag_value="3",
    callback=_bleed,
    metavar="[MM]",
    help="With --layout pages or --for shop: add a margin (3 mm) and a trim box.",
)
@click.option(
    "--format", "form", type=click.Choice(["pdf", "png", "svg"]), help="Of a folder's files; pdf by default."
)
@click.option("--jobs", type=click.IntRange(1, 60), metavar="N", help="Cores to use; by default up to 8.")
@click.option("--no-save", is_flag=True, hidden=True, expose_value=False)  # A zine never carries one.
@played_option
@policy_option
@setup_options
@page_options
def command(journeys: tuple[str, ...], setup: dict[str, Any], style: PageStyle, **asked: Any) -> None:
    """Make a booklet of new maps, or bind saved journeys or a zine's file.

    Its paper is a4 by default. Its maps' seeds are SEED-1, SEED-2 and so on.

    \b
    Examples:
      sunbright zine --count 7
      sunbright zine --week --title "Seven Days Out" --paper letter
      sunbright zine --new mine.toml
      sunbright zine mine.toml --for shop
    """
    given, output = _given(click.get_current_context()), asked["output"]
    if asked["new"]:
        _check(given, len(journeys), "pdf", None, asked["going"])
        return _start_file(Path(asked["new"]), journeys, setup, given)
    filed = _filed(journeys)
    going = asked["going"] or (filed.destination if filed else None)
    target = _target(output, going)
    _check(given, 0 if filed else len(journeys), target, filed, going)

    from sunbright.game.start import fresh_seed
    from sunbright.publish.advice import how_to_use_loose
    from sunbright.publish.gather import gather, named_files
    from sunbright.publish.handover import what_next, write_zine
    from sunbright.publish.workers import default_jobs
    from sunbright.publish.zine import Press, Zine, make_zine

    if filed:
        zine = _described(filed, (), setup, given)
    else:
        given = (
            given
            if journeys or given.keys() & {"--seeds", "--campaign"}
            else {"--seed": fresh_seed(), **given}
        )
        zine = _described(Zine(style=style, again=_again(given, journeys)), journeys, setup, given)
    duplex, inputs = zine.binding.duplex, named_files(zine) if filed else []
    files_out = output_of_run(Path(output) if output and duplex else None, inputs)
    contents = gather(zine, warn)
    count = len(contents.sources)
    with _tidy_when_terminated(), _progress(count) as tick:
        press = Press(warn, asked["jobs"] or default_jobs(count), tick)
        if target == "pdf":
            bound = make_zine(zine, press, contents)
            files = write_zine(bound, Path(output) if output else None, files_out)
            advice = what_next(files, bound)
        else:
            from sunbright.publish.description import Map, Saved
            from sunbright.publish.loose import write_loose

            if zine.campaign or any(not isinstance(part, Map | Saved) for part in zine.pages):
                warn("Only the maps are in these files. The other pages go in a .pdf.")
            sheet = Path(output, "contact-sheet.png") if target == "folder" else Path(output)
            form = (asked["form"] or "pdf") if target == "folder" else None
            files = write_loose(zine, contents, sheet, form, press, files_out)
            advice = how_to_use_loose(form, zine.style.paper, zine.style.trim, zine.style.dpi)
    click.echo("\n".join([*map(str, files), *advice]))
