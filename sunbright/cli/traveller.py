"""The options that set an expedition's traveller. Each that is given goes to `new_journey` by name."""

import click

from sunbright.rules.expedition.traveller import LISTS, RANGES, Traveller, flag

_USUAL = Traveller()


def _number(field: str, purpose: str) -> click.Option:
    least, most = RANGES[field]
    text = f"Expedition: {purpose}; {getattr(_USUAL, field)} by default."
    return click.Option([flag(field)], type=int, metavar=f"1-{most}" if least == 1 else "N", help=text)


def _one_of(field: str, purpose: str) -> click.Option:
    return click.Option([flag(field)], type=click.Choice(LISTS[field]), help=f"Expedition: {purpose}.")


def _switch(name: str, purpose: str) -> click.Option:
    return click.Option([name], is_flag=True, default=None, help=f"Expedition: {purpose}.")


TRAVELLER_OPTIONS: list[click.Option] = [
    _number("might", "health and strength"),
    _number("dexterity", "for sneaking"),
    _number("focus", "for noticing and navigating"),
    _one_of("ancestry", "a dwarf carries more; a halfling hides well"),
    _number("senses", "-2 to 2, added to noticing and searching"),
    _one_of("armour", "turns blows, but fills slots"),
    _switch("--helmet", "wear a helmet"),
    _switch("--shield", "carry a shield"),
    _number("supplies", "one feeds you for a day"),
    _number("torches", "one lights a cave for an hour"),
    _number("coins", "one buys a Supply"),
    _switch("--mount", "ride, for one more die"),
    click.Option(["--wayfinder"], metavar="THING|none", help="Expedition: the thing that gives a heading."),
    click.Option(["--tool"], metavar="THING|none", help="Expedition: the thing that helps you search."),
    _one_of("season", "tight (default) allows a day for two legs, long a day for each"),
    _switch("--weather/--no-weather", "roll the weather each dawn, as by default"),
    _switch("--dry-land", "no foraging and no open water"),
]
