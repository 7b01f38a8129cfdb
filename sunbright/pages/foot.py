"""The foot of the spread: title, errand, rules reminder or first and last words, map number and signature."""

from collections.abc import Sequence

from sunbright.pages.map_number import CAMPAIGN, FILES, SEED, in_a_line, map_number
from sunbright.pages.note_lines import index_of, of_note
from sunbright.pages.overflow import Overflow
from sunbright.pages.writing import handwritten
from sunbright.rules.facts import Noted
from sunbright.rules.ledger import learned
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State
from sunbright.rules.text import NUMBER_WORDS
from sunbright.scene.marks import Mark
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

LEFT, RIGHT = 7.1, 100.0
WIDTH = RIGHT - LEFT
_TITLE, _BELOW_ERRAND, _ABOVE_FOOTER, _FOOTER = 118.7, 126.8, 139.4, 141.8
_SIGNATURE = (("First travelled by", "traveller", 111.0, 171.0), ("on", "date", 172.2, 203.0))
_TITLE_SIZES = (21, 19, 17, 15, 13, 12)
_ANSWER_SIZES = (11, 10, 9.2, 8.4)
_ANSWER_DEPTH = 6.3
_BETWEEN = "  ·  "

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
        text
        for n, words in enumerate(lines)
        for text in setter.set(words, LEFT, 115.3 + 3.8 * n, "italic", 10)
    ]


def _errand(errand: str, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    if size := setter.largest(errand, "italic", (9.3, 8.8, 8.3), WIDTH):
        return [*setter.set(errand, LEFT, 124.0, "italic", size)]
    for size in (8.3, 7.5, SMALLEST):
        # Lines of even length, so that no word is left by itself.
        even = min(WIDTH, setter.width(errand[:300], "italic", size) / 2 + 9)
        if lines := setter.fit(errand, "italic", size, [even] * 2) or setter.fit(
            errand, "italic", size, [WIDTH] * 2
        ):
            return [
                text
                for n, one in enumerate(lines)
                for text in setter.set(one, LEFT, 122.9 + 3 * n, "italic", size)
            ]
    overflow.headings.append(("Errand", errand))
    return [*setter.set("The errand is in the notes.", LEFT, 124.0, "italic", 8.3)]


def _signature(state: State, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    marks: list[Mark] = []
    for lead, heading, left, right in _SIGNATURE:
        start, words = left + setter.width(lead, "italic", 8) + 1, state.headings[heading]
        marks += [
            *setter.set(lead, left, _FOOTER, "italic", 8),
            dotted(line((start, _FOOTER + 0.3), (right, _FOOTER + 0.3))),
        ]
        if size := setter.largest(words, "hand", (11, 10, 9, 8, 7), right - start - 1):
            marks += setter.set(words, start + 0.8, _FOOTER - 0.4, "hand", size, "red")
        else:
            overflow.headings.append((heading.title(), words))
            marks += setter.set("see notes", start + 0.8, _FOOTER - 0.4, "italic", SMALLEST)
    return marks


def flowed(marked: str, size: float, width: float, setter: Typesetter) -> list[Parts]:
    """In lines. Stars mark what is bold."""
    lines: list[Parts] = []
    room = 0.0
    for n, phrase in enumerate(marked.split("*")):
        style: Style = "bold" if n % 2 else "text"
        for word in phrase.split():
            needs = setter.width(f"{word} ", style, size)
            if needs - 0.5 > room:
                lines.append([])
                room = width
            if lines[-1] and lines[-1][-1][1] == style:
                lines[-1][-1] = (f"{lines[-1][-1][0]}{word} ", style)
            else:
                lines[-1].append((f"{word} ", style))
            room -= needs
    return lines


def _reminder(state: State, top: float, setter: Typesetter) -> list[Mark] | None:
    """In the fullest wording that fits between `top` and the footer, if any does."""
    word = state.setup.setting.difficulty_word.replace("*", "∗")
    rules = state.setup.rule_set
    added = [one for one in state.setup.optional_rules if one.id not in rules.built_in]
    full, short = (
        " ".join([wording.format(word=word), *(f"*{one.name}:* {one.reminder[n]}" for one in added)])
        for n, wording in enumerate(rules.reminder)
    )
    for marked, size, pitch in ((full, 7.4, 3.2), (full, SMALLEST, 2.5), (short, SMALLEST, 2.5)):
        lines = flowed(marked, size, WIDTH, setter)
        if top + len(lines) * pitch <= _ABOVE_FOOTER and len(max(marked.split(), key=len)) < 30:
            first = (top + _ABOVE_FOOTER - len(lines) * pitch) / 2 + pitch * 0.8
            return [
                text
                for n, one in enumerate(lines)
                for text in setter.set_mixed(one, LEFT, first + pitch * n, size)
            ]
    return None


def _answer(state: State, note: Noted, question: str, top: float, setter: Typesetter) -> list[Mark] | None:
    size = "\n" not in note.text and setter.largest(note.text[:400], "hand", _ANSWER_SIZES, WIDTH - 1)
    if not size:
        return None
    question = state.asked(note) or question
    asked = setter.largest(question, "italic", (7, SMALLEST), WIDTH)
    words = handwritten(note.text, LEFT + 0.4, top + _ANSWER_DEPTH + 0.2, size, setter)
    return [
        *(setter.set(question, LEFT, top + 2.2, "italic", asked) if asked else ()),
        *of_note(words, index_of(state, note)),
    ]


def _ends(state: State, setter: Typesetter) -> tuple[list[Mark], list[Noted]]:
    """The journey's first and last words as far as they fit, and which they are. Until the end, its rules."""
    marks: list[Mark] = []
    held: list[Noted] = []
    in_log = procedure_of(state.setup.rule_set).log_kinds
    top = _BELOW_ERRAND if state.errand else _TITLE + 3
    for note, question in ((state.opening_note, state.opening), (state.closing_note, state.closing)):
        if (
            note
            and note.kind not in in_log
            and (answer := _answer(state, note, question, top + len(held) * _ANSWER_DEPTH, setter))
        ):
            marks += answer
            held.append(note)
    if state.status != "travelling":
        return marks, held
    if reminder := _reminder(state, top + len(held) * _ANSWER_DEPTH, setter):
        return marks + reminder, held
    return _reminder(state, top, setter) or [], []


def _asides(state: State) -> list[tuple[str, str]]:
    """What else is known of the journey, each with its label."""
    setup, unit = state.setup, state.setup.rule_set.manual.chain.part.title()
    chained = (
        (f"{unit} {setup.day}, after", setup.follows)
        if setup.follows
        else (unit, str(setup.day) if setup.day > 1 else "")
    )
    if setup.campaign:
        chained = ("After", setup.follows)
    known = [("Knack", state.headings["knack"]), chained, ("Learned", ", ".join(learned(state)))]
    return [(label, words) for label, words in known if words]


def _number(state: State, room: float, setter: Typesetter, overflow: Overflow) -> tuple[Parts, float]:
    """The seed or code, and its width. It may take the whole line, sooner than cost a page of notes."""
    for file_names, most in ((True, room), (False, room), (False, WIDTH)):
        parts: Parts = []
        for label, words in map_number(state, file_names):
            parts += [
                (f"{_BETWEEN if parts else ''}{label} ", "text"),
                (words, "text" if label == FILES else "bold"),
            ]
        if (width := sum(setter.width(text, style, SMALLEST) for text, style in parts)) <= most:
            return parts, width
    what = CAMPAIGN if state.setup.campaign else SEED
    overflow.headings.append((what.title(), in_a_line(map_number(state)).removeprefix(f"{what} ")))
    return [(f"{what} in the notes", "text")], 20 if what == SEED else 26


def _footer(state: State, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    brand = setter.width("SUNBRIGHT", "bold", SMALLEST, 0.3) + 1.6
    parts, used = _number(state, WIDTH - brand, setter, overflow)
    brand *= brand + used <= WIDTH
    used += brand
    shown: list[str] = []
    for label, words in _asides(state):
        if used + 3 + setter.width(_BETWEEN.join([*shown, f"{label}: {words}"]), "italic", SMALLEST) <= WIDTH:
            shown.append(f"{label}: {words}")
        elif label != "Learned":  # Those Passages' own notes say so.
            overflow.headings.append((label, words))
    return [
        *setter.set("SUNBRIGHT" if brand else "", LEFT, _FOOTER, "bold", SMALLEST, "red", spacing=0.3),
        *setter.set_mixed(parts, LEFT + brand, _FOOTER, SMALLEST),
        *setter.set(_BETWEEN.join(shown), RIGHT, _FOOTER, "italic", SMALLEST, align="right"),
    ]


def _listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


def _subtitle(state: State, setter: Typesetter) -> list[Mark]:
    route, start = state.route, state.place("start")
    count = f"{NUMBER_WORDS[route.passages]} {'Passages' if route.passages > 1 else 'Passage'}"
    way = f"by {_listed([land.replace('-', ' ') for land in dict.fromkeys(route.lands)])}, in {count}"
    for words in (f"From {start.name}, {way}" if start and start.name else "", way[0].upper() + way[1:]):
        if words and (size := setter.largest(words, "italic", (9.3, 8.5, 7.5), WIDTH)):
            return [*setter.set(words, LEFT, 124.6, "italic", size)]
    return []


def foot_marks(
    state: State, journal: bool, setter: Typesetter, overflow: Overflow
) -> tuple[list[Mark], list[Noted]]:
    """The foot, and the notes that it holds. A `journal` spread has the errand and the rules itself."""
    marks = _title(state.title, setter, overflow) + _signature(state, setter, overflow)
    marks += _footer(state, setter, overflow)
    if journal:
        return marks + _subtitle(state, setter), []
    ends, held = _ends(state, setter)
    return marks + _errand(state.errand, setter, overflow) + ends, held
