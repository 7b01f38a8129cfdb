"""The options that set an expedition's traveller. Each one that is given goes to `new_journey` by its name."""

import click

TRAVELLER_OPTIONS: list[click.Option] = []
