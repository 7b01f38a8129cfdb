"""Counts a setting's own words against what a journey draws on."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from sunbright.rules.lore import Lore
from sunbright.rules.setting import REFERENCE, TROUBLES, Setting, Table, reference_key
from sunbright.tables.builtin import tables_under
from sunbright.tables.remembering import remembering, remembering_names
from sunbright.tables.story_tables import errand_at, errand_count, place_kind, prompts, question_names
from sunbright.tables.wording import own_table, table_for
from sunbright.tables.worlds import world_of

# Rows that keep a zine of eight journeys from repeating itself much.
_BY_LAND = {
    "name": 12,
    "setback": 12,
    "afar": 8,
    "going": 4,
    "learned": 3,
    "rumour": 3,
    "landmark": 3,
    "hazard": 3,
}
_GENERAL = {"title": 8, "place": 16, "pack": 6, "wayfinder": 1, "weather.rain": 3, "weather.fog": 3}
_GENERAL |= dict.fromkeys(("knack", "meeting", "enemy", "stranger", "stray", "cave", "camp"), 4)
_GENERAL |= dict.fromkeys(("death", "turn-back", "arrival"), 2)
_ERRANDS, _QUESTIONS, _NAMES = 8, 4, 4
_WATERS = {None: ("coast", "estuary", "lake", "strait", "islands"), "none": (), "coast": ("coast", "estuary")}


class Stock(Struct, frozen=True):
    """`rows` counts the setting's own."""

    key: str
    rows: int
    enough: int


def _variety(setting: Setting, table: Table) -> int:
    """A row that rolls on a list counts for as many as that list has."""

    def rolls(text: str) -> int:
        keys = map(reference_key, REFERENCE.findall(text))
        lists = (setting.tables.get(key) or tables_under(setting, key).get(key, ()) for key in keys)
        return max([1, *map(len, lists)])

    return sum(map(rolls, {row.text for row in table}))


def _by_land(key: str, counts: dict[str, int], enough: int) -> Iterator[Stock]:
    """One line if every land has as many."""
    if len(set(counts.values())) == 1:
        yield Stock(key, max(counts.values()), enough)
    else:
        yield from (Stock(f"{key}.{land}", rows, enough) for land, rows in counts.items())


def stocktake(setting: Setting, drawings: Sequence[str] = ()) -> Iterator[Stock]:
    """`drawings` are the names of the world's places, which each need words."""
    world = world_of(setting)
    own = replace(setting, lore=replace(setting.lore or Lore(), base_words=False)) if setting.own else setting
    errands = errand_count(own) * bool(errand_at(own, 0).errand)
    yield Stock("errands", errands or len(own_table(own, "errand")), _ERRANDS)
    for use, enough in _GENERAL.items():
        yield Stock(use, _variety(own, table_for(own, [use])), 1 if errands and use == "title" else enough)
    for use, enough in _BY_LAND.items():
        counts = {land: _variety(own, table_for(own, [f"{use}.{land}"])) for land in world.lands}
        yield from _by_land(use, counts, enough)
    for use in ("spend", "lose"):
        yield Stock(use, _variety(own, table_for(own, [f"{use}.any.{one}" for one in TROUBLES])), 5)
    asked = {
        land: len(own_table(own, f"question.setback.{land}") or prompts(own, land)) for land in world.lands
    }
    yield from (Stock(f"questions.{land}", rows, _QUESTIONS) for land, rows in asked.items())
    for use in question_names():
        yield Stock(f"questions.{use}", len(prompts(own, use) or own_table(own, f"question.{use}")), 1)
    for use in remembering_names():
        yield Stock(f"questions.{use}", len(remembering(own, use.removeprefix("recall-"))), 1)
    waters = (*_WATERS.get(world.sea, ("coast", "islands")), *(["river"] if world.rivers else []))
    for name in (*drawings, *waters):
        yield Stock(f"places.{name}", len(place_kind(own, name).names), _NAMES)


def listed(keys: Sequence[str], most: int = 1000) -> str:
    """With those under one heading put together: "camp, places (river, tower)"."""
    under: dict[str, list[str]] = {}
    for key in keys:
        head, _, rest = key.partition(".")
        under.setdefault(head, []).extend([rest] if rest else [])
    for parts in under.values():
        parts[most:] = [f"{len(parts) - most} more"] if parts[most:] else []
    return ", ".join(f"{head} ({', '.join(rest)})" if rest else head for head, rest in under.items())


def missing(setting: Setting) -> list[str]:
    """What stays blank, where the base lends no words."""
    world = world_of(setting)
    drawings = [figure.name for figure in (*world.settlements, *world.landmarks)]
    return [one.key for one in stocktake(setting, drawings) if not one.rows]
