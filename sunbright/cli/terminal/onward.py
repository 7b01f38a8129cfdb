"""An evening of a campaign: the journey under way, or a few lines on last time and where to go next."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from sunbright.cli.terminal.keyboard import Keyboard
from sunbright.cli.terminal.opening import typed_name
from sunbright.cli.terminal.prompts import MenuItem, row_meant
from sunbright.cli.terminal.screen import HEADING, QUIET, WARNING, Screen
from sunbright.game.campaign import UNKNOWN, Campaign, called, recap, way_called, ways_on
from sunbright.game.campaign_shelf import begin_next, check_fits_a_campaign, find_campaign, last_of
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.text import one_line

_MOST_SLIPS = 50


class Evening:
    def __init__(self, screen: Screen, name: str, start: str | None, target: str | None) -> None:
        self.screen, self.campaign = screen, find_campaign(name)
        self._typed = start, target
        self.said: tuple[str, ...] = ()

    def under_way(self, setup: Mapping[str, Any]) -> tuple[Path, dict[str, Any]] | None:
        """Its save, and the set-up to compare it with. The command that began it also resumes it."""
        check_fits_a_campaign(setup)
        if (one := self.campaign.under_way) is None:
            return None
        start, target = way_called(self.campaign, *self._typed)
        if start not in (None, one.leg.start) or target not in (None, UNKNOWN, one.leg.end):
            raise SunbrightError(
                f"{one.leg.name} is already under way, on another road. Leave --from and --to out to carry"
                f" on, or give it up: sunbright remove {typed_name(one.path)}"
            )
        compared = {key: value for key, value in setup.items() if key != "items"}
        if "seed" in setup:
            before = replace(self.campaign, journeys=self.campaign.journeys[:-1])
            compared["seed"] = before.next_seed(one_line(setup["seed"]))
        return one.path, compared

    def begin(
        self, setup: Mapping[str, Any], asking: bool, then: Callable[[Journey], Journey]
    ) -> tuple[Path, Journey]:
        """Raises EOFError if the player leaves without choosing."""
        (start, target), last = way_called(self.campaign, *self._typed), last_of(self.campaign)
        setup = {**setup, "seed": one_line(setup["seed"])} if "seed" in setup else setup
        if last and asking and target is None:
            self.screen.say(f"{self.campaign.name}, journey {len(self.campaign.journeys) + 1}", HEADING)
            self.said = recap(self.campaign, last)
            for line in self.said:
                self.screen.say(line)
            if self.campaign.world.legs[-1].status == "dead" and "traveller" not in setup:
                self.screen.say("Once they have set out, /traveller names them.", QUIET)
            keyboard = Keyboard(self.screen, ["/quit"], lambda: last)
            start, target = _WhereTo(self.screen, keyboard, self.campaign, setup.get("seed")).ask(start)
        return begin_next(self.campaign, setup, start, target, then)


class _WhereTo(NamedTuple):
    screen: Screen
    keyboard: Keyboard
    campaign: Campaign
    deal: str | None

    def _menu(self, question: str, rows: list[MenuItem], default: int) -> int:
        self.screen.gap()
        self.screen.say(question, HEADING)
        for n, row in enumerate(rows):
            label = f"{row.label} [Enter]" if n == default else row.label
            self.screen.say(label, HEADING if n == default else "", f"{row.key:>3}  ")
            if row.detail:
                self.screen.say(row.detail, QUIET, "     ")
        for _ in range(_MOST_SLIPS):
            try:
                line = self.keyboard.read()
            except EOFError:
                if self.keyboard.on_terminal:
                    raise
                return default  # A script that says nothing still gets its journey.
            if re.fullmatch("/(q|quit|exit)", line.casefold()):
                break
            if (meant := row_meant(line, rows, default)) is not None:
                return meant
            self.screen.say(f"Type a number from 1 to {len(rows)}, or press Enter. /quit leaves.", WARNING)
        raise EOFError

    def ask(self, start: str | None) -> tuple[str | None, str]:
        world = self.campaign.world
        places = world.places()
        reached = [place for place in reversed(places.values()) if place.visited]
        while True:
            here, ways = places[start or world.here], ways_on(self.campaign, start, self.deal)
            if not ways:
                self.screen.say(f"No road leads on from {called(here)} this time.", WARNING)
                start = None
                continue
            rows = [MenuItem(n + 1, way.label, way.detail) for n, way in enumerate(ways)]
            rows.append(MenuItem(len(ways) + 1, "Set out from another place"))
            default = next(n for n, way in enumerate(ways) if way.suggested)
            if (n := self._menu(f"You are at {called(here)}. Where to?", rows, default)) < len(ways):
                return ways[n].start, ways[n].target
            rows = [MenuItem(n + 1, called(place)) for n, place in enumerate(reached)]
            start = reached[self._menu("From where?", rows, reached.index(here))].key
