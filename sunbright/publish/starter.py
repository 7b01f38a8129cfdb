"""The commented file that a maker begins from."""

from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from sunbright.publish.description import Zine
from sunbright.publish.written import Written
from sunbright.publish.zine_file import zine_from_text, zine_text
from sunbright.publish.zine_keys import head_table, with_options


def starter_text(wanted: Zine) -> str:
    """With the options of `wanted`, and its maps in place of the starter's."""
    text = (files("sunbright.publish") / "starter.toml").read_text(encoding="utf-8")
    starter = with_options(zine_from_text(text, wanted.path or Path("zine.toml")), head_table(wanted))
    *own, first, last = starter.pages
    if wanted.pages:
        maps = [replace(wanted.pages[0], written=first.written), *wanted.pages[1:]]
    elif wanted.count or wanted.week:
        maps = []
    else:
        maps = [first, replace(last, written=Written())]
    examples = last.written.text.partition("\n\n")[2]
    return f"{zine_text(replace(starter, pages=[*own, *maps]))}\n{examples}"
