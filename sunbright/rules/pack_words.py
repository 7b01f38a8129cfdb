"""Reads a thing from the player's words: its name, count, size and condition."""

import re

from sunbright.rules.errors import SunbrightError
from sunbright.rules.pack import MOST_OF_ONE, STEPS, Item, Wear
from sunbright.rules.text import one_line

LONGEST_TYPED = 2000  # Anything longer is all name, kept whole.

_GONE = "gone lost broken destroyed spent empty missing ruined eaten stolen dead used-up shattered smashed"
_WORN = """worn used old frayed torn cracked damaged dented rusty rusted blunt dull bent chipped battered
    patched tattered leaky leaking stale damp wet low threadbare scuffed faded ragged poor half holed
    hoarse tired moth-eaten second-hand singed scorched scratched split ripped soaked mouldy moldy
    shabby weathered notched mended repair repairs mending soggy sodden burnt warped loose bad flimsy"""
_SOUND = "sound new good fine fresh sharp full whole mint intact sturdy excellent perfect ok"
_WEAR_WORDS: dict[str, Wear] = {
    word: wear for wear, words in zip(STEPS, (_SOUND, _WORN, _GONE), strict=True) for word in words.split()
}
_DENIALS = {"not", "never", "no"}
_PARTLY = {"half", "nearly", "almost", "mostly", "partly"}
_DEGREES = _DENIALS | _PARTLY | {"a", "bit", "very", "badly", "slightly", "well", "quite", "like", "needs"}
# These also name kinds of thing, as in "Half Plate" and "loose leaf".
_ALSO_KINDS = {
    "half",
    "low",
    "loose",
    "full",
    "whole",
    "old",
    "new",
    "fine",
    "split",
    "repair",
    "dead",
    "wet",
    "mint",
}
_LINKS = {"and", "but", "on", "in", "at", "as", "from", "with", "through", "condition"}
SIZES = {"tiny": 0, "petty": 0, "bulky": 2}
_SLOTS = re.compile(r"([0-9]{1,9}) ?slots?(?: each)?")

# `50 ft rope` and `100 coins` are one thing each, where `2 torches` are two.
_MEASURE = """ft foot feet yd yard m metre meter cm mm inch inche lb pound oz kg g gram l litre liter ml pint
    gallon day week gp sp cp coin man person sided handed league year x ×"""
_NO_MEASURE = rf"(?!(?:{'|'.join(_MEASURE.split())})s?\b|(?:gold|silver|copper)(?: coins?| pieces?)?$)"
_SPELT = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
_COUNTS = (
    r"(?P<count>[0-9]{1,9}) ?(?:[x×*] |×)(?P<name>\D.*)",
    r"(?P<count>[0-9]{1,9}) ?[x×] (?P<name>[0-9]+ ?[^\d ].*)",
    r"(?P<count>[0-9]{1,9})x(?P<name>[^\W\d]{2}.*)",
    r"[x×](?P<count>[0-9]{1,9}) (?P<name>.+)",
    r"(?P<name>.*[^\d ])(?: [x×*] ?|×)(?P<count>[0-9]{1,9})",
    rf"(?P<count>[0-9]{{1,9}}) {_NO_MEASURE}(?P<name>[^\W\d].*)",
    rf"(?P<count>(?a:{'|'.join(_SPELT)})) {_NO_MEASURE}(?P<name>[^\W\d].*[^s]s)",
)
# Four bare figures, as in `Map (1850)`, are more often a year than a count.
_TIMES = re.compile(r"(?:[x×]|qty:?) ?[0-9]{1,9}|[0-9]{1,9} ?[x×]|[0-9]{1,3}")
_BRACKETS = re.compile(r" ?(?:\(([^()]*)\)|\[([^\[\]]*)\])(?!\w)")
_COMMA = re.compile(r"(?:,(?![0-9]{3})|[;:] | [-–—] )(?![^()]*\))")


def _words(condition: str) -> list[str]:
    whole = re.findall(r"\w+(?:-\w+)*", condition.casefold().replace("used up", "used-up"))
    return [part for word in whole for part in ([word] if word in _WEAR_WORDS else word.split("-"))]


def is_wear(condition: str) -> bool:
    """Whether any of the words is a known one for a condition."""
    return any(word in _WEAR_WORDS for word in _words(condition))


def _is_surely_wear(condition: str) -> bool:
    words = _words(condition)
    return words != ["half"] and any(
        word in _WEAR_WORDS
        and (word not in _ALSO_KINDS or not after or after in _WEAR_WORDS or after in _LINKS)
        for word, after in zip(words, [*words[1:], ""], strict=False)
    )


def is_remark(text: str) -> bool:
    """Whether it only tells of another thing, as `badly frayed`, `x2` and `2 slots` do."""
    plain = text.casefold().strip(" .")
    sized = plain in SIZES or _TIMES.fullmatch(plain) or _SLOTS.fullmatch(plain)
    return bool(sized) or (is_wear(plain) and all(w in _WEAR_WORDS or w in _DEGREES for w in _words(plain)))


def _wear_of_clause(clause: str) -> Wear:
    words = _words(clause)
    known = [_WEAR_WORDS[word] for word in words if word in _WEAR_WORDS]
    if not known:
        return "sound"
    worst = max(known, key=STEPS.index)
    if _DENIALS.intersection(words):
        return "worn" if worst == "sound" or "quite" in words else "sound"
    return "worn" if worst == "gone" and _PARTLY.intersection(words) else worst


def wear_of(condition: str) -> Wear:
    """The step that a player's words mean: "frayed" and "nearly empty" are worn. Unknown words are sound."""
    return max(map(_wear_of_clause, re.split(r"[,;]| but | and ", condition)), key=STEPS.index)


def make_item(name: str, condition: str = "", count: int = 1, slots: int = 1) -> Item:
    name, condition = one_line(name), one_line(condition)
    if not name:
        raise SunbrightError('A thing needs a name, as in "rope, worn".')
    if not 1 <= count <= MOST_OF_ONE:
        raise SunbrightError(f"You cannot pack {count} of {name}. Give a count from 1 to {MOST_OF_ONE}.")
    if not 0 <= slots <= 99:
        raise SunbrightError(f"{name} cannot take {slots} slots. Give a size from 0 to 99.")
    word = "" if condition.casefold() in STEPS else condition
    return Item(name, wear_of(condition), word, count, slots)


class _Remarks:
    """Sorts what is said of a thing into its count, its size and its condition."""

    def __init__(self, catalogue: bool) -> None:
        self.catalogue = catalogue
        self.count, self.slots = 1, 1
        self.conditions: list[str] = []

    def take(self, remarks: list[str], open_name: bool = False) -> list[str]:
        """Gives back those that only describe it, such as `25ft`: they stay in its name."""
        remarks = [remark.strip() for remark in remarks if remark.strip()]
        examples = any(remark.casefold().startswith("etc") for remark in remarks)
        # Several capitalised words, none of them a condition, list what is in it: (Soap, Razor).
        examples |= len(remarks) > 1 and all(one.istitle() and not is_wear(one) for one in remarks)
        rest, before = [], len(self.conditions)
        for remark in remarks:
            plain = remark.casefold().strip("_*.")
            if size := _SLOTS.fullmatch(plain):
                self.slots = int(size[1])
            elif _TIMES.fullmatch(plain):
                self.count = int(re.sub(r"\D", "", plain))
            elif plain in SIZES:
                self.slots = SIZES[plain]
            elif (
                examples
                or (re.search(r"\d|^(per|of|for|with|from) ", plain) and not is_wear(plain))
                or (
                    self.catalogue
                    and (open_name or is_wear(plain))
                    and not (self.conditions[before:] or _is_surely_wear(plain))
                )
            ):
                rest.append(remark)
            else:
                self.conditions.append(remark)
        return rest

    def bracketed(self, found: re.Match[str]) -> str:
        rest = self.take(re.split(r",(?![0-9]{3})|;", found[1] or found[2] or ""))
        return f" ({', '.join(rest)})" if rest else ""


def parse_item(typed: str, commas: bool = True, catalogue: bool = False) -> Item:
    """Read `rope`, `- lamp, worn`, `Rope (frayed)`, `2x torch`, `torch x2` or `tent, 2 slots`.

    Without `commas`, only what is in brackets is taken out of the name. A file may be a `catalogue`, with
    `Oil, lamp`: there, words after a comma stay in the name unless they are a known condition.
    """
    name, remarks = re.sub(r"^[-*•] ", "", one_line(typed)), _Remarks(catalogue)
    if len(name) > LONGEST_TYPED:
        return make_item(name)
    if crossed_out := re.fullmatch("~~(.+)~~", name):
        return parse_item(crossed_out[1].strip("~"), commas, catalogue).at("gone")
    name = name[:1] + _BRACKETS.sub(remarks.bracketed, name[1:])
    if commas:
        first, *others = _COMMA.split(name)
        # A count ends the name, as in `rope x2, cursed`.
        open_name = name[len(first) :].startswith(",") and not re.search(r"[x×] ?[0-9]+$", first)
        rest = remarks.take(others, open_name)
        name = name if rest and len(rest) == len(others) else ", ".join([first, *rest])
    for pattern in _COUNTS:
        if remarks.count == 1 and (counted := re.fullmatch(pattern, name.strip(), re.IGNORECASE)):
            name, remarks.count = (
                counted["name"],
                _SPELT.get(counted["count"].lower()) or int(counted["count"]),
            )
            break
    return make_item(name, ", ".join(remarks.conditions), remarks.count, remarks.slots)


def things_in(item: Item) -> list[Item]:
    """`bread, cheese, knife` is read as bread in an odd condition. These are what it may have meant."""
    typed = [""]
    for part in filter(None, map(str.strip, item.word.split(","))):
        if is_wear(part) and (is_remark(part) or " " in part):
            typed[-1] += f", {part}"
        else:
            typed.append(part)
    first = make_item(item.name, typed[0].removeprefix(", "), item.count, item.slots)
    try:
        return [first, *map(parse_item, typed[1:])] if typed[1:] else [item]
    except SunbrightError:  # One of the parts could not be a thing.
        return [item]
