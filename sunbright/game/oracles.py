"""Gathers a setting's rows for the prompt tables that a zine prints."""

from collections import Counter
from random import Random

from sunbright.pages.zine.oracles import Oracles, Pool
from sunbright.rules.chance import shuffled, stream
from sunbright.rules.country import Country
from sunbright.rules.route import Land
from sunbright.rules.setting import REFERENCE, TROUBLES, Row, Setting, Table
from sunbright.rules.text import one_line
from sunbright.tables.builtin import tables_under
from sunbright.tables.fitting import out_of_keeping, seasons
from sunbright.tables.wording import draw, has_own, table_for
from sunbright.tables.worlds import world_of

_LONGEST = 200  # Letters. A longer row would leave its table little room for any other.
_ENOUGH = 18  # Rows for a page of two throws each.
_MOST_LANDS = 7  # That a page has room for.
_ROLLS = 12  # For a short table's row that refers to others, and so can give many.


def _built_in(setting: Setting, use: str, land: str, rng: Random) -> Pool:
    """First come those that suit any season and an inland map, since one table serves every map."""
    wrong = [out_of_keeping(setting, season, Country(()), land) for season in seasons(setting)]
    rows = shuffled(rng, [row for table in tables_under(setting, use).values() for row in table])
    rows = [
        Row(draw(setting, (row,), rng)) if "[" in row.text else row
        for row in rows
        if len(row.text) <= _LONGEST
    ]
    return Pool(tuple(sorted(rows, key=lambda row: any(cue.search(row.text) for cue in wrong))))


def _own(setting: Setting, table: Table, rng: Random) -> Pool | None:
    """With references rolled, and a repeated row made one likelier row."""
    weights: Counter[str] = Counter()
    rolls = _ROLLS if len(table) < _ROLLS else 1
    for row in table:
        times = rolls if REFERENCE.search(row.text) else 1
        for _ in range(times):
            weights[one_line(draw(setting, (row,), rng, weights))] += row.weight * rolls // times
    rows = tuple(Row(text, weight) for text, weight in weights.items() if 0 < len(text) <= _LONGEST)
    return Pool(rows, own=True) if rows else None


def _troubles(setting: Setting, land: Land, seed: str) -> list[Pool]:
    use = f"setback.{land}"
    # One stream for every land, so that a table which they share is rolled alike for each.
    if has_own(setting, use) and (own := _own(setting, table_for(setting, [use]), stream(seed, "oracles"))):
        return [own]
    rng = stream(seed, f"oracles/{use}")
    uses = (*(f"{use}.{trouble}" for trouble in TROUBLES), f"hazard.{land}")
    pools = [_built_in(setting, one, land, rng) for one in uses]
    if len({row for pool in pools for row in pool.rows}) == sum(len(pool.rows) for pool in pools) and all(
        pool.rows[1:] for pool in pools
    ):
        return pools
    # Rows that are not sorted by trouble, or too few to give each trouble its own.
    own = _own(setting, table_for(setting, [use]), stream(seed, "oracles"))
    return [own or Pool((), own=True)]


def _general(setting: Setting, use: str, built_in: str, seed: str) -> Pool:
    """For any land, so the player's tables for single lands are put together."""
    rng = stream(seed, f"oracles/{use}")
    rows = tuple(row for key, table in setting.tables.items() if key.split(".")[0] == use for row in table)
    pool = _own(setting, rows, rng) or _built_in(setting, built_in, "", rng)
    if pool.own or len(pool.rows) >= _ENOUGH:
        return pool
    return _own(setting, table_for(setting, [use]), rng) or pool


def oracles_of(setting: Setting, seed: str) -> Oracles:
    lands = {land: _troubles(setting, land, seed) for land in world_of(setting).lands}
    tables = {"afar": _general(setting, "afar", "afar.any", seed)}
    if questions := _own(setting, setting.tables.get("question", ()), stream(seed, "oracles/question")):
        tables["question"] = questions
    else:
        tables["camp"] = _general(setting, "camp", "camp", seed)
    first, *others = lands.values()
    if others[_MOST_LANDS - 1 :] or not all(pools[0].rows for pools in lands.values()):
        rows = tuple(row for pools in lands.values() for pool in pools for row in pool.rows)
        first, others = [Pool(tuple(dict.fromkeys(rows)), own=True)], []
    if all(pools == first for pools in others):
        return Oracles(seed, setting, {}, {"setback": first[0], **tables})
    return Oracles(seed, setting, lands, tables)
