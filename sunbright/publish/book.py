"""What makes a zine a campaign's book: its title page, atlas, ledger and index."""

from collections.abc import Sequence

from msgspec.structs import replace

from sunbright.export.markdown import inline
from sunbright.pages.atlas.sheets import Atlas
from sunbright.pages.atlas.view import Poster
from sunbright.pages.book.chronicle import Chronicle
from sunbright.pages.book.index import index_leaves
from sunbright.pages.book.ledger import ledger_leaves
from sunbright.pages.book.title import last_words, title_leaves
from sunbright.pages.prose.flow import Leaf
from sunbright.pages.zine.imprint import Imprint
from sunbright.publish.binding import Page
from sunbright.publish.extras import Sections
from sunbright.publish.running_order import Item, RunningOrder
from sunbright.rules.page_format import PageFormat
from sunbright.scene.typeset import Typesetter
from sunbright.tables.worlds import world_of

_LONGEST_BYLINE = 80  # Characters. More travellers than that are named on the title page alone.


def as_a_book(imprint: Imprint, book: Chronicle) -> Imprint:
    """The back cover teaches nothing, and no seed makes it again."""
    by = book.say.listed(book.headings("traveller"))
    author = imprint.author or (by if len(by) <= _LONGEST_BYLINE else "")
    blurb = imprint.blurb or "\n\n".join(f"*{inline(line)}*" for line in last_words(book))
    # Tonight's journey may be under way, which does not make the rest a book of blank maps.
    over = [state for state in imprint.samples if state.status != "travelling"] or imprint.samples
    return replace(imprint, samples=over, author=author, blurb=blurb, again=False)


def atlas_spreads(book: Chronicle, page: PageFormat, setter: Typesetter) -> tuple[Sections, Sections]:
    """The whole, to go before the journeys; and any detail sheets, which would delay them, to go after."""
    poster = Poster(page.width, page.height, page.frame[0] - 1.2, folded=True)
    whole, *details = (
        one.scene for one in Atlas(book.name, book.world, world_of(book.setting), poster, setter).sheets()
    )
    return {book.say("book-atlas"): [whole]}, {book.say("book-detail"): details}


def number_journeys(book: Chronicle, journeys: Sequence[list[Page]]) -> None:
    """In the contents, each journey has the number that its road has in the atlas."""
    for number, run in zip(book.states, journeys, strict=True):
        run[0] = replace(run[0], bookmark=f"{number}. {book.title(number)}")


def as_bound(
    book: Chronicle, title: str, inside: Sequence[Item], order: RunningOrder, notes: Leaf, multiple: int
) -> list[Item]:
    """All between the covers, filled out with `notes` pages."""
    page, setter = order.style.page, order.setter
    items: list[Item] = [
        *title_leaves(book, title, page, setter),
        *inside,
        *ledger_leaves(book, page, setter),
    ]
    index: list[Leaf] = []
    for _ in range(2):  # Its own line in the contents may move every page that it names.
        pages = dict(zip(book.states, order.map_pages([*items, *index]), strict=True))
        index = index_leaves(book, pages, page, setter)
    items += index
    while (2 + 2 * order.count(items)) % multiple:
        items += [notes, notes]
    return items
