"""Options that mean the same in every command that has them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from sunbright.cli.streams import typed_words
from sunbright.cli.traveller import TRAVELLER_OPTIONS
from sunbright.game.keywords import keywords
from sunbright.pages.style import LANDS, PAPERS, PageStyle
from sunbright.rules.choice import POLICIES
from sunbright.rules.journey import OPTIONS, RULES, Journey
from sunbright.rules.page_format import SIZES
from sunbright.rules.text import tidy

if TYPE_CHECKING:
    from sunbright.publish.output import Output

Command = Callable[..., Any]

_SETUP = [
    click.Option(["--seed"], metavar="TEXT", help="Any text. The same seed gives the same map."),
    click.Option(
        ["--passages"], type=int, metavar="1-6", help="How many Passages, instead of rolling for it."
    ),
    click.Option(["--faces"], metavar="1,3,4", help="The dice's faces, in route order."),
    click.Option(
        ["--reverse"], is_flag=True, default=None, help="Start from the other end, after any --faces."
    ),
    click.Option(["--title"], type=typed_words, metavar="TEXT", help="A title of your own."),
    click.Option(["--traveller"], type=typed_words, metavar="NAME", help="Who makes the journey."),
    click.Option(["--date"], type=typed_words, metavar="TEXT", help="When, in any calendar."),
    click.Option(
        ["--passage-name", "names"],
        type=typed_words,
        metavar="NAME",
        multiple=True,
        help="Repeat for each, in order.",
    ),
    click.Option(["--unnamed"], is_flag=True, default=None, help="Leave lines for your own title and names."),
    click.Option(
        ["--item", "items"],
        type=typed_words,
        metavar='"rope, worn"',
        multiple=True,
        help="A thing you carry. Repeats.",
    ),
    click.Option(["--pack"], type=click.Path(), metavar="FILE", help="A list or table of things you carry."),
    click.Option(["--setting"], metavar="NAME|FILE", help="wayfarer (default), alien, drowned or a file."),
    click.Option(
        ["--tables"], type=click.Path(), metavar="FILE", multiple=True, help="Your own random tables."
    ),
    click.Option(
        ["--use", "uses"], metavar="USE=TABLE", multiple=True, help="Put one of your tables to a use."
    ),
    click.Option(
        ["--rules"],
        type=click.Choice(RULES),
        help="sunbright by default. The others are expeditions, with days, supplies and danger.",
    ),
    click.Option(
        ["--with", "options"],
        metavar="RULE,...",
        multiple=True,
        help=f"Optional rules: {', '.join(OPTIONS)}.",
    ),
]
DPI_HELP = "A PNG's resolution; 300 by default."
_MAP = click.Option(["--map"], metavar="CODE", help="The map whose foot shows this code.")
_PAGE = [
    click.Option(
        ["--journal/--no-journal"], default=None, help="Write on a journal after the map, not on the map."
    ),
    click.Option(
        ["--size"],
        type=click.Choice(list(SIZES), case_sensitive=False),
        help="Of one page: a6 by default; a5 is large print.",
    ),
    click.Option(
        ["--paper"],
        type=click.Choice(PAPERS, case_sensitive=False),
        help="The sheet in your printer. a5 is the bare spread.",
    ),
    click.Option(["--ink"], metavar="NAME|#RRGGBB", help="The journey's colour, such as black or teal."),
    click.Option(["--land"], type=click.Choice(LANDS), help="How much country is drawn; full by default."),
    click.Option(["--font"], type=click.Path(), metavar="FILE", help="A font for other scripts."),
    click.Option(["--dpi"], type=int, metavar="N", help=DPI_HELP),
]

policy_option = click.option(
    "--policy",
    type=click.Choice(POLICIES),
    default="thrifty",
    help="After a failure, spend wears a thing, reroll never does, thrifty (default) only on hard Passages.",
)
played_option = click.option("--played", is_flag=True, help="Play it automatically, and print the result.")
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Ends in .pdf, .png, .svg or .md. By default a PDF goes to output/.",
)
no_save_option = click.option("--no-save", is_flag=True, help="A PDF that carries no journey, for sharing.")


def warn(line: str) -> None:
    with suppress(OSError):  # The work matters more than a remark on it.
        click.echo(tidy(line), err=True)


def _warn_of_idle(names: Sequence[str], reason: str) -> None:
    context = click.get_current_context()
    typed = [name for name in names if context.get_parameter_source(name) is ParameterSource.COMMANDLINE]
    if flags := [f"--{name.replace('_', '-')}" for name in typed]:
        warn(f"{reason}, so {' and '.join(flags)} {'do' if len(flags) > 1 else 'does'} nothing.")


def output_of_run(path: Path | None, also: Sequence[Path] = ()) -> "Output":
    """For the running command's files. It refuses a `path` that is an input, and warns of idle options."""
    from sunbright.publish.output import Output
    from sunbright.tables.worlds import world_names

    given = click.get_current_context().params
    files = [*given.get("tables", ()), *(given.get(name) for name in ("pack", "setting", "font"))]
    if given.get("setting") not in (None, *world_names()):
        from sunbright.tables.toml_file import files_of

        files += files_of(Path(given["setting"]))
    journeys = [*given.get("journeys", ()), given.get("journey"), given.get("after")]
    inputs = [*also, *(Path(one) for one in files if one)]
    if any(journeys):
        from sunbright.store.shelf import locate

        inputs += [locate(one) for one in journeys if one]
    output = Output(warn, inputs)
    ending = output.check(path).suffix.lower() if path else ".pdf"
    if given.get("played") is False:
        _warn_of_idle(["policy"], "Without --played the map is blank")
    if ending == ".md":
        # A game keeps its layout, for whenever it is printed.
        idle = [str(option.name) for option in _PAGE if option.name != "journal" or "auto" not in given]
        _warn_of_idle(idle, "Markdown has no page")
    elif ending != ".png" and "form" not in given:  # A zine has its own check.
        _warn_of_idle(["dpi"], "Only a PNG has pixels")
    if ending != ".pdf":
        _warn_of_idle(["no_save"], "Only a PDF carries a journey")
    return output


def warn_if_hopeless(journey: Journey) -> None:
    """For an expedition whose packing menu, with its warnings, nobody will see."""
    from sunbright.rules.procedure import procedure_of
    from sunbright.rules.state import state_of

    for caution in procedure_of(journey.setup.rule_set).cautions(state_of(journey)):
        warn(caution)


def _gathered(options: Sequence[click.Option], name: str, make: Callable[[dict[str, Any]], Any]) -> Command:
    """A decorator that adds the options and passes those that were given, through `make`, as one argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathering(**arguments: Any) -> Any:
            values = {str(option.name): arguments.pop(str(option.name)) for option in options}
            given = {key: value for key, value in values.items() if value is not None and value != ()}
            return command(**arguments, **{name: make(given)})

        vars(gathering)["__click_params__"] = [*getattr(command, "__click_params__", []), *reversed(options)]
        return gathering

    return decorate


def laid_out(setup: dict[str, Any], style: PageStyle) -> dict[str, Any]:
    """A new journey is set up for the layout that it is printed in, as its questions depend on the map."""
    return setup if style.journal is None else setup | {"journal": style.journal}


# The command gets `setup`: the keywords for `new_journey` that the player gave, and no others.
journey_options = _gathered(
    [_SETUP[0], _MAP, *_SETUP[1:], *TRAVELLER_OPTIONS], "setup", lambda given: keywords(given, warn)
)
# The same as they were typed, for a command that makes many maps.
setup_options = _gathered([*_SETUP, *TRAVELLER_OPTIONS], "setup", dict)
# The command gets `style`.
page_options = _gathered(_PAGE, "style", lambda given: PageStyle(**given))
