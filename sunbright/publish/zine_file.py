"""Reads a zine's file, and writes one back with its maker's comments."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sunbright.publish.description import Part, Saved, Zine
from sunbright.publish.written import Written, cut_up, keyword
from sunbright.publish.zine_keys import Table, head_table, part_from, part_table, with_options
from sunbright.rules.errors import SunbrightError
from sunbright.tables.text_file import at, read_text

_MOST_CHARACTERS = 1_000_000
_ROUND_KEYS = re.compile(r"(?m)^[ \xa0]*+(?:[\w-]++[ \xa0]*+=[ \xa0]*+)?|\xa0[ \xa0]*+(?=#|$)")
_PAGES = ("page", "pages")


def _parsed(text: str, path: Path) -> Table:
    if len(text) > _MOST_CHARACTERS:
        raise SunbrightError(
            f"{path} is over {_MOST_CHARACTERS:,} characters. Keep long texts in their own files."
        )
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise SunbrightError(f"{path} is nested too deeply to be a zine’s file.") from None
    except ValueError as error:
        lines, found = text.rstrip("\n").split("\n"), re.search(r"\(at line (\d+)", str(error))
        # A string that is never closed is only noticed at the end of the file.
        opened = [n for n, line in enumerate(lines, 1) if '"""' in line or "'''" in line]
        number = min(int(found[1]), len(lines)) if found else opened[-1] if opened else len(lines)
        line, cause = lines[number - 1], str(error).split(" (")[0].lower()
        if re.search("=\\s*[“”‘’]", line):
            mend = 'Use straight quotes (") round text.'
        elif line.strip() == "[page]":
            mend = "Write [[page]], with two brackets."
        elif re.search("twice|overwrite", cause):
            mend = "Give each key once, with [[page]] above each page."
        elif "\\" in line:
            mend = "Write / for \\ in a path."
        else:
            mend = 'Check the quotes and brackets. Text goes in quotes, and several lines of it between """.'
        raise SunbrightError(f"{at(path, number)}: this is not TOML ({cause}). {mend}") from error


def _with_plain_spaces(text: str, path: Path) -> str:
    """Valid TOML. A pasted file may have spaces that do not break round its keys, which TOML refuses."""
    try:
        _parsed(text, path)
    except SunbrightError:
        text = _ROUND_KEYS.sub(lambda found: found[0].replace("\xa0", " "), text)
        _parsed(text, path)
    return text


def _head_and_pages(tree: Table) -> tuple[Table, Any]:
    pages = [value for key, value in tree.items() if keyword(key) in _PAGES]
    head = {key: value for key, value in tree.items() if keyword(key) not in _PAGES}
    return head, pages[0] if pages else []


def zine_from_text(text: str, path: Path, sealed: bool = False) -> Zine:
    """`path` is named in refusals, and other files are looked for beside it."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    text = _with_plain_spaces(text, path)
    top, *stretches = cut_up(text)
    head, listed = _head_and_pages(tomllib.loads(top.text))
    zine = Zine(path=path, sealed=sealed, written=top)
    with zine.blaming(None, *_PAGES):
        if type(listed) is int:
            raise SunbrightError(
                "A zine is as long as its pages, filled out to whole sheets.",
                "Take this line out. To lengthen it, add a [[page]] with ruled = 2.",
            )
        if not isinstance(listed, list) or not all(isinstance(one, dict) for one in listed):
            raise SunbrightError("Write [[page]], with two brackets, above each page.")
        parts = [part_from(table) for table in listed]
    for written in stretches:
        with zine.blaming(Part(written=written)):
            parts.append(part_from(_page_table(written), written))
    with zine.blaming(None):
        return with_options(replace(zine, pages=parts), head)


def _page_table(written: Written) -> Table:
    others, pages = _head_and_pages(tomllib.loads(written.text))
    for key in others:
        raise SunbrightError(f"A zine’s file has no heading [{key}]. Its only one is [[page]].", field=key)
    table: Table = pages[0]
    return table


def read_zine(path: Path, sealed: bool = False) -> Zine:
    return zine_from_text(read_text(path), path, sealed)


def _item(value: Any) -> Any:
    import tomlkit

    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    if isinstance(value, str) and "\n" in value and "\r" not in value:
        # TOML drops a line break that comes straight after the opening quotes.
        quoted = tomlkit.string(f".{value}", multiline=True).as_string()
        return tomlkit.value('"""\n' + quoted.removeprefix('""".'))
    return value


def _rewritten(text: str, old: Table, new: Table, page: bool) -> str:
    """Only the keys that have changed are touched."""
    import tomlkit

    document = tomlkit.parse(text.rstrip() + "\n")
    table: Any = next(iter(document.values()))[0] if page else document
    old, waiting = {keyword(key): value for key, value in old.items()}, {keyword(key): key for key in new}
    for key in list(table):
        name = keyword(key)
        if name in waiting:
            value = new[waiting.pop(name)]
            if old.get(name) != value:
                table[key] = _item(value)
        elif name in old or name in ("seeds", "text", *_PAGES) or name.startswith("no_"):
            del table[key]
    for key in waiting.values():
        table[key] = _item(new[key])
    return document.as_string()


def _part_text(part: Part) -> str:
    if isinstance(part, Saved) and not isinstance(part.journey, str):
        raise SunbrightError("A zine’s file can only name a journey that has been saved. Save it first.")
    if not part.written.text:
        return _rewritten("[[page]]", {}, part_table(part), page=True)
    old = part_table(part_from(_page_table(part.written)))
    return _rewritten(part.written.text, old, part_table(part), page=True)


def zine_text(zine: Zine) -> str:
    """The file that reads back as this zine. A page's comments go wherever the page does."""
    head, _ = _head_and_pages(tomllib.loads(zine.written.text))
    font = {key: head.pop(key) for key in list(head) if keyword(key) == "font"}
    old = head_table(with_options(Zine(), head)) | font
    stretches = [
        _rewritten(zine.written.text, old, head_table(zine), page=False),
        *map(_part_text, zine.pages),
    ]
    return "\n\n".join(one.strip("\n") for one in stretches if one.strip()) + "\n"
