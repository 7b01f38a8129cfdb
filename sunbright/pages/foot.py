"""The foot of the left-hand page: title, traveller, rules reminder and seed."""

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


def _reminder(state: State, most: int, setter: Typesetter) -> list[Mark]:
    word = state.setup.setting.difficulty_word.replace("*", "∗")
    rules = state.setup.rule_set
    added = [one for one in state.setup.optional_rules if one.id not in rules.built_in]
    wordings = [
        " ".join([wording.format(word=word), *(f"*{one.name}:* {one.reminder[n]}" for one in added)])
        for n, wording in enumerate(rules.reminder)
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
    count = f"{NUMBER_WORDS[route.passages]} {'Passages' if route.passages > 1 else 'Passage'}"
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


def foot_marks(state: State, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    marks = _title(state.title, setter, overflow) + _signature(state, setter, overflow)
    footer, lines = _footer(state, setter, overflow)
    return marks + _reminder(state, _LINES - lines, setter) + footer
