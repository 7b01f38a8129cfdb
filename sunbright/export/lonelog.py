"""A journey's facts in Lonelog 1.7, with its Resource Tracking and Dice Notation add-ons.

Tags accumulate there, so each change names what it replaces.
"""

import re
from collections.abc import Iterator, Sequence

from sunbright.rules import facts
from sunbright.rules.expedition import facts as road
from sunbright.rules.expedition import report
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.journal import sentences
from sunbright.rules.journey import AnyFact, Entry
from sunbright.rules.state import State
from sunbright.rules.text import counted, one_line

_WAYS = {"led": "Led through by a fellow traveller", "learned": "Through by knowing the land"}
_VERBS = {"spent": "Use", "mended": "Mend", "dropped": "Drop", "given": "Give away"}
_ALLOWANCES = {"march": ("point", "points"), "press": ("die", "dice"), "delve": ("hour", "hours")}
_VERDICTS = {"notice": ("Avoided", "Not seen in time"), "surprise": ("Surprised", "Not surprised")}
# After a space, each of these begins a new element.
_SYMBOL = re.compile(r"->|(?:^|(?<=\s))(?:[@?]|=>|d:|tbl:)")
_LONGEST_LINE = 90  # A fence does not wrap.


def is_plain(text: str) -> bool:
    """Whether the player's words can stand on a line of notation just as they are."""
    return len(text) <= _LONGEST_LINE and not re.search(r"[\n\[\]]", text) and not _SYMBOL.search(text)


def _words(text: str) -> str:
    """With look-alikes for whatever would be read as notation."""
    bare = one_line(text).translate(str.maketrans("[]|", "()/"))
    return _SYMBOL.sub(lambda found: found[0].translate(str.maketrans("@?>:", "＠？›∶")), bare)


def _value(text: str) -> str:
    """A player's word for a condition, which must not be read as a change, a category or a count."""
    word = _words(text).translate(str.maketrans(">→:", "››∶"))
    return f"“{word}”" if re.search(r"^[-+×]|[0-9]$", word) else word


def tag(kind: str, name: str, *values: str) -> str:
    return f"[{kind}:{'|'.join([_words(name), *values])}]"


def _thrown(count: int, sides: int, faces: Sequence[int] | None, total: int, keep: int = 0) -> str:
    """`keep` is how many of the highest dice count, if not all."""
    dropped = faces.index(min(faces)) if faces and keep else None
    shown = ", ".join(f"{face}{'d' if n == dropped else ''}" for n, face in enumerate(faces or ()))
    dice = f"{count if count > 1 else ''}d{sides}{f'kh{keep}' if keep else ''}"
    return f"{dice}{f'[{shown}]' if shown and count > 1 else ''}={total}"


def _verdict(passed: bool) -> str:
    return "Success" if passed else "Fail"


class Notation:
    """Give it the entries in the order that they are to be read."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._trek = Trek(state) if state.setup.rule_set.has_traveller else None
        self._who = state.headings["traveller"] or "Traveller"
        self._conditions = [_value(item.condition) for item in state.things]
        self._stores: dict[str, int] = {}
        self._day = self._legs = 0
        self._homeward = False
        taken = set()
        if trek := self._trek:
            self._stores = {name: getattr(trek.start, name) for name in road.RESOURCES}
            taken = {"supplies", "torches", *report.gear(trek.start)}
        self._names: list[str] = []
        for item in state.things:  # A tag's name stands for one thing only.
            name, n = _words(item.name), 1
            while name.casefold() in taken:
                name = f"{_words(item.name)} ({(n := n + 1)})"
            taken.add(name.casefold())
            self._names.append(name)

    def outfit(self) -> list[str]:
        """The traveller and the pack, on setting out."""
        things = [
            tag("Inv", name, f"×{item.count}", _value(item.condition))
            for name, item in zip(self._names, self._state.start_pack, strict=False)
        ]
        if not self._trek:
            return things
        who = self._trek.start
        stores = [name for name in report.resources_in_play(self._trek) if name in ("supplies", "torches")]
        return [
            tag("PC", self._who, f"Might {who.might}", f"Dexterity {who.dexterity}", f"Focus {who.focus}"),
            tag("Wealth", self._who, f"Coins {who.coins}"),
            *(tag("Inv", report.NAMES[name], f"×{getattr(who, name)}") for name in stores),
            *(tag("Inv", name, "×1") for name in report.gear(who)),
            *things,
        ]

    def scene(self, passage: int) -> str:
        state = self._state
        word = _value(state.setup.setting.difficulty_word)
        return tag("L", state.name(passage), f"{word} {state.route.difficulties[passage]}")

    def lines(self, entry: Entry) -> Iterator[str]:
        """Rules with their own accounts also say in a sentence whatever notation does not."""
        told = sentences(entry) if self._state.setup.rule_set.own_accounts else []
        for sentence, happened in told:
            yield from self._sequence(happened, sentence)
        for fact in entry.facts[sum(len(happened) for _, happened in told) :]:
            yield from self._sequence([fact])

    def _sequence(self, happened: Sequence[AnyFact], sentence: str = "") -> Iterator[str]:
        lines = [line for fact in happened for line in self._elements(fact)]
        tags = [one for fact in happened if (one := self._change(fact))]
        match [fact for fact in happened if not isinstance(fact, road.Weighed)]:
            case [*_, road.Checked(check="search", passed=True)]:
                pass  # It found a hoard that could not be carried.
            case [
                *_,
                facts.Rolled()
                | facts.Worn()
                | facts.Found()
                | road.Pressed()
                | road.Saved()
                | road.Checked(),
            ]:
                sentence = ""
            case [*_, road.Paced() | road.Met()]:
                sentence = ""
        yield from lines
        if sentence or tags:
            yield " ".join(filter(None, ["=>", _words(sentence), *tags]))

    def _elements(self, fact: AnyFact) -> Iterator[str]:
        difficulties = self._state.route.difficulties
        match fact:
            case facts.Rolled(passage, faces, total, passed):
                count = max(2, len(faces or ()))
                dice = _thrown(count, 6, faces, total, keep=2 * (count > 2))
                label = "Crossing " if self._trek else ""
                yield f"d: {label}{dice} vs TN {difficulties[passage]} -> {_verdict(passed)}"
            case facts.Turned(passage, _, total):
                yield "@ Use the Knack to turn a die"
                yield f"d: 2d6={total} vs TN {difficulties[passage]} -> Success"
            case facts.Worn(_, item, _, cause):
                yield f"@ {_VERBS[cause]} {self._names[item]}"
            case facts.Found():
                yield f"@ Take up {self._names[self._taken_up(fact)]}"
            case facts.Crossed(_, way) if way in _WAYS and not self._trek:
                yield f"=> {_WAYS[way]}"
            case road.Paced(pace, allowance):
                yield f"@ {pace.title()}, with {counted(allowance, *_ALLOWANCES[pace])}"
            case road.Pressed(aim, count, target, faces, total, passed):
                label = {"leg": "Press", "forage": "Forage", "forced": "Forced March"}[aim]
                yield f"d: {label} {_thrown(count, 6, faces, total)} vs TN {target} -> {_verdict(passed)}"
            case road.Met(kind):
                yield f"tbl: Encounter -> {kind.title()}"
            case road.Saved(score, target, faces, passed):
                hindered = len(faces) > 1
                dice = ("-[Disadvantage] " if hindered else "") + _thrown(
                    len(faces), 20, faces, max(faces), hindered * 1
                )
                yield f"d: {score} Save {dice} vs {target} -> {_verdict(passed)}"
            case road.Checked(check, target, face, passed):
                verdict = _VERDICTS[check][not passed] if check in _VERDICTS else _verdict(passed)
                yield f"d: {check.title()} d6={face} {'≤' if passed else '>'} {target} -> {verdict}"

    def _taken_up(self, fact: facts.Found) -> int:
        return next(n for n, found in self._state.found.items() if found is fact)

    def _change(self, fact: AnyFact) -> str:
        match fact:
            case facts.Found(_, thing):
                return tag(
                    "Inv", self._names[self._taken_up(fact)], f"×{thing.count}", _value(thing.condition)
                )
            case facts.Worn(_, item, to):
                was, self._conditions[item] = self._conditions[item], to
                return tag("Inv", self._names[item], f"{was}>{to}")
            case road.Changed(resource, by):
                self._stores[resource] += by
                change = f"{self._stores[resource] - by}>{self._stores[resource]}"
                if resource in ("supplies", "torches"):
                    return tag("Inv", report.NAMES[resource], f"×{change}")
                kind = "PC" if resource == "might" else "Wealth"
                return tag(kind, self._who, f"{report.NAMES[resource]} {change}")
            case road.Parted(gear) if self._trek:
                return tag("Inv", f"{self._trek.start.armour} armour" if gear == "armour" else gear, "×0")
            case road.Retreated():
                self._homeward = True
            case road.Dawned() if self._trek and not self._homeward:
                self._day += 1
                return tag("Clock", f"Season {self._day}/{self._trek.season}")
            case road.Advanced(legs) if self._trek:
                self._legs += legs
                return tag("Track", f"Legs {self._legs}/{sum(self._trek.legs)}")
        return ""
