"""sunbright note"""

import click

from sunbright.cli.help import Helpful
from sunbright.rules.errors import SunbrightError


@click.command(
    "note", cls=Helpful, context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("journey")
@click.argument("passage")
@click.argument("text", nargs=-1, required=True)
def command(journey: str, passage: str, text: tuple[str, ...]) -> None:
    """Add words to a Passage, at any time.

    PASSAGE is its number, from 1, or its numeral. With - for TEXT, the words come from standard input.

    \b
    Examples:
      sunbright note salt-road 2 "The ferryman knew my name."
      sunbright note salt-road IV - < evening.txt
    """
    from sunbright.cli.streams import all_input, typed_words
    from sunbright.cli.terminal.opening import save_for
    from sunbright.rules import engine
    from sunbright.rules.choice import Answer
    from sunbright.rules.journey import Journey
    from sunbright.rules.state import state_of
    from sunbright.rules.text import NUMERALS, counted
    from sunbright.store.shelf import locate, update_journey

    words = all_input() if text == ("-",) else typed_words(" ".join(text))

    def noted(saved: Journey) -> Journey:
        passages = state_of(saved).route.passages
        for n in range(passages):
            if passage.upper() in (str(n + 1), NUMERALS[n]):
                return engine.apply(saved, "note", Answer(pick=n, text=words))
        raise SunbrightError(
            f"There is no Passage {passage}: this journey has {counted(passages, 'Passage')}."
            f" Give {f'a number from 1 to {passages}' if passages > 1 else 1}."
        )

    state = state_of(update_journey(save_for(locate(journey)), noted))
    click.echo(f"Noted on {state.name(state.notes[-1].passage)}.")
