"""Reads the README and the pages under docs/."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
MANUAL = sorted(ROOT.glob("docs/*.md"))
FOR_PLAYERS = [ROOT / "README.md", *MANUAL]
PAGES = [*FOR_PLAYERS, *sorted(ROOT.glob("docs/dev/*.md"))]


class Code(NamedTuple):
    """A fenced block, or with the language "inline", a span. `file` is what the page says to save it as."""

    language: str
    text: str
    file: str = ""


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@cache
def _tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def code_in(page):
    file = ""
    for token in _tokens(page):
        if token.type == "inline":
            file = "".join(re.findall(r"Save this as `(.+)`:$", token.content))
        elif token.type == "code_inline":
            yield Code("inline", token.content)
        elif token.type == "fence":
            yield Code(token.info, token.content, file)
            file = ""


def links_in(page):
    for token in _tokens(page):
        if token.type in ("link_open", "image"):
            yield token.attrs.get("href") or token.attrs["src"]
        elif token.type in ("html_inline", "html_block"):
            yield from re.findall(r'(?:src|href)="(.*?)"', token.content)


def anchors_in(page):
    """As GitHub makes them."""
    tokens = _tokens(page)
    headings = [tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
