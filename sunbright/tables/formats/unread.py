"""Knows the formats that are not read, so that each is refused by name and not taken for plain lines."""

import re
from pathlib import Path

from sunbright.rules.errors import SunbrightError

# Each has its files' endings, and what gives it away under any other.
_FORMATS = {
    "HTML or XML": (".html .htm .xml", r"\A\s*<(?i:!doctype|\?xml|html|table|body|div|ul|ol)\b"),
    "a Perchance generator": (
        ".perchance",
        r"^\$?output *(=|\n[ \t]+\S)|\{import:[\w-]+\}|^\w+ = .*\n(.*\n){0,20}?[\w-]+\n[ \t]+\S"
        r"|^[\w-]+\n(?:[ \t].*\n){0,20}?[ \t].{0,200}"
        r"(\{[^{}\n]{0,99}\|[^{}\n]{0,99}\}|\S ?\^[\d.]+$|\[\w+\.\w+.{0,40}\])",
    ),
    "an Inspiration Pad table": (".ipt", r"^(?i:table): ?\S.*\n(.*\n){0,30}?.{0,200}\[[@!#]\w|^EndTable:"),
    "a TableSmith table": ("", r"^[:;]Start *\n"),
    "an Abulafia generator": ("", r"^;\w[\w ]*\n\d+,|<sgtable>"),
    "a RandomGen generator": ("", r"^\$(name|author|button) ?:|^\$[a-z]\w*\n(.*\n){0,30}?\$[a-z]\w*\n"),
    "a Roll20 import script": ("", r"^!import-table"),
    "a Twine story": (".twee .tw", r"^:: ?(Start|StoryTitle)\b"),
    "an ink script": (".ink", r"^(VAR|LIST) \w+ ?=|^-> ?(END|DONE)$"),
    "a Rant pattern": (".rant", r"(?!)"),
    "LaTeX": (".tex", r"^ *\\(begin\{\w+\*?\}|documentclass)"),
    "a MediaWiki table": (".wiki .mediawiki", r"^\{\|.*\n[|!]"),
    "BBCode": ("", r"(?i:\[/(table|list)\])"),
    "SQL": (".sql", r"^(CREATE TABLE|INSERT INTO) "),
    "a program's source": (
        ".js .ts .mjs .py .lua",
        r"^(export )?((const|let|var|local) )?\w+ ?= ?[\[{] *(\n|['\"])|\A\s*\{\s*'?\w+'? ?: ?[\[{]",
    ),
    "an INI file": (".ini .cfg", r"\A\s*\[\w[\w ]*\]\n\w+ ?= ?[^\[\s]"),
}
_TOML = re.compile(r"""\A(\s*(#.*|\[[\w. -]+\]|[\w-]+ = ".*")\n){0,30}\s*[\w.-]+ = \[\s*["']""")


def refuse_unread(path: Path, text: str) -> None:
    ending, start = path.suffix.lower(), text[:20_000]
    named = [name for name, (endings, _) in _FORMATS.items() if ending in endings.split()]
    if ending == ".toml" or (not named and _TOML.match(start.lstrip())):
        raise SunbrightError(
            f"{path} is TOML.", "If it is a setting, give it with --setting.", field="setting_file"
        )
    for name in named or (
        name for name, (_, sign) in _FORMATS.items() if re.search(sign, start, re.MULTILINE)
    ):
        raise SunbrightError(
            f"{path} is {name}, which is not read. Copy its rows into a spreadsheet or a text file."
        )


_TREES = {
    "Dataforged, which came before Datasworn": {"$id", "floor"},
    "a Datasworn from before 0.0.10": {"package_type"},
    "a 5etools file": {"collabels"},
    "a Foundry document that is no RollTable": {"prototypetoken", "_stats", "ownership"},
}


def _keys(node: object) -> set[str]:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return set(node if isinstance(node, dict) else ()).union(*map(_keys, children))


def unread_tree(path: Path, tree: object, syntax: str) -> SunbrightError:
    keys = _keys(tree)
    name = next(
        (name for name, signs in _TREES.items() if keys & signs), f"{syntax.upper()} with no table in it"
    )
    return SunbrightError(
        f"{path} is {name}. Give Datasworn oracles, a Foundry RollTable, a Tracery grammar or named lists."
    )
