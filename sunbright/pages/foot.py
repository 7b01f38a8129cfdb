"""The foot of the left-hand page: title, traveller, rules reminder and seed."""

from collections.abc import Sequence

from sunbright.pages.overflow import Overflow
from sunbright.rules.flags import overrides
from sunbright.rules.state import State
from sunbright.rules.text import NUMBER_WORDS
from sunbright.scene.marks import Mark
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

LEFT, RIGHT = 7.1, 100.0
WIDTH = RIGHT - LEFT
_TITLE, _SIGNED, _FOOTER = 119.9, 126.0, 141.8
_TITLE_SIZES = (22, 20, 18, 16, 14, 12)
_LINES = 6  # For the reminder and the footer together, at the smallest size.

Parts = list[tuple[str, Style]]

# Stars mark what is bold. Each has a fuller wording and one for a crowded page.
_RULES = (
    "Roll 2d6 against the ringed {word}. *Equal or over:* pass, and write by an eye something sensed"
    " from afar. *Under:* note the trouble beside the Passage, then either roll again, or say how a thing you"
    " carry got you through, and wear it a step.",
    "2d6 against the ring. *Equal or over:* note something far off."
    " *Under:* note the trouble; wear a thing or reroll.",
)
_OPTIONS = {
    "wear": ("*Wear:* a miss by 4 or more costs two steps.", "*Wear:* miss by 4+, two steps."),
    "knack": ("*Knack:* once, turn a rolled die to its opposite face.", "*Knack:* once, turn a die over."),
    "hearsay": (
        "*Hearsay:* write a rumour on one Passage; first roll there is 3d6, best two.",
        "*Hearsay:* a rumoured Passage opens with 3d6, best two.",
    ),
    "fellow-traveller": (
        "*Fellow traveller:* the first failed doubles bring a guide; pass free.",
        "*Fellow traveller:* first failed doubles pass.",
    ),
    "landmark": (
        "*Landmark:* on a tie, name one and mend a thing a step.",
        "*Landmark:* a tie mends a step.",
    ),
    "three-notes": (
        "*Three Notes:* at a Passage’s third note, say what they share and pass.",
        "*Three Notes:* the third note passes.",
    ),
}


def _title(title: str, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    if not title:
        return [dotted(line((LEFT, _TITLE + 0.5), (RIGHT, _TITLE + 0.5)))]
    if size := setter.largest(title, "italic", _TITLE_SIZES, WIDTH - 0.5):
        return [*setter.set(title, LEFT, _TITLE, "italic", size)]
    lines = setter.fit(title, "italic", 10, [WIDTH] * 2)
    if lines is None:
        overflow.headings.append(("Title", title))
        lines = [setter.wrap(title[:200], "italic", 10, WIDTH)[0], "(the whole title is in the notes)"]
    return [
        text for n, words in enumerate(lines) for text in setter.set(words, LEFT, 116.4 + 4 * n, "italic", 10)
    ]


def _signature(state: State, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    marks: list[Mark] = []
    for lead, heading, left, right in (
        ("First travelled by", "traveller", LEFT, 68.0),
        ("on", "date", 69.2, RIGHT),
    ):
        start, words = left + setter.width(lead, "italic", 8) + 1, state.headings[heading]
        marks += [
            *setter.set(lead, left, _SIGNED, "italic", 8),
            dotted(line((start, _SIGNED + 0.3), (right, _SIGNED + 0.3))),
        ]
        if size := setter.largest(words, "hand", (12, 11, 10, 9, 8, 7), right - start - 1):
            marks += setter.set(words, start + 0.8, _SIGNED - 0.4, "hand", size, "red")
        else:
            overflow.headings.append((heading.title(), words))
            marks += setter.set("see notes", start + 0.8, _SIGNED - 0.4, "italic", SMALLEST)
    return marks


def _flowed(marked: str, size: float, setter: Typesetter) -> list[Parts]:
    lines: list[Parts] = []
    room = 0.0
    for n, phrase in enumerate(marked.split("*")):
        style: Style = "bold" if n % 2 else "text"
        for word in phrase.split():
            needs = setter.width(f"{word} ", style, size)
            if needs - 0.5 > room:
                lines.append([])
                room = WIDTH
            if lines[-1] and lines[-1][-1][1] == style:
                lines[-1][-1] = (f"{lines[-1][-1][0]}{word} ", style)
            else:
                lines[-1].append((f"{word} ", style))
            room -= needs
    return lines


def _reminder(state: State, given: Sequence[str], most: int, setter: Typesetter) -> list[Mark]:
    word = state.setup.setting.difficulty_word.replace("*", "∗")
    wordings = [
        " ".join(
            [
                *(given or [_RULES[short].format(word=word)]),
                *(_OPTIONS[o][short] for o in state.setup.options if not given),
            ]
        )
        for short in (0, 1)
    ]
    for marked, size in ((wordings[0], 7.2), (wordings[0], SMALLEST), (wordings[1], SMALLEST)):
        lines = _flowed(marked, size, setter)
        if len(lines) <= (most if size == SMALLEST else most - 2) and len(max(marked.split(), key=len)) < 30:
            break
    top, pitch = (131.0, 3.1) if size > SMALLEST else (129.3, 2.5)
    return [
        text for n, parts in enumerate(lines) for text in setter.set_mixed(parts, LEFT, top + pitch * n, size)
    ]


def _footer(state: State, setter: Typesetter, overflow: Overflow) -> tuple[list[Mark], int]:
    """The seed and whatever overrode it, and how many lines that took."""
    route, flags = state.route, " ".join(overrides(state))
    brand = setter.width("SUNBRIGHT", "bold", SMALLEST, 0.3) + 1.6
    count = f"{NUMBER_WORDS[route.passages]} Passage{'s' * (route.passages > 1)}"
    # Where a flag gives the count, it need not be said twice.
    count = "  ·  dice moved by hand" if route.moved else "" if route.pinned else f"  ·  {count}"
    parts: Parts = [("seed ", "text"), (route.seed, "bold"), (count, "text")]
    used = brand + sum(setter.width(text, style, SMALLEST) for text, style in parts)
    if used > WIDTH:
        overflow.headings.append(("Seed", route.seed))
        parts, used = [(f"seed in the notes{count}", "text")], WIDTH
    below: list[str] | None = []
    if flags and used + setter.width(f"  ·  {flags}", "text", SMALLEST) <= WIDTH:
        parts.append((f"  ·  {flags}", "text"))
    elif flags and not (below := setter.fit(flags, "text", SMALLEST, [WIDTH] * 2)):
        overflow.headings.append(("Made with", flags))
    top = _FOOTER - 2.5 * len(below or ())
    marks: list[Mark] = [*setter.set("SUNBRIGHT", LEFT, top, "bold", SMALLEST, "red", spacing=0.3)]
    marks += setter.set_mixed(parts, LEFT + brand, top, SMALLEST)
    for n, words in enumerate(below or (), 1):
        marks += setter.set(words, LEFT, top + 2.5 * n, "text", SMALLEST)
    return marks, 1 + len(below or ())


def foot_marks(state: State, reminder: Sequence[str], setter: Typesetter, overflow: Overflow) -> list[Mark]:
    """`reminder` replaces the plain game's rules."""
    marks = _title(state.title, setter, overflow) + _signature(state, setter, overflow)
    footer, lines = _footer(state, setter, overflow)
    return marks + _reminder(state, reminder, _LINES - lines, setter) + footer
