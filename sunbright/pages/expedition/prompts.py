"""A table of things to meet, from the setting: Hazards by the Passage's land, the rest by a d6."""

from collections.abc import Sequence
from itertools import zip_longest

from sunbright.pages.expedition.sheet import Sheet, Strip, gap, height_of, stacked
from sunbright.pages.expedition.topics import Topics
from sunbright.pages.expedition.traveller import check_faces, listed_checks, span
from sunbright.rules.chance import stream
from sunbright.rules.expedition.encounters import KINDS
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.text import NUMERALS, one_line
from sunbright.scene.marks import Mark
from sunbright.scene.typeset import SMALLEST
from sunbright.tables.fitting import out_of_keeping
from sunbright.tables.wording import draw, has_own, table_for

_ROWS = 6
_SIZE = 7.3
_KEY = 3.6
_TRIES = 12
_LONGEST = 300  # Letters. A player's row that is longer is no prompt, and is passed over.
_CHECKS = {"hazard": ("notice",), "enemy": ("surprise", "hide", "sneak"), "stranger": ()}


def _drawn(trek: Trek, use: str, land: str, taken: list[str], width: float, sheet: Sheet) -> str:
    """A row that suits the season and the country, and takes one line if any does."""
    state = trek.state
    setting, story = state.setup.setting, state.route.story
    assert story
    table, rng = table_for(setting, [use]), stream(state.route.seed, f"prompts/{use}/{len(taken)}")
    wrong = out_of_keeping(setting, story.season, state.route.country, land)
    own, rows = has_own(setting, use), []
    for _ in range(_TRIES):
        text = one_line(state.filled(draw(setting, table, rng, taken)))
        if len(text) <= _LONGEST and (own or not wrong.search(text)):
            if own or sheet.setter.width(text, "italic", _SIZE) <= width:
                return text
            rows.append(text)
    return rows[0] if rows else ""


def _table(trek: Trek, kind: str, width: float, sheet: Sheet) -> list[tuple[str, str]]:
    """Each row with its key. Only where there is a story: a format 1 journey gains no words."""
    route = trek.state.route
    if not route.story:
        return []
    met_on = [n for n in range(route.passages) if trek.rules.presses or trek.caves[n]]
    passages = [n for n in met_on for _ in range(_ROWS // len(met_on))]
    by_passage = kind == "hazard" and len(met_on) > 1
    keys = [NUMERALS[n] for n in passages] if by_passage else [str(n + 1) for n in range(_ROWS)]
    texts: list[str] = []
    for n in range(len(keys)):
        land = route.lands[passages[n]] if kind == "hazard" else ""
        texts.append(_drawn(trek, f"{kind}.{land}".rstrip("."), land, texts, width, sheet))
    return [(key, text) for key, text in zip(keys, texts, strict=True) if text]


def _cell(key: str, text: str, width: float, sheet: Sheet) -> list[Strip]:
    keyed = Strip(
        0, lambda x, y: sheet.setter.set(key, x + 1.4, y + 2.45, "bold", SMALLEST, "red", align="centre")
    )
    return [keyed, *sheet.plain(text, "italic", _SIZE, _KEY, width)]


def _side_by_side(cells: Sequence[Sequence[Strip]], step: float) -> Strip:
    def draw_row(x: float, y: float) -> list[Mark]:
        return [mark for n, cell in enumerate(cells) for mark in stacked(cell, x + step * n, y)]

    return Strip(max(map(height_of, cells)), draw_row)


def encounter_rows(trek: Trek, topics: Topics, sheet: Sheet) -> list[Strip]:
    if "encounters" not in topics:
        return []
    faces, columns = check_faces(trek, topics), 2 if sheet.width > 80 else 1
    step = sheet.width / columns
    rows = [
        sheet.heading(
            sheet.say("encounters"), sheet.say("encounters-mean") if trek.state.route.story else "", 5.6
        )
    ]
    for kind, checks in _CHECKS.items():
        on = [face for face, met in enumerate(KINDS, 1) if met == kind]
        name = sheet.say(f"encounter-{kind}")
        head = f"*{span(on[0], on[-1])} {name}.* {listed_checks(checks, faces, sheet.say)}".strip()
        cells = [
            _cell(*row, step - _KEY - 0.5, sheet) for row in _table(trek, kind, step - _KEY - 0.5, sheet)
        ]
        depth = -(-len(cells) // columns)
        table = zip_longest(*(cells[n * depth : (n + 1) * depth] for n in range(columns)), fillvalue=[])
        lines = [_side_by_side(row, step) for row in table]
        block = [gap(0.5), *sheet.marked(head, 7.8), *lines]
        rows += sheet.kept_whole(block)
    return rows
