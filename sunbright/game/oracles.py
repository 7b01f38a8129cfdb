"""Gathers a setting's rows for the prompt tables that a zine prints."""

from collections import Counter
from random import Random

from sunbright.pages.zine.oracles import Oracles, Pool
from sunbright.rules.chance import shuffled, stream
from sunbright.rules.country import Country
from sunbright.rules.route import Land
from sunbright.rules.setting import REFERENCE, TROUBLES, Row, Setting, Table
from sunbright.rules.text import one_line
from sunbright.rules.world import WORLDS
from sunbright.tables.builtin import tables_under
from sunbright.tables.fitting import out_of_keeping, seasons
from sunbright.tables.wording import draw, has_own, table_for

_LONGEST = 200  # Letters. A longer row would leave its table little room for any other.
_ROLLS = 12  # For a short table's row that refers to others, and so can give many.


def _built_in(setting: Setting, use: str, land: str, rng: Random) -> Pool:
    """First come those that suit any season and an inland map, since one table serves every map."""
    base = setting.base
    wrong = [out_of_keeping(base, season, Country(()), land) for season in seasons(base)]
    rows = shuffled(rng, [row for table in tables_under(base, use).values() for row in table])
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
    return [
        _built_in(setting, one, land, rng) for one in (*(f"{use}.{t}" for t in TROUBLES), f"hazard.{land}")
    ]


def _general(setting: Setting, use: str, built_in: str, seed: str) -> Pool:
    """For any land, so the player's tables for single lands are put together."""
    rng = stream(seed, f"oracles/{use}")
    rows = tuple(row for key, table in setting.tables.items() if key.split(".")[0] == use for row in table)
    return _own(setting, rows, rng) or _built_in(setting, built_in, "", rng)


def oracles_of(setting: Setting, seed: str) -> Oracles:
    lands = {land: _troubles(setting, land, seed) for land in WORLDS[setting.base].lands}
    tables = {"afar": _general(setting, "afar", "afar.any", seed)}
    if questions := _own(setting, setting.tables.get("question", ()), stream(seed, "oracles/question")):
        tables["question"] = questions
    else:
        tables["camp"] = _general(setting, "camp", "camp", seed)
    first, *others = lands.values()
    if all(pools == first for pools in others):
        return Oracles(seed, setting.base, {}, {"setback": first[0], **tables})
    return Oracles(seed, setting.base, lands, tables)
