"""Keeps a run of maps from repeating a title's pattern, a town's name or a Passage's."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from sunbright.game.story import passage_name, title_pattern, town_name, with_story
from sunbright.rules.journey import Journey, Setup
from sunbright.rules.route import Route
from sunbright.rules.setting import Setting
from sunbright.rules.story import ENDS
from sunbright.tables.fitting import wrong_names
from sunbright.tables.wording import table_for

# With this many tries for each row, a table's last unused row is missed once in 100,000 zines.
_TRIES_A_ROW, _LEAST_TRIES = 12, 100


def redealt(journey: Journey, deals: tuple[int, ...]) -> Journey:
    """One not yet begun, with other words for the same map."""
    setup = journey.setup
    if not deals:
        return journey
    route = with_story(setup.route, setup.setting, setup.unnamed, setup.journal, deals)
    return replace(journey, setup=replace(setup, route=route))


class Dealer:
    """Give it the maps in order. Once a table is used up, its words are left as their seeds gave them."""

    def __init__(self) -> None:
        self._titles: set[str] = set()
        self._names: set[str] = set()
        self._used_up: set[str] = set()

    def _fresh(self, table: str, rows: int, first: str, again: Callable[[int], str], used: set[str]) -> int:
        tries = 0 if table in self._used_up else _LEAST_TRIES + _TRIES_A_ROW * rows
        for deal in range(tries + 1):
            words = (again(deal) if deal else first).casefold()
            if words not in used:
                used.add(words)
                return deal
        self._used_up.add(table)
        return 0

    def _towns(self, route: Route, setting: Setting) -> list[int]:
        country, deals = route.country, [0] * len(ENDS)
        if country is None:
            return deals
        # So that no town is dealt the name of a landmark on its own map.
        self._names |= {place.name.casefold() for place in country.places if place.role not in ENDS}
        for place in country.places:
            if place.role in ENDS:
                again = partial(town_name, route.seed, setting, country, place)
                # Towns beside the same kinds of water may have the same names.
                table, rows = f"town {wrong_names(place, country, setting).pattern}", len(self._titles)
                deals[ENDS.index(place.role)] = self._fresh(table, rows, place.name, again, self._names)
        return deals

    def deals(self, setup: Setup) -> tuple[int, ...]:
        route, seed, setting = setup.route, setup.route.seed, setup.setting
        title = partial(title_pattern, seed, setting)
        deals = [self._fresh("title", len(self._titles), title(0), title, self._titles)]
        if not setup.unnamed:
            route = route.turned_round() if route.reversed else route
            deals += self._towns(route, setting)
            for n, (land, name) in enumerate(zip(route.lands, route.names, strict=True)):
                again, rows = (
                    partial(passage_name, seed, setting, n, land),
                    table_for(setting, [f"name.{land}"]),
                )
                deals.append(self._fresh(land, len(rows), name, again, self._names))
        while deals and not deals[-1]:
            deals.pop()
        return tuple(deals)

    def fresh(self, journey: Journey) -> Journey:
        return redealt(journey, self.deals(journey.setup))
