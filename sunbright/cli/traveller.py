"""The options that set an expedition's traveller. Each that is given goes to `new_journey` by name."""

import click

from sunbright.rules.expedition.traveller import RANGES, flag
from sunbright.rules.expedition.traveller_fields import FIELDS, TravellerField


def _option(field: TravellerField) -> click.Option:
    name, about = flag(field.name), field.help[:1].upper() + field.help[1:]
    if field.kind == "number":
        least, most = RANGES[field.name]
        return click.Option([name], type=int, metavar=f"1-{most}" if least == 1 else "N", help=about)
    if field.kind == "list":
        return click.Option([name], type=click.Choice(field.among), help=about)
    if field.kind == "text":
        return click.Option([name], metavar="THING|none", help=about)
    if not field.ticked:
        name = f"{name}/{flag(field.name, False)}"
        about = f"Roll the {field.name} each dawn, as by default."
    return click.Option([name], is_flag=True, default=None, help=about)


TRAVELLER_OPTIONS = [_option(field) for field in FIELDS]
