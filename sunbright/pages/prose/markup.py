"""Reads Markdown. Whatever looks like HTML is a maker's words, but for comments and <br>."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from msgspec.structs import replace

from sunbright.pages.prose.lines import Span, plain
from sunbright.pages.prose.links import ADDRESS, link_to
from sunbright.rules.text import tidy
from sunbright.scene.typeset import Style

__all__ = ["Node", "parsed", "pictures_in", "source_of", "spans_of"]

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\n")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
# A pasted text may have spaces that do not break where Markdown needs plain ones.
_MARKERS = re.compile(r"(?m)^(?:[ \xa0]|(?:#+|[-*+>]|\d+[.)])[ \xa0])+")
# Markdown would take "[Password]: swordfish" for a link's address, and print nothing.
_NO_ADDRESS = re.compile(r"(?m)^( {0,3})(?=\[\^[^\]\n]+\]:|\[[^\]\n]+\]:(?! *\S*(?:[/:#]|\.\w)))")
_BREAK = re.compile(r"(?i) *<br ?/?> *")
_SCHEME = re.compile(r"^(https?://(www\.)?|mailto:)|/$")


@cache
def _reader() -> MarkdownIt:
    reader = MarkdownIt("js-default", {"typographer": True}).disable("replacements")
    # Nothing is followed or run, so an address is kept as it was typed.
    vars(reader).update(normalizeLink=str, normalizeLinkText=str, validateLink=lambda _: True)
    return reader


def parsed(markdown: str) -> tuple[Node, list[str]]:
    """The tree, and the lines that it numbers, which are those of the text."""
    lines = _MARKERS.sub(lambda found: found[0].replace("\xa0", " "), markdown).split("\n")
    text = _NO_ADDRESS.sub(r"\1\\", "\n".join(map(_tidied, lines)))
    for unprinted in (_FRONT_MATTER, _COMMENT):
        text = unprinted.sub(lambda found: "\n" * found[0].count("\n"), text)
    return Node(_reader().parse(text)), text.split("\n")


def _tidied(line: str) -> str:
    """Its indent counts, and two spaces at the end are a line break."""
    indent = line[: len(line) - len(line.lstrip(" \t"))]
    return indent + tidy(line).replace("\n", " ") + ("  " if line.endswith("  ") else "")


def _pieces(node: Node, style: Style, struck: bool) -> Iterator[Span]:
    for child in node.children:
        if child.type in ("text", "code_inline"):
            parts = ADDRESS.split(_BREAK.sub("\n", re.sub(" +", " ", child.content)))
            yield from (
                Span(one, style, struck, link_to(one) * (n % 2)) for n, one in enumerate(parts) if one
            )
        elif child.type in ("softbreak", "hardbreak"):
            yield Span(" " if child.type == "softbreak" else "\n", style, struck)
        elif child.type != "image":
            slanted: dict[Style, Style] = {"text": "italic", "italic": "text"}
            inner = {"strong": "bold", "em": slanted.get(style, style)}.get(child.type, style)
            words = list(_pieces(child, inner, struck or child.type == "s"))
            href = str(child.attrs.get("href", "")) if child.type == "link" else ""
            address, link = _SCHEME.sub("", href), link_to(href)
            yield from (replace(span, link=link or span.link) for span in words)
            if address and not address.startswith("#") and address not in plain(words):
                yield Span(f" ({address})", style, struck, link)  # Paper cannot be clicked.


def spans_of(node: Node, style: Style = "text") -> list[Span]:
    """Within italic, emphasis is upright."""
    alike = groupby(_pieces(node, style, False), lambda span: (span.style, span.struck, span.link))
    return [Span(plain(list(spans)), *kind) for kind, spans in alike]


def source_of(picture: Node) -> str:
    return unquote(str(picture.attrs["src"]))


def pictures_in(node: Node) -> list[Node]:
    return [one for one in node.walk() if one.type == "image"]
