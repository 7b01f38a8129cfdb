"""The log that faces an expedition's map, and the spreads that carry it on."""

from collections.abc import Sequence

from sunbright.pages.expedition import accounts, days
from sunbright.pages.expedition.on_map import map_marks
from sunbright.pages.expedition.pack import pack_marks
from sunbright.pages.expedition.panorama import TAILPIECE, panorama, tailpiece
from sunbright.pages.expedition.rules_page import rules_scene
from sunbright.pages.expedition.sheet import (
    FOOT,
    LEFT,
    LEFTS,
    RIGHT,
    TOP,
    WIDTH,
    Strip,
    aside,
    heading,
    height_of,
    stacked,
)
from sunbright.pages.expedition.traveller import traveller_marks
from sunbright.pages.own_pages import OwnPages
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.typeset import Typesetter

_TITLE, _PANORAMA, _MIGHT, _PACK, _LEDGER = 12.2, 14.0, 32.4, 53.9, 77.8
_REST_OF_TODAY = 5.2
_PAGE = FOOT - TOP
_HANDS = ((5.2, 11.0, 10.0), (4.6, 10.2, 9.2), (4.0, 9.4, 8.6), (3.5, 8.6, 8.0))  # Pitch; notes; reckoning.


def _left_page(trek: Trek, ledger: Sequence[Strip], setter: Typesetter) -> list[Mark]:
    return [
        *setter.set("Expedition log", LEFT, _TITLE, "italic", 18),
        *aside(trek.state.title, RIGHT, _TITLE, WIDTH - 40, setter),
        *panorama(trek, _PANORAMA, setter),
        *traveller_marks(trek, _MIGHT, setter),
        *pack_marks(trek, _PACK, setter),
        *stacked(ledger, LEFT, _LEDGER),
    ]


def _paged(rows: Sequence[Strip], running_head: Strip) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for row in rows:
        if used + row.height > _PAGE:
            carried: list[Strip] = []
            while pages[-1][-1].leads and len(carried) < 4:
                carried.insert(0, pages[-1].pop())
            pages.append([running_head, *carried])
            used = height_of(pages[-1])
        pages[-1].append(row)
        used += row.height
    return pages


def _filler(trek: Trek, height: float, setter: Typesetter) -> list[Strip]:
    """What follows the last entry: rules for the days to come, or a picture when there are none."""
    if trek.state.status != "travelling" and height >= TAILPIECE:
        return [tailpiece(trek, height)]
    going_on = trek.state.status == "travelling" and not (trek.homeward or trek.arrived) and trek.now.might
    to_come = range(len(trek.days) + 1, trek.season + 1 if going_on else 0)
    today = min(height, _REST_OF_TODAY) if trek.days else 0.0
    return days.ruled_rows(today, range(0), setter) + days.ruled_rows(height - today, to_come, setter)


def _journal_pages(trek: Trek, more_ledger: list[Strip], setter: Typesetter) -> list[list[Strip]]:
    """One page if a smaller hand will do it; or else as many as it takes, in whole spreads."""
    opening = [
        *days.season_rows(trek, setter),
        heading("Journal", "" if trek.days else "Day by day: what you met, and how you slept", setter),
    ]
    roomy: list[Strip] = []
    for pitch, size, small in _HANDS:
        journal = days.journal_rows(trek, pitch, size, setter)
        closing = more_ledger + accounts.reckoning_rows(trek, small, setter)
        spare = _PAGE - height_of(rows := opening + journal + closing)
        if spare >= (0 if trek.days else 5 * min(trek.season, 10)):
            return [opening + journal + _filler(trek, spare, setter) + closing]
        roomy = roomy or rows
        if spare < -_PAGE:
            break
    head = heading("Log, continued", trek.state.title, setter, 4.6)
    pages = _paged(roomy, head)
    pages += [[head]] * (1 - len(pages) % 2)
    return [page + days.ruled_rows(_PAGE - height_of(page), range(0), setter) for page in pages]


def expedition_scenes(state: State, setter: Typesetter) -> list[Scene]:
    trek = Trek(state)
    ledger, more_ledger = accounts.ledger_rows(trek, FOOT - _LEDGER, setter)
    pages = [_left_page(trek, ledger, setter)]
    for n, rows in enumerate(_journal_pages(trek, more_ledger, setter), 1):
        pages.append(stacked(rows, LEFTS[n % 2], TOP))
    return [Scene(left + right) for left, right in zip(pages[::2], pages[1::2], strict=True)]


def _pencil_rules(state: State, setter: Typesetter) -> list[Scene]:
    return [] if Trek(state).days else [rules_scene(state.setup.rule_set, setter)]


PAGES = OwnPages(map_marks, expedition_scenes, _pencil_rules)
