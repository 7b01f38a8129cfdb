"""The index of places and people."""

import re
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from sunbright.pages.book.chronicle import Chronicle, journey_of
from sunbright.pages.prose.blocks import Prose
from sunbright.pages.prose.flow import Leaf, Slice, depth_of, flowed, spaced, stacked, text_box
from sunbright.pages.prose.lines import Span
from sunbright.rules.gazetteer import filed_under, gazetteer
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.story import quotation
from sunbright.rules.text import one_line
from sunbright.scene.marks import Scene
from sunbright.scene.moving import moved
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

Pages = Mapping[int, int]  # Where each journey's map begins.
Entry = tuple[str, dict[int, bool]]  # A name and its pages, with whether each is bold.

_BETWEEN, _HANG = 4.0, 2.5  # mm: between columns, and before a turned line.
_IN_LETTERS = 20  # A longer list has a gap at each new letter.
_AFTER_A_NAME = re.compile(r"[,;:(\n!?]|\s[-–—]\s|—|(?<=\w{4})\.|\s(?:who|whose|is|was|has|had)\s")


def places_in(book: Chronicle, pages: Pages) -> list[Entry]:
    """Each on the very page of the spread where it is drawn."""
    entries = []
    for key, listed in gazetteer(book.world).items():
        found = {
            pages[number] + (place.x > A6.fold): how != "seen"
            for number, how in listed.journeys.items()
            if number in book.states
            for place in book.states[number].places
            if place.key == key
        }
        if listed.place.name and found:
            entries.append((listed.place.name, found))
    return entries


def _name_in(text: str) -> str:
    """A person is marked with their name first."""
    plain = re.sub(r"\[\[(?:[^\[\]|]*\|)?|\]\]|\*", "", text)
    return _short(_AFTER_A_NAME.split(plain, maxsplit=1)[0]) or _short(text)


def _short(text: str) -> str:
    return quotation(text, 60).removesuffix(".") if text.strip() else ""


def people_in(book: Chronicle, pages: Pages) -> list[Entry]:
    """The travellers, by where each sets out; and those marked, by every journey whose notes name them."""
    people: dict[str, Entry] = {}
    for number, state in book.states.items():
        if name := _short(state.headings["traveller"]):
            people.setdefault(name.casefold(), (name, {pages[number]: True}))
    for memory in book.remembered:
        if memory.kind == "person" and journey_of(memory) in pages:
            name = _name_in(memory.text)
            people.setdefault(name.casefold(), (name, {}))[1][pages[journey_of(memory)]] = True
    written = {n: one_line(" ".join(note.text for note in state.notes)) for n, state in book.states.items()}
    places = [
        *(one.name for one in book.world.places().values()),
        *(n for leg in book.world.legs for n in leg.names),
    ]
    uses = Counter(
        word for name in (*places, *(name for name, _ in people.values())) for word in name.split()
    )
    for name, found in people.values():
        # Ada Marrow may be called Ada, if nothing else is. A sentence's first word may be no name at all.
        parts = (
            re.escape(word) for word in name.split() if uses[word] == 1 and word.istitle() and word != "The"
        )
        ways = [rf"(?<![^\W_]){re.escape(name)}", *(rf"(?<=\w |, |\[\[){part}" for part in parts)]
        named = re.compile(rf"(?:{'|'.join(ways)})(?![^\W_])")
        for number in (number for number, text in written.items() if named.search(text)):
            found.setdefault(pages[number], False)
    return list(people.values())


def met_in(book: Chronicle, pages: Pages) -> list[Entry]:
    met: dict[str, dict[int, bool]] = {}
    for memory in book.remembered:
        if memory.kind == "met" and journey_of(memory) in pages:
            met.setdefault(_short(memory.text), {})[pages[journey_of(memory)]] = False
    return list(met.items())


def _entry(name: str, found: dict[int, bool], style: Style, prose: Prose, gap: float) -> list[Slice]:
    spans = [Span(f"{name}\u2002", style)]
    for page, bold in sorted(found.items()):
        spans += [Span(str(page), "bold" if bold else "text"), Span(", ")]
    first, *rest = replace(prose, right=prose.right - _HANG).lines(spans[:-1], leading=1.22)
    turned = (replace(one, marks=[moved(mark, _HANG, 0) for mark in one.marks]) for one in rest)
    return [replace(first, above=gap), *turned]


def _column(book: Chronicle, pages: Pages, prose: Prose) -> list[Slice]:
    slices: list[Slice] = []
    for part, find in (("places", places_in), ("people", people_in), ("met", met_in)):
        entries, letter = sorted(find(book, pages), key=lambda entry: filed_under(entry[0])), ""
        slices += spaced(prose.label(book.say(f"book-{part}")), prose.em) if entries else []
        for name, found in entries:
            initial = filed_under(name)[:1]
            gap = 0.5 * prose.em * (letter not in ("", initial) and len(entries) > _IN_LETTERS)
            filed = f"{name[4:]}, the" if part == "places" and name.startswith("The ") else name
            slices += _entry(filed, found, "italic" if part == "met" else "text", prose, gap)
            letter = initial
    return slices


def index_leaves(book: Chronicle, pages: Pages, page: PageFormat, setter: Typesetter) -> list[Leaf]:
    """In two columns of even depth, unless the page is tiny. A book with no names has none."""
    whole, across = Prose.on(page, setter), 1 if page.tiny else 2
    pitch, size = (whole.width + _BETWEEN) / across, max(SMALLEST, whole.size - 1.5)
    slices = _column(book, pages, replace(whole, right=whole.left + pitch - _BETWEEN, size=size))
    if not slices:
        return []
    heading = whole.heading([Span(book.say("book-index"), "italic")])
    heading += whole.lines([Span(book.say("book-index-key"), "italic")], max(SMALLEST, size - 0.5))
    drop = depth_of(heading) + 0.5 * whole.em
    columns = flowed(slices, replace(page, height=page.height - drop))
    count = -(-len(columns) // across) * across
    for height in range(int(depth_of(slices) / count) + 15, int(page.height - drop), 2):
        if len(even := flowed(slices, replace(page, height=height))) <= count:
            columns = even
            break
    leaves = []
    for first in range(0, len(columns), across):
        marks = stacked(heading, text_box(page)[1])
        for n, column in enumerate(columns[first : first + across]):
            marks += [moved(mark, n * pitch, drop) for mark in column.scene.marks]
        leaves.append(
            Leaf(Scene(marks, page.page_width, page.height), () if first else (book.say("book-index"),))
        )
    return leaves
