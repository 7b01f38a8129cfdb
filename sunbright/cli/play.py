"""sunbright play"""

from pathlib import Path
from typing import Any

import click

from sunbright.cli.help import Helpful
from sunbright.cli.options import journey_options, no_save_option, output_option, page_options, policy_option
from sunbright.cli.streams import typed_words
from sunbright.pages.style import PageStyle
from sunbright.rules.choice import Policy


@click.command(
    "play",
    cls=Helpful,
    common={
        "The game": "--campaign --own-dice --rules --with --auto",
        "The map": "--seed --map --passages --setting",
        "Your words and things": "--title --traveller --item",
        "The page": "--journal --paper --output",
    },
)
@click.argument("journey", required=False)
@click.option("--own-dice", is_flag=True, help="Roll real dice, and type what they show: 8, 5 3 or 5+3.")
@click.option("--rolls", metavar="6,3,5+3", help="Rolls to use first, in order.")
@click.option("--auto", is_flag=True, help="Play to the end without asking.")
@policy_option
@click.option("--after", metavar="JOURNEY", help="Set out from where that journey ended, with its pack.")
@click.option(
    "--campaign",
    type=typed_words,
    metavar="NAME",
    help="Begin or carry on many journeys in one world.",
)
@click.option(
    "--from", "start", type=typed_words, metavar="PLACE", help="In a campaign, a place that you have reached."
)
@click.option(
    "--to",
    "target",
    type=typed_words,
    metavar="PLACE",
    help="In a campaign, a place that you have seen, or unknown.",
)
@output_option
@no_save_option
@journey_options
@page_options
def command(
    journey: str | None,
    own_dice: bool,
    rolls: str | None,
    auto: bool,
    policy: Policy,
    after: str | None,
    campaign: str | None,
    start: str | None,
    target: str | None,
    output: Path | None,
    no_save: bool,
    setup: dict[str, Any],
    style: PageStyle,
) -> None:
    """Play in this terminal, and print the journey at its end.

    JOURNEY is a name on the shelf, a path, or a PDF that carries one. If it exists it is resumed;
    otherwise it is made. Every action is saved as you go.

    \b
    Examples:
      sunbright play
      sunbright play salt-road --with three-notes,landmark
      sunbright play --own-dice --item "rope, frayed" --item "my voice"
      sunbright play --campaign winter
    """
    from sunbright.cli.terminal.play_command import PlayCommand

    if campaign is None and (start is not None or target is not None):
        raise click.UsageError("--from and --to are places in a campaign. Add --campaign NAME.")
    if campaign is not None and (journey is not None or after is not None):
        extra = "--after" if journey is None else f"“{journey}”"
        raise click.UsageError(f"A campaign names its journeys and links them itself. Leave {extra} out.")
    game = PlayCommand(own_dice, rolls, auto, policy, output, style, not no_save)
    if campaign is None:
        game.play(journey, setup, after)
    else:
        game.play_campaign(campaign, start, target, setup)
