"""Notes pages: whatever had no room on the spread goes here, whole."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sunbright.pages.ledger import ending, printed_rows
from sunbright.pages.note_lines import of_note
from sunbright.pages.overflow import Overflow, with_lead_in
from sunbright.pages.plan import PITCH
from sunbright.pages.writing import handwritten, tab
from sunbright.rules.facts import Noted, Rolled
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Path, Scene
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

_SIZES: dict[Style, float] = {"hand": 11.0, "italic": 10.5, "text": 8.5, "bold": 8.0}
_INDENT = 6.5


class _Line(Struct, frozen=True):
    text: str
    style: Style
    passage: int | None = None  # Hangs that Passage's tab at its start.
    note: int | None = None


def _head(page: PageFormat) -> float:
    return 11.0 if page.small else 15.0


def _count(page: PageFormat) -> int:
    return int((page.height - 6 - _head(page)) / PITCH)


def ruled_page(setter: Typesetter, left: float, running_head: str = "", page: PageFormat = A6) -> list[Mark]:
    """A page of rules, with its left edge at `left`."""
    x, right = left + page.margin, left + page.margin + page.measure
    rules = [
        line((x, _head(page) + PITCH * n), (right, _head(page) + PITCH * n))
        for n in range(1, _count(page) + 1)
    ]
    marks: list[Mark] = [dotted(*rules), Path([line((x, _head(page)), (right, _head(page)))], 0.35)]
    heading = setter.say("notes").upper()
    marks += setter.set(heading, x, _head(page) - 1.6, "bold", 7.5, "red", spacing=0.35, within=page.measure)
    room = page.measure - max(14, setter.width(heading, "bold", 7.5, 0.35) + 2)
    if size := setter.largest(running_head, "italic", (9, 8, SMALLEST), room):
        marks += setter.set(running_head, right, _head(page) - 1.6, "italic", size, align="right")
    return marks


def _wrapped(
    text: str, style: Style, page: PageFormat, setter: Typesetter, note: int | None = None
) -> list[_Line]:
    width = page.measure - 1 - (_INDENT if style == "italic" else 0)
    return [_Line(words, style, note=note) for words in setter.wrap(text, style, _SIZES[style], width)]


def _run_of(rolls: Sequence[Rolled], page: PageFormat, setter: Typesetter) -> list[_Line]:
    """Any number of rolls in one line."""
    if not rolls:
        return []
    short = [roll.total for roll in rolls if not roll.passed]
    say, key = setter.say, "rolled-then" if short else "rolled-through"
    last = [say(key, total=rolls[-1].total)] if rolls[-1].passed else []
    text = " ".join(([say("rolled-short", totals=", ".join(map(str, short)))] if short else []) + last)
    if len(short) > 1 and setter.width(text, "text", _SIZES["text"]) > page.measure:
        text = " ".join([say("rolled-many", count=len(short), least=min(short), most=max(short)), *last])
    return _wrapped(text, "text", page, setter) if page.small or say.given else [_Line(text, "text")]


def _passage(
    state: State, passage: int, overflow: Overflow, page: PageFormat, setter: Typesetter
) -> Iterator[_Line]:
    difficulty = f"{state.setup.setting.difficulty_word} {state.route.difficulties[passage]}"
    first, *rest = _wrapped(f"{state.name(passage)}  ·  {difficulty}", "italic", page, setter)
    if rest:
        first, *rest = _wrapped(f"{state.name(passage)}\n{difficulty}", "italic", page, setter)
    yield _Line(first.text, "italic", passage)
    yield from rest
    told = rolled = note = 0
    for fact in state.facts:
        if isinstance(fact, Rolled) and fact.passage == passage:
            rolled += 1
        elif isinstance(fact, Noted):
            if overflow.notes.get(note) == passage:
                yield from _run_of(state.rolls[passage][told:rolled], page, setter)
                if question := overflow.asked.get(note):
                    yield from _wrapped(question, "text", page, setter)
                words = overflow.rests.get(note) or with_lead_in(state.notes[note], passage, setter.say)
                yield from _wrapped(words, "hand", page, setter, note)
                told = rolled
            note += 1
    yield from _run_of(state.rolls[passage][told:], page, setter)


def _lines(state: State, overflow: Overflow, page: PageFormat, setter: Typesetter) -> Iterator[_Line]:
    for label, words in overflow.headings:
        yield from _wrapped(label.upper(), "bold", page, setter)
        yield from _wrapped(words, "text" if label == setter.say("seed") else "hand", page, setter)
    for passage in sorted(overflow.passages):
        yield from _passage(state, passage, overflow, page, setter)
    if overflow.ledger:
        yield from _wrapped(setter.say("ledger").upper(), "bold", page, setter)
        for row in printed_rows(state):
            end, words = ending(state, row), setter.say("labelled", label=row.item, words=row.start)
            if end:
                key = "thing-changed" if row.places else "thing-unchanged"
                words = setter.say(key, thing=row.item, start=row.start, end=end, costs=row.places)
            yield from _wrapped(words, "hand", page, setter)


def _page(
    lines: Sequence[_Line], left: float, title: str, page: PageFormat, setter: Typesetter
) -> list[Mark]:
    marks = ruled_page(setter, left, title, page)
    for n, one in enumerate(lines):
        x, rule = left + page.margin, _head(page) + PITCH * (n + 1)
        if one.passage is not None:
            marks += tab(one.passage, x, rule - PITCH + 0.4, setter)
        if one.style == "hand":
            marks += of_note(handwritten(one.text, x + 0.4, rule, _SIZES["hand"], setter), one.note)
        else:
            marks += setter.set(
                one.text, x + _INDENT * (one.style == "italic"), rule - 1, one.style, _SIZES[one.style]
            )
    return marks


def notes_scenes(state: State, overflow: Overflow, page: PageFormat, setter: Typesetter) -> list[Scene]:
    """Whole spreads, so that a zine's maps stay on facing pages. None if nothing overflowed."""
    pages: list[list[_Line]] = []
    for one in _lines(state, overflow, page, setter):
        heading = one.passage is not None or one.style == "bold"
        if not pages or len(pages[-1]) >= _count(page) - heading:  # A heading never ends a page.
            pages.append([])
        pages[-1].append(one)
    pages += [[]] * (len(pages) % 2)
    return [
        Scene(
            _page(left, 0, state.title, page, setter) + _page(right, page.fold, state.title, page, setter),
            page.width,
            page.height,
        )
        for left, right in zip(pages[::2], pages[1::2], strict=True)
    ]
