"""A book's title page, and the words that close it."""

from sunbright.pages.book.chronicle import Chronicle
from sunbright.pages.prose.blocks import Prose
from sunbright.pages.prose.flow import Leaf, Slice, depth_of, flowed, spaced, stacked, text_box
from sunbright.pages.prose.lines import Span, width_of
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.page_format import PageFormat
from sunbright.rules.story import quotation
from sunbright.scene.marks import Ink, Scene
from sunbright.scene.typeset import Style, Typesetter

_MOST_NAMED = 5
_LONGEST_NAME = 60


def _whole(name: str) -> str:
    """Or its start, as the journey's own pages have all of it."""
    return name if len(name) <= _LONGEST_NAME else quotation(name, _LONGEST_NAME)


def _place(book: Chronicle, key: str) -> str:
    name = _whole(book.world.places()[key].name)
    return f"the {name[4:]}" if name.startswith("The ") else name


def _scope(book: Chronicle) -> str:
    count, start, end = (
        len(book.world.legs),
        _place(book, book.world.legs[0].start),
        _place(book, book.world.here),
    )
    way = (
        book.say("book-from-to" if end and end != start else "book-from", start=start, end=end)
        if start
        else ""
    )
    return f"{book.say('book-journeys', count=count)}\n{way}".strip()


def title_leaves(book: Chronicle, title: str, page: PageFormat, setter: Typesetter) -> list[Leaf]:
    """One, unless a great many travellers have to be named."""
    prose, (left, top, right, foot) = Prose.on(page, setter), text_box(page)

    def centred(words: str, style: Style, share: float, above: float, ink: Ink = "black") -> list[Slice]:
        lines = prose.lines([Span(words, style)], round(prose.size * share, 1), ink, "centre", 1.15)
        return spaced(lines, above * prose.em) if words else []

    shares = (4.2, 3.6, 3.0, 2.4, 1.8)
    share = next(
        (one for one in shares if width_of([Span(title, "italic")], prose.size * one, setter) < prose.width),
        1.6,
    )
    slices = centred(title, "italic", share, 0) + centred(_scope(book), "italic", 1.2, 0.8)
    picture = 0.3 * (right - left)
    slices.append(
        Slice(
            vignette(f"{book.world.seed}/title", book.setting, (left, 0, right, picture)),
            picture,
            2.5 * prose.em,
        )
    )
    travellers, dates = ([_whole(one) for one in book.headings(which)] for which in ("traveller", "date"))
    if travellers:
        slices += centred(book.say("traveller-lead"), "italic", 1, 2.5) + centred(
            book.say.listed(travellers), "hand", 1.8, 0.3, "red"
        )
    when = book.say("book-dates", first=dates[0], last=dates[-1]) if dates[1:] else "".join(dates)
    slices += centred(when, "hand", 1.25, 0.5 if travellers else 2.5, "red")
    if (spare := foot - top - depth_of(slices)) < 0:
        return flowed(slices, page)
    return [Leaf(Scene(stacked(slices, top + 0.42 * spare), page.page_width, page.height), numbered=False)]


def last_words(book: Chronicle) -> list[str]:
    """For the back cover: where the road has got to, and where it could go on."""
    seen = [
        key
        for key, one in book.world.places().items()
        if one.role in ("town", "landmark") and not one.visited
    ]
    here, ahead = (
        _place(book, book.world.here),
        list(filter(None, (_place(book, key) for key in seen[-_MOST_NAMED:]))),
    )
    told = [
        book.say("book-rests", place=here) if here else "",
        book.say("book-unreached", places=book.say.listed(ahead)) if ahead else "",
    ]
    return list(filter(None, told)) or [_scope(book)]


def tailpiece(book: Chronicle, page: PageFormat) -> Leaf:
    """For a page that would be left empty."""
    quarter = page.page_width / 4
    marks = vignette(
        f"{book.world.seed}/tail", book.setting, (quarter - 6, 0, 3 * quarter + 6, 0.9 * page.height)
    )
    return Leaf(Scene(marks, page.page_width, page.height), numbered=False)
