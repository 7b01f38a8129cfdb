import re
from collections import Counter

import pytest

from sunbright.game.oracles import oracles_of
from sunbright.pages.zine.d66 import entries
from sunbright.pages.zine.oracles import oracle_spreads
from sunbright.rules.page_format import A6
from sunbright.rules.route import LANDS
from sunbright.rules.setting import TROUBLES, Row, Setting
from sunbright.scene.marks import Stamp
from sunbright.scene.typeset import Typesetter
from sunbright.tables.builtin import all_tables
from tests.pages.test_zine import check_text

D66 = [10 * first + second for first in range(1, 7) for second in range(1, 7)]


def spreads(most, base="wayfarer", seed="52", **tables):
    own = {use.replace("_", "."): tuple(Row(*row) for row in rows) for use, rows in tables.items()}
    scenes = oracle_spreads(oracles_of(Setting(base, base, tables=own), seed), most, A6, Typesetter())
    for scene in scenes:
        check_text(scene)
    return scenes


def rolled(scene, left, right, top=28, bottom=148):
    """What each throw gives a reader of this part of the page."""
    found, first, throws = {}, 0, []
    for mark in scene.marks:
        if not (left <= getattr(mark, "x", -1) < right and top < mark.y < bottom):
            continue
        if isinstance(mark, Stamp):
            if face := re.fullmatch(r"flatdie(\d)", mark.symbol.name):
                first = 10 * int(face[1])
                throws = [throw for throw in D66 if first < throw < first + 7]
        elif mark.ink == "red":
            ends = [int(end) + (first if len(end) == 1 else 0) for end in mark.text.split("–")]
            throws = [throw for throw in D66 if ends[0] <= throw <= ends[-1]]
        else:
            found |= {throw: f"{found.get(throw, '')} {mark.text}".strip() for throw in throws}
    assert sorted(found) == D66
    return found


def under(scene, heading, depth):
    (title,) = (text for text in scene.texts() if text.text == heading)
    return rolled(scene, title.x - 0.5, title.x + 45, title.y + 1.4, title.y + depth)


@pytest.mark.parametrize("base", ["wayfarer", "alien"])
@pytest.mark.parametrize(("most", "rows", "depth"), [(1, 6, 27), (2, 12, 51)])
def test_every_throw_gives_its_lands_trouble_of_the_first_dies_kind(base, most, rows, depth):
    scenes, tables = spreads(most, base), all_tables(base)
    assert len(scenes) == most
    for land in LANDS:
        table = under(scenes[0], land.title(), depth)
        assert len(set(table.values())) == rows
        uses = [*(f"setback.{land}.{kind}" for kind in TROUBLES), f"hazard.{land}"]
        assert all(Row(text) in tables[uses[throw // 10 - 1]] for throw, text in table.items())
    afar = rolled(scenes[-1], *((105, 210) if most == 1 else (0, 105)))
    assert len({*map(Row, afar.values())} & set(tables["afar.any"])) == 36
    for scene in scenes:
        assert [text.x > 105 for text in scene.texts() if text.size > 20] == [False, True]


def test_a_short_table_keeps_its_odds_and_serves_every_land_from_one_page():
    (scene,) = spreads(2, setback=[("A toll.", 3), ("Fog.",), ("Wolves.",), ("Fog.",)])
    assert Counter(rolled(scene, 0, 105).values()) == {"A toll.": 18, "Fog.": 12, "Wolves.": 6}


def test_a_rare_row_keeps_one_throw():
    assert [(one.first, one.last) for one in entries((Row("a", 10**9), Row("b")))] == [(0, 34), (35, 35)]


@pytest.mark.parametrize("words", [3, 12, 36])
def test_a_long_table_gives_a_sample_of_whole_rows(words):
    rows = [f"Sight {n} is {'very ' * (n % words)}far." for n in range(150)]
    printed = set(rolled(spreads(1, afar=[(row,) for row in rows])[0], 105, 210).values())
    assert printed < set(rows) and len(printed) >= (36 if words == 3 else 12)


def test_one_lands_own_table_leaves_the_others_built_in_and_its_references_are_rolled():
    own = {"setback_marsh": [("The [beast] bites.",)], "[beast]": [("eel",), ("leech",)]}
    troubles, others = spreads(2, **own, question=[("Whom do you miss?",)])
    assert set(under(troubles, "Marsh", 51).values()) == {"The eel bites.", "The leech bites."}
    assert len(set(under(troubles, "Peaks", 51).values())) == 12
    assert set(rolled(others, 105, 210).values()) == {"Whom do you miss?"}


def test_a_table_with_no_row_short_enough_gives_way_to_the_built_in_one():
    assert len(set(rolled(spreads(1, afar=[("word " * 60,)])[0], 105, 210).values())) == 36
