"""Names a route's places, and deals its errand and questions."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from string import capwords

from msgspec.structs import replace

from sunbright.rules.chance import die, pick, shuffled, stream
from sunbright.rules.country import Country, Place
from sunbright.rules.route import Route
from sunbright.rules.setting import REFERENCE, Row, Setting, Table, reference_key, roll_on
from sunbright.rules.story import ENDS, Questions, Story, filled
from sunbright.rules.text import one_line
from sunbright.tables.fitting import out_of_keeping, seasons, wrong_names
from sunbright.tables.story_tables import (
    Errand,
    Prompt,
    Sort,
    errand_at,
    errand_count,
    place_kind,
    prompts,
)
from sunbright.tables.wording import draw, draw_several, has_own, own_table, table_for
from sunbright.tables.worlds import world_of

_TRIES = 40
_WATERS = {"coast": "sea", "islands": "sea"}


def _stream(seed: str, purpose: str, deal: int) -> Random:
    return stream(seed, f"{purpose}/{deal}" if deal else purpose)


def with_story(
    route: Route, setting: Setting, unnamed: bool, journal: bool = False, deals: tuple[int, ...] = ()
) -> Route:
    """The route with its places named and its story dealt. `deals`, as in `Story`, give it other words."""
    if route.country is None:
        return route
    if route.reversed:
        return with_story(route.turned_round(), setting, unnamed, journal, deals).turned_round()
    seed = route.seed
    deal, start, end, *renamed = (*deals, *[0] * (1 + len(ENDS) + route.passages))
    country = _named(route.country, setting, unnamed, seed, dict(zip(ENDS, (start, end), strict=True)))
    errand = _errand(seed, setting, deal)
    season = errand.season or pick(_stream(seed, "season", deal), seasons(setting))
    rng = _stream(seed, "ends", deal)
    story = Story(
        title="" if unnamed else errand.title,
        errand=errand.errand,
        opening=_line(setting, setting.tables.get("question.opening", ()), rng) or errand.opening[0],
        closing=_line(setting, setting.tables.get("question.arrival", ()), rng) or errand.closing[0],
        questions=tuple(_questions(replace(route, country=country), setting, season, journal, deal)),
        season=season,
        deals=deals,
    )
    names = route.names
    if not unnamed and (deals or route.story):
        first = draw_several(setting, [f"name.{land}" for land in route.lands], stream(seed, "names"))
        names = tuple(
            passage_name(seed, setting, n, land, renamed[n]) if renamed[n] else first[n]
            for n, land in enumerate(route.lands)
        )
    return replace(
        route, country=country, story=story, names=names, title=filled(story.title, country.places)
    )


def title_pattern(seed: str, setting: Setting, deal: int = 0) -> str:
    """The title that a seed will get, with `[start]` and `[end]` for its places. It needs no map."""
    return _errand(seed, setting, deal).title


def errand_pattern(seed: str, setting: Setting, deal: int) -> str:
    return _errand(seed, setting, deal).errand


def passage_name(seed: str, setting: Setting, passage: int, land: str, deal: int) -> str:
    return _line(setting, table_for(setting, [f"name.{land}"]), _stream(seed, f"name/{passage}", deal))


def town_name(seed: str, setting: Setting, country: Country, town: Place, deal: int) -> str:
    """Late deals go beyond the few names that its drawing has, to those that any town may have."""
    place = replace(town, kind="") if deal > _TRIES else town
    return place_name(setting, country, place, _stream(seed, f"town/{town.role}", deal), ())


def _line(setting: Setting, table: Table, rng: Random, avoid: Collection[str] = ()) -> str:
    return one_line(draw(setting, table, rng, avoid))


def _references(setting: Setting, text: str, use: str) -> list[re.Match[str]]:
    """Where a row rolls on the table for this use, by whatever label a player's file gave it."""
    own = setting.tables.get(use)
    found = REFERENCE.finditer(text)
    return [
        m for m in found if m[1].casefold() == use or (own and setting.tables.get(reference_key(m[1])) == own)
    ]


def with_ends(setting: Setting, table: Table) -> Table:
    """The rows with `[end]` for the last place that each names, and `[start]` for the one before."""

    def rewritten(text: str) -> str:
        for one, end in zip(
            reversed(_references(setting, text, "place")), ("[end]", "[start]"), strict=False
        ):
            text = text[: one.start()] + end + text[one.end() :]
        return text

    return tuple(Row(rewritten(row.text), row.weight) for row in table)


def _errand(seed: str, setting: Setting, deal: int) -> Errand:
    """The player's own title, cargo and errand win, and what is dealt with them never contradicts them."""
    own, titles = own_table(setting, "errand"), own_table(setting, "title")
    if not titles and (own or own_table(setting, "cargo")):
        laden = bool(own_table(setting, "cargo"))
        titles = tuple(row for row in table_for(setting, ["title"]) if ("[cargo]" in row.text) == laden)
    naming, rng = _stream(seed, "title", deal), _stream(seed, "errand", deal)
    title = roll_on(with_ends(setting, titles), naming) if titles else ""
    sort: Sort = "any" if own else "laden" if _references(setting, title, "cargo") else "errand"
    errand = errand_at(setting, die(rng, errand_count(setting, sort)) - 1, sort)
    return replace(
        errand,
        title=_line(setting, (Row(title),), naming) or errand.title,
        errand=_line(setting, with_ends(setting, own), rng) or errand.errand,
    )


def place_name(setting: Setting, country: Country, place: Place, rng: Random, taken: Collection[str]) -> str:
    """One that suits its drawing and its ground. A player's own is used even if none suits."""
    settled = place.role in ("start", "end")
    own = own_table(setting, "place") if settled else ()
    drawn = tuple(map(Row, place_kind(setting, place.kind).names))
    general = table_for(setting, ["place"]) if settled else ()
    if place.role == "landmark" and not drawn:  # The setting gave it no names.
        its_own = any(one.name == place.kind and one.drawings for one in world_of(setting).landmarks)
        drawn = own_table(setting, "landmark") or (
            (Row(capwords(place.kind.replace("-", " "))),) if its_own else ()
        )
    wrong = wrong_names(place, country, setting) if settled else None
    for tables, strict in (([own] if own else [drawn, general], True), ([own, general, drawn], False)):
        for table in tables:
            tried = set(taken)
            for _ in range(_TRIES if table else 0):
                name = _line(setting, table, rng, tried)
                if name not in taken and not (strict and wrong and wrong.search(name)):
                    return name
                tried.add(name)
    return ""


def _named(country: Country, setting: Setting, unnamed: bool, seed: str, deals: Mapping[str, int]) -> Country:
    places = list(country.places)
    taken: set[str] = set()
    base_words = setting.lore is None or setting.lore.base_words
    # The end is named first, since the title shows it and a player's table may hold one place.
    for n in sorted(range(len(places)), key=lambda n: places[n].role != "end"):
        place = places[n]
        noun = _WATERS.get(place.kind, re.sub("[-_]", " ", place.kind))
        called = place_kind(setting, place.kind).called or (f"the {noun}" if base_words else noun)
        rng = stream(seed, f"place/{place.role}/{place.kind}")
        # A campaign names its own places.
        name = place.name if place.key else "" if unnamed else place_name(setting, country, place, rng, taken)
        taken.add(name)  # As first dealt, so that one town's new name changes no other.
        if name and (deal := deals.get(place.role)):
            name = town_name(seed, setting, country, place, deal)
        places[n] = replace(place, name=name, called=called)
    return replace(country, places=tuple(places))


def far_prompts(setting: Setting, place: Place) -> tuple[Prompt, ...]:
    """What may be asked about a drawing, and about whatever floats on it."""
    kinds = [kind for kind in (place.afloat, place.kind) if kind]
    return tuple(prompt for kind in kinds for prompt in place_kind(setting, kind).questions)


def _sights(places: Sequence[Place], passages: int, journal: bool) -> list[int | None]:
    """A place in view of each Passage: as few repeats as can be, then landmarks, then the nearest."""

    def cost(passage: int, n: int) -> int:
        return {"landmark": 0, "sea": 8, "river": 10}.get(places[n].role, 20) + places[n].seen_from.index(
            passage
        )

    best: dict[frozenset[int], tuple[int, list[int | None]]] = {frozenset(): (0, [])}
    for passage in range(passages):
        seen = [n for n, p in enumerate(places) if passage in p.seen_from and (journal or not p.journal_only)]
        seen = sorted(seen, key=lambda n: cost(passage, n))[:passages]
        ways = [
            (used | {n}, (total + cost(passage, n) + 1000 * (n in used), [*sights, n]))
            for used, (total, sights) in best.items()
            for n in seen
        ] or [(used, (total, [*sights, None])) for used, (total, sights) in best.items()]
        best = dict(sorted(ways, key=lambda way: -way[1][0]))
    return min(best.values(), key=lambda way: way[0])[1]


def _ask(among: Sequence[Prompt], wrong: re.Pattern[str], rng: Random, asked: list[Prompt]) -> str:
    """A question in keeping, and unlike those already asked if there is one."""

    def faults(prompt: Prompt) -> tuple[bool, bool, bool]:
        unanswerable = bool(prompt.answers) and all(map(wrong.search, prompt.answers))
        same_trouble = bool(prompt.about) and any(prompt.about == one.about for one in asked)
        return unanswerable or bool(wrong.search(prompt.ask)), prompt in asked, same_trouble

    if not among:
        return ""
    deck = shuffled(rng, among)
    asked.append(next((one for one in deck if not any(faults(one))), None) or min(deck, key=faults))
    return asked[-1].ask


def _questions(route: Route, setting: Setting, season: str, journal: bool, deal: int) -> Iterator[Questions]:
    assert route.country
    places = route.country.places
    rng = _stream(route.seed, "questions", deal)
    asked: list[Prompt] = []
    own_asked: list[str] = []

    def own(use: str) -> str:
        own_asked.append(_line(setting, own_table(setting, use), rng, own_asked))
        return own_asked[-1]

    for land, sight in zip(route.lands, _sights(places, route.passages, journal), strict=True):
        wrong = out_of_keeping(setting, season, route.country, land)
        # A player's own rows cannot be known to answer any but the widest questions.
        troubles = prompts(setting, "setback" if has_own(setting, f"setback.{land}") else land)
        far = () if sight is None or has_own(setting, f"afar.{land}") else far_prompts(setting, places[sight])
        far = far or tuple(
            one for one in prompts(setting, "afar" if sight is None else "sight") if not one.answers
        )
        yield Questions(
            own(f"question.setback.{land}") or _ask(troubles, wrong, rng, asked),
            own("question.afar") or _ask(far, wrong, rng, asked),
            sight,
        )
