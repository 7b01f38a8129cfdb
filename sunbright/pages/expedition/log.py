"""The log that faces an expedition's map, and the spreads that carry it on."""

from sunbright.pages.expedition import accounts, days
from sunbright.pages.expedition.blank import blank_scenes
from sunbright.pages.expedition.on_map import map_marks
from sunbright.pages.expedition.pack import pack_rows
from sunbright.pages.expedition.panorama import TAILPIECE, head_rows, tailpiece
from sunbright.pages.expedition.rules_page import rules_scenes
from sunbright.pages.expedition.sheet import Sheet, Strip, height_of
from sunbright.pages.expedition.topics import Topics, topics_of
from sunbright.pages.expedition.traveller import might_rows
from sunbright.pages.own_pages import OwnPages
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.page_format import PageFormat
from sunbright.rules.state import State
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

_REST_OF_TODAY = 5.2
_HANDS = ((5.2, 11.0, 10.0), (4.6, 10.2, 9.2), (4.0, 9.4, 8.6), (3.5, 8.6, 8.0))  # Pitch; notes; reckoning.


def _filler(trek: Trek, height: float, sheet: Sheet) -> list[Strip]:
    """What follows the last entry: rules for the days to come, or a picture when there are none."""
    if trek.state.status != "travelling" and height >= TAILPIECE:
        return [tailpiece(trek, height, sheet)]
    going_on = trek.state.status == "travelling" and not (trek.homeward or trek.arrived) and trek.now.might
    to_come = range(len(trek.days) + 1, trek.season + 1 if going_on else 0)
    today = min(height, _REST_OF_TODAY)
    return days.ruled_rows(today, range(0), sheet) + days.ruled_rows(height - today, to_come, sheet)


def _journal_pages(
    trek: Trek, before: list[Strip], more_ledger: list[Strip], sheet: Sheet
) -> list[list[Strip]]:
    """One page if a smaller hand will do it; or else as many as it takes, in whole spreads."""
    opening = [*before, *days.season_rows(trek, sheet), sheet.heading(sheet.say("log-journal"))]
    roomy: list[Strip] = []
    for pitch, size, small in _HANDS:
        journal = days.journal_rows(trek, pitch, size, sheet)
        closing = more_ledger + accounts.reckoning_rows(trek, small, sheet)
        spare = sheet.depth - height_of(rows := opening + journal + closing)
        if spare >= 0:
            return [opening + journal + _filler(trek, spare, sheet) + closing]
        roomy = roomy or rows
        if spare < -sheet.depth:
            break
    head = sheet.heading(sheet.say("log-continued"), trek.state.title, 4.6)
    pages = sheet.paged(roomy, [head])
    pages += [[head]] * (1 - len(pages) % 2)
    return [page + days.ruled_rows(sheet.depth - height_of(page), range(0), sheet) for page in pages]


def expedition_scenes(state: State, page: PageFormat, setter: Typesetter) -> list[Scene]:
    trek, sheet = Trek(state), Sheet(page, setter)
    if not trek.days:
        return blank_scenes(trek, sheet)
    topics = topics_of(trek)
    kept = [*head_rows(trek, sheet), *might_rows(trek, topics, sheet), *pack_rows(trek, topics, sheet)]
    left, *over = sheet.paged(kept)
    room = 0.0 if over else sheet.depth - height_of(left)
    ledger, more_ledger = accounts.ledger_rows(trek, room, sheet)
    before = [row for rows in over for row in rows]
    return sheet.scenes([left + ledger, *_journal_pages(trek, before, more_ledger, sheet)])


def _meets(state: State) -> Topics:
    trek = Trek(state)
    return frozenset() if trek.days else topics_of(trek)


def _rules(state: State, topics: Topics, page: PageFormat, setter: Typesetter) -> list[Scene]:
    return rules_scenes(state.setup.rule_set, topics, Sheet(page, setter)) if topics else []


PAGES = OwnPages(map_marks, expedition_scenes, _meets, _rules)
