"""A campaign as Markdown notes that link to one another, in Obsidian's manner."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from sunbright.export.markdown import escaped, inline, journal_blocks
from sunbright.rules.campaign import Remembered
from sunbright.rules.gazetteer import filed_under, gazetteer
from sunbright.rules.journal import progress
from sunbright.rules.journey import Journey
from sunbright.rules.known_world import KnownWorld, Mapped
from sunbright.rules.state import state_of
from sunbright.rules.text import counted, one_line

WORDS = {
    "journeys": "Journeys",
    "places": "Places",
    "maps": "Maps",
    "atlas": "atlas",
    "journey": "Journey {number}",
    "unnamed": "Unnamed {kind}",
    "ends": "From {start} to {end}.",
    "on_map": "On the map: {places}.",
    "no_save": "This journey’s save could not be read, so only its road is known.",
    "left": "Set out from here for {other}",
    "reached": "Arrived from {other}",
    "sought": "Made for here from {other}",
    "seen": "Seen from the road",
    "written": "What was written",
    "visited": "Reached",
    "unvisited": "Seen from afar",
    "waters": "Waters",
    "person": "People",
    "thread": "Threads",
    "closed": "closed",
    "travelling": "Under way.",
    "turned-back": "Turned back.",
    "dead": "Never arrived.",
}

Property = str | int | bool | list[str]


class Names(Struct, frozen=True):
    """Of the files, as a link spells them. Places go by their keys."""

    index: str
    journeys: Sequence[str]
    places: Mapping[str, str]


def place_title(place: Mapped) -> str:
    return place.name or WORDS["unnamed"].format(kind=(place.kind or place.role).replace("-", " "))


def _link(stem: str, label: str = "") -> str:
    shown = one_line(re.sub(r"[\[\]|<>`\\*$]|[%=~_]{2,}", " ", label))
    return f"[[{stem}|{shown}]]" if shown and shown != stem else f"[[{stem}]]"


def _note(properties: Mapping[str, Property], blocks: Sequence[str]) -> str:
    """JSON is YAML too, and leaves no word to be read as a date or a number."""
    front = (
        f"{key}: {json.dumps(value, ensure_ascii=False)}".replace("<", "\\u003c")
        for key, value in properties.items()
        if value not in ("", [])
    )
    return "\n\n".join(["\n".join(["---", *front, "---"]), *filter(None, blocks)]) + "\n"


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return [heading, "\n".join(f"- {line}" for line in lines)] if lines else []


def _aliases(title: str, stem: str) -> list[str]:
    return [
        one
        for one in dict.fromkeys((title, title.removeprefix("The "), title.replace("’", "'")))
        if one != stem
    ]


class Notes:
    def __init__(self, name: str, world: KnownWorld, remembered: Sequence[Remembered], names: Names) -> None:
        self.name, self.world, self.remembered, self.names = name, world, remembered, names
        self.listed, self.home = gazetteer(world), _link(names.index, name)

    def _title(self, number: int) -> str:
        return self.world.legs[number - 1].title or WORDS["journey"].format(number=number)

    def _to_journey(self, number: int) -> str:
        there = 1 <= number <= len(self.world.legs)
        return _link(self.names.journeys[number - 1], self._title(number)) if there else ""

    def _to_place(self, key: str) -> str:
        return _link(self.names.places[key], place_title(self.listed[key].place))

    def _to_source(self, memory: Remembered) -> str:
        return self._to_journey(int(memory.id.partition(".")[0]))

    def _ends(self, number: int) -> str:
        leg = self.world.legs[number - 1]
        return WORDS["ends"].format(start=self._to_place(leg.start), end=self._to_place(leg.end))

    def journey(self, number: int, journey: Journey | None, picture: str) -> str:
        leg, title = self.world.legs[number - 1], self._title(number)
        before, after = self._to_journey(number - 1), self._to_journey(number + 1)
        properties: dict[str, Property] = {
            "title": title,
            "aliases": _aliases(title, self.names.journeys[number - 1]),
            "campaign": self.home,
            "journey": number,
            "from": self._to_place(leg.start),
            "to": self._to_place(leg.end),
            "previous": before,
            "next": after,
            "status": leg.status,
            "passages": len(leg.roads),
        }
        steps = " · ".join(filter(None, (before and f"← {before}", self.home, after and f"{after} →")))
        seen = [self._to_place(one.key) for one in leg.places if one.key not in (leg.start, leg.end)]
        way = f"{self._ends(number)} {WORDS['on_map'].format(places=', '.join(seen)) if seen else ''}".strip()
        heading = f"# {inline(title, live=True)}"
        if journey is None:
            return _note(properties, [heading, way, WORDS["no_save"], steps])
        state = state_of(journey)
        headings = state.headings
        properties |= {
            "traveller": headings["traveller"],
            "date": headings["date"],
            "ruleset": ", ".join([state.setup.rule_set.full_name, *state.setup.options]),
        }
        by = filter(None, (headings["traveller"], headings["date"], progress(state).capitalize()))
        blocks = [heading, steps, f"![[{picture}]]", state.errand and f"> {inline(state.errand, live=True)}"]
        blocks += [way, inline(f"{'. '.join(by)}.", live=True), *journal_blocks(journey, live=True), steps]
        return _note(properties, blocks)

    def _quoted(self, key: str) -> Iterator[str]:
        for memory in self.remembered:
            if memory.kind == "place" and memory.key == key:
                lines = [*escaped(memory.text, live=True).split("\n"), "", f"— {self._to_source(memory)}"]
                yield "\n".join(f"> {line}" if line else ">" for line in lines)

    def place(self, key: str) -> str:
        place, journeys = self.listed[key].place, self.listed[key].journeys
        title, lines, quoted = place_title(place), [], list(self._quoted(key))
        for number, how in journeys.items():
            leg = self.world.legs[number - 1]
            other = self._to_place(leg.end if how == "left" else leg.start)
            lines.append(f"{self._to_journey(number)}: {WORDS[how].format(other=other)}.")
        properties: dict[str, Property] = {
            "aliases": _aliases(title, self.names.places[key]),
            "campaign": self.home,
            "kind": place.kind or place.role,
            "visited": place.visited,
        }
        written = [f"## {WORDS['written']}", *quoted] if quoted else []
        return _note(
            properties, [f"# {inline(title)}", *_section(f"## {WORDS['journeys']}", lines), *written]
        )

    def _remembered(self, kinds: Sequence[str], still_open: Sequence[Remembered]) -> Iterator[str]:
        for one in self.remembered:
            if one.kind in kinds:
                closed = "" if one in still_open else f", {WORDS['closed']}"
                yield f"{inline(one.text, live=True)} ({self._to_source(one)}{closed})"

    def index(self, atlas: Sequence[str], still_open: Sequence[Remembered]) -> str:
        legs = self.world.legs
        blocks = [f"# {inline(self.name)}", f"{counted(len(legs), 'journey')}.", f"![[{atlas[0]}]]"]
        journeys = (
            f"{n}. {self._to_journey(n)}. {self._ends(n)}"
            + ("" if leg.status == "arrived" else f" *{WORDS[leg.status]}*")
            for n, leg in enumerate(legs, 1)
        )
        blocks += [f"## {WORDS['journeys']}", "\n".join(journeys)]
        blocks += _section(f"## {WORDS['person']}", list(self._remembered(["person"], still_open)))
        blocks += _section(f"## {WORDS['thread']}", list(self._remembered(["thread", "errand"], still_open)))
        groups: dict[str, list[str]] = {"visited": [], "unvisited": [], "waters": []}
        for place in sorted(
            (one.place for one in self.listed.values()), key=lambda one: filed_under(place_title(one))
        ):
            group = (
                "waters" if place.role in ("sea", "river") else "visited" if place.visited else "unvisited"
            )
            groups[group].append(self._to_place(place.key))
        blocks.append(f"## {WORDS['places']}")
        blocks += [
            block for group, links in groups.items() for block in _section(f"### {WORDS[group]}", links)
        ]
        blocks += [f"## {WORDS['maps']}", *(f"![[{sheet}]]" for sheet in atlas[1:])] if atlas[1:] else []
        return _note({"aliases": _aliases(self.name, self.names.index), "journeys": len(legs)}, blocks)
