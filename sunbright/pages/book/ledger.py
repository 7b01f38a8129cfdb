"""The ledger of a whole campaign: what each journey cost, what became of each thing, and every thread."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from sunbright.pages.book.chronicle import Chronicle, journey_of
from sunbright.pages.prose.blocks import Prose
from sunbright.pages.prose.flow import Leaf, Slice, flowed, spaced
from sunbright.pages.prose.lines import Span
from sunbright.rules import threads
from sunbright.rules.facts import Worn
from sunbright.rules.page_format import PageFormat
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State
from sunbright.rules.words import Words
from sunbright.scene.marks import Ink, Mark
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Typesetter

_INDENT, _CELL = 6.0, 10.5  # mm: for a journey's number, and for each count.
_TOLD = ("carried", "taken-up", "worn", "gone", "given", "mended")


def _counts(state: State, say: Words) -> dict[str, int]:
    counts = procedure_of(state.setup.rule_set).counts
    return {say("count-passages"): len(state.ways)} | {
        say.named("count", title): count(state) for title, count in counts.items()
    }


def _became(change: Worn) -> str:
    return (
        change.cause
        if change.cause in ("given", "mended")
        else "mended"
        if change.to == "sound"
        else change.to
    )


def changes(state: State) -> Iterator[tuple[str, str]]:
    """Each thing's name and what became of it, from the night before."""
    for dusk, dawn in zip(state.setup.dusk, state.start_pack, strict=False):
        if dusk.name == dawn.name and dawn.steps_left > dusk.steps_left:
            yield dawn.name, "mended"
    yield from ((found.thing.name, "taken-up") for found in state.found.values())
    yield from ((state.things[change.item].name, _became(change)) for change in state.wear)


def _cost(state: State, say: Words) -> str:
    things: dict[str, list[str]] = {}
    for name, what in changes(state):
        things.setdefault(name, []).append(say(f"book-{what}"))
    told = [f"{name} {', '.join(whats)}" for name, whats in things.items()]
    return "; ".join(told if state.status == "arrived" else [say(f"book-{state.status}"), *told])


def _indented(prose: Prose) -> Prose:
    return replace(prose, left=prose.left + _INDENT)


def _kept(slices: Sequence[Slice]) -> list[Slice]:
    return [replace(one, keep=True) for one in slices]


def _in_hand(words: str, prose: Prose) -> list[Slice]:
    return _kept(prose.lines([Span(words, "hand")], prose.size + 1.5, "red", leading=1.05)) if words else []


def _figures(figures: Sequence[int], prose: Prose, ink: Ink = "black") -> list[Mark]:
    rights = (prose.right - _CELL * n for n in reversed(range(len(figures))))
    return [
        mark
        for figure, right in zip(figures, rights, strict=True)
        for one in replace(prose, right=right).lines([Span(str(figure), "bold")], ink=ink, align="right")
        for mark in one.marks
    ]


def _heads(titles: Sequence[str], prose: Prose) -> list[Slice]:
    cells = [prose.setter.wrap(title, "italic", SMALLEST, _CELL - 2) for title in titles]
    depth, marks = 2.5 * max(map(len, cells)) + 1.2, list[Mark]()
    for n, cell in enumerate(reversed(cells)):
        for up, words in enumerate(reversed(cell)):
            x, y = prose.right - _CELL * n, depth - 1.2 - 2.5 * up
            marks += prose.setter.set(words, x, y, "italic", SMALLEST, align="right")
    return [Slice([*marks, prose.rule(0.35, y=depth)], depth, 0.8, keep=True)]


def _row(number: int, title: str, counts: Sequence[int], cost: str, prose: Prose) -> list[Slice]:
    beside = replace(_indented(prose), right=prose.right - _CELL * (len(counts) - 0.5))
    first, *rest = beside.lines([Span(title, "italic")])
    numeral = replace(prose, right=beside.left - 1.4).lines(
        [Span(str(number), "bold")], ink="red", align="right"
    )
    first = replace(first, marks=[*numeral[0].marks, *first.marks, *_figures(counts, prose)], above=0.6)
    under = Slice([dotted(line((prose.left, 0.6), (prose.right, 0.6)))], 0.6)
    return [*_kept([first, *rest]), *_in_hand(cost, replace(_indented(prose), size=prose.size - 0.5)), under]


def _journeys(book: Chronicle, prose: Prose) -> list[Slice]:
    """The columns change where the rules do."""
    slices: list[Slice] = []
    whole: Counter[str] = Counter()
    counts = {number: _counts(state, book.say) for number, state in book.states.items()}
    for titles, numbers in groupby(counts, key=lambda number: list(counts[number])):
        slices += (heads := _heads(titles, prose))
        for n in numbers:
            row = _row(n, book.title(n), list(counts[n].values()), _cost(book.states[n], book.say), prose)
            slices += [replace(one, head=heads) for one in row]
            whole.update(counts[n])
    slices[-1] = Slice([prose.rule(0.35, y=0.6)], 1.2, keep=True)
    (in_all,), told = _indented(prose).lines([Span(book.say("book-in-all"), "bold")]), []
    if len(whole) == len(titles):
        in_all = replace(in_all, marks=[*in_all.marks, *_figures(list(whole.values()), prose, "red")])
    else:
        told = [book.say("labelled", label=title, words=total) + "." for title, total in whole.items()]
    places = [one.visited for one in book.world.places().values() if one.role in ("town", "landmark")]
    told.append(book.say("book-places-in-all", reached=sum(places), seen=places.count(False)))
    return [*slices, *_kept([in_all]), *_indented(prose).lines([Span(" ".join(told), "italic")])]


def _spans(numbers: Sequence[int]) -> str:
    """1–4, 7"""
    runs = (
        [n for _, n in run]
        for _, run in groupby(enumerate(dict.fromkeys(numbers)), lambda one: one[1] - one[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _listed(label: str, entries: Sequence[tuple[str, str]], prose: Prose) -> list[Slice]:
    """The player's words, each with what is known of it beneath."""
    slices = spaced(prose.label(label), 1.5 * prose.em) if entries else []
    for words, told in entries:
        slices += spaced(_in_hand(words, prose), 0.3 * prose.em)
        slices += _indented(prose).lines([Span(told)], max(SMALLEST, prose.size - 1))
    return slices


def things(book: Chronicle) -> list[tuple[str, str]]:
    found: dict[str, dict[str, list[int]]] = {}
    for number, state in book.states.items():
        carried = [(item.name, "carried") for item in state.things if item.wear != "gone"]
        for name, what in (*carried, *changes(state)):
            found.setdefault(name, {}).setdefault(what, []).append(number)
    return [
        (
            name,
            "; ".join(
                f"{book.say(f'book-{what}')} {_spans(history[what])}" for what in _TOLD if what in history
            ),
        )
        for name, history in found.items()
    ]


def _threads(book: Chronicle) -> Iterator[tuple[str, str]]:
    closed = {one: number for number, state in book.states.items() for one in threads.closed(state)}
    for one in book.remembered:
        if one.kind in ("thread", "errand"):
            told = "book-closed" if one.id in closed else "book-open"
            yield one.text, book.say(told, start=journey_of(one), end=closed.get(one.id))


def ledger_leaves(book: Chronicle, page: PageFormat, setter: Typesetter) -> list[Leaf]:
    whole = Prose.on(page, setter)
    prose = replace(whole, size=max(SMALLEST + 0.5, whole.size - 0.5))
    slices = [*whole.heading([Span(book.say("book-ledger"), "italic")]), *_journeys(book, prose)]
    slices += _listed(book.say("book-pack"), things(book), prose) + _listed(
        book.say("book-threads"), list(_threads(book)), prose
    )
    return flowed(slices, page)
