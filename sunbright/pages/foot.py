"""The foot of the spread: title, errand, rules reminder or first and last words, map number and signature."""

from msgspec import Struct

from sunbright.pages.ledger import ledger_sides
from sunbright.pages.map_number import in_a_line, map_number, week_of
from sunbright.pages.note_lines import index_of, of_note
from sunbright.pages.overflow import Overflow
from sunbright.pages.writing import handwritten
from sunbright.rules.facts import Noted
from sunbright.rules.ledger import learned
from sunbright.rules.page_format import PageFormat
from sunbright.rules.procedure import procedure_of
from sunbright.rules.state import State
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark
from sunbright.scene.shapes import dotted, line
from sunbright.scene.typeset import SMALLEST, Style, Typesetter

_TITLE_SIZES = (21, 19, 17, 15, 13, 12)
_ANSWER_SIZES = (11, 10, 9.2, 8.4)
_ANSWER_DEPTH = 6.3
_BETWEEN = "  ·  "

Parts = list[tuple[str, Style]]


class Foot(Struct, frozen=True):
    """The left-hand page under its map: its sides, and the baselines of its title and its last line."""

    left: float
    right: float
    title: float
    last: float
    small: bool
    tiny: bool

    @property
    def width(self) -> float:
        return self.right - self.left

    def below_title(self, by: float) -> float:
        return round(self.title + by, 2)


def foot_of(page: PageFormat) -> Foot:
    left, title = page.frame[0] - 1.6 * page.map_scale, page.frame[3] + (7.2 if page.tiny else 9.4)
    last = page.height - (5.8 if page.tiny else 6.2)
    return Foot(
        round(left, 2), page.fold - page.gutter - 1, round(title, 2), round(last, 2), page.small, page.tiny
    )


def _title(title: str, foot: Foot, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    if not title:
        return [dotted(line((foot.left, foot.title + 0.5), (foot.right, foot.title + 0.5)))]
    if size := setter.largest(title, "italic", _TITLE_SIZES[2 * foot.tiny :], foot.width - 0.5):
        return [*setter.set(title, foot.left, foot.title, "italic", size)]
    lines = setter.fit(title, "italic", 10, [foot.width] * 2)
    if lines is None:
        overflow.headings.append((setter.say("title"), title))
        lines = [setter.wrap(title[:200], "italic", 10, foot.width)[0], setter.say("title-in-notes")]
    return [
        text
        for n, words in enumerate(lines)
        for text in setter.set(
            words, foot.left, foot.below_title(-3.4) + 3.8 * n, "italic", 10, within=foot.width
        )
    ]


def _errand(errand: str, foot: Foot, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    if size := setter.largest(errand, "italic", (9.3, 8.8, 8.3), foot.width):
        return [*setter.set(errand, foot.left, foot.below_title(4.6 if foot.tiny else 5.3), "italic", size)]
    for size in (8.3, 7.5, SMALLEST)[foot.tiny :]:
        # Lines of even length, so that no word is left by itself.
        even = min(foot.width, setter.width(errand[:300], "italic", size) / 2 + 9)
        if lines := setter.fit(errand, "italic", size, [even] * 2) or setter.fit(
            errand, "italic", size, [foot.width] * 2
        ):
            return [
                text
                for n, one in enumerate(lines)
                for text in setter.set(
                    one,
                    foot.left,
                    foot.below_title(3.9 if foot.tiny else 4.2) + (2.6 if foot.tiny else 3) * n,
                    "italic",
                    size,
                )
            ]
    overflow.headings.append((setter.say("errand"), errand))
    return [
        *setter.set(
            setter.say("errand-in-notes"),
            foot.left,
            foot.below_title(4.6 if foot.tiny else 5.3),
            "italic",
            8.3,
            within=foot.width,
        )
    ]


def _signature(state: State, page: PageFormat, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    """Under the ledger; or on a tiny page, whose ledger needs that line, over the footer."""
    marks: list[Mark] = []
    foot = foot_of(page)
    first, last = (foot.left, foot.right) if page.tiny else ledger_sides(page)
    between, y = round(first + (last - first) * 60 / 92, 2), foot.last - 3.9 * page.tiny
    for heading, left, right in zip(
        ("traveller", "date"), (first, between + 1.2), (between, last), strict=True
    ):
        lead, words = setter.say(f"{heading}-lead"), state.headings[heading]
        lead_size, _ = setter.squeezed(lead, "italic", 8, (right - left) * 0.55)
        start = left + setter.width(lead, "italic", lead_size) + 1
        marks += [
            *setter.set(lead, left, y, "italic", lead_size),
            dotted(line((start, y + 0.3), (right, y + 0.3))),
        ]
        if size := setter.largest(words, "hand", (11, 10, 9, 8, 7), right - start - 1):
            marks += setter.set(words, start + 0.8, y - 0.4, "hand", size, "red")
        else:
            overflow.headings.append((setter.say(heading), words))
            marks += setter.set(
                setter.say("see-notes"), start + 0.8, y - 0.4, "italic", SMALLEST, within=right - start - 1
            )
    return marks


def flowed(marked: str, size: float, width: float, setter: Typesetter) -> list[Parts]:
    """In lines. Stars mark what is bold."""
    lines: list[Parts] = []
    room = 0.0
    for n, phrase in enumerate(marked.split("*")):
        style: Style = "bold" if n % 2 else "text"
        words = (word for word in phrase.split(" ") if word)
        for word in (piece for one in words for piece in setter.pieces(one, style, size, width)):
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


def rules_said(state: State, stem: str, say: Words) -> list[str]:
    """Its rule set's numbered phrases."""
    word = state.setup.setting.difficulty_word.replace("*", "∗")
    return say.each(f"{state.setup.rules}-{stem}", difficulty=word)


def options_said(state: State, short: bool, say: Words) -> str:
    added = [one for one in state.setup.options if one not in state.setup.rule_set.built_in]
    return " ".join(say(f"{one}-reminder-{1 + short}") for one in added)


def _reminder(state: State, top: float, foot: Foot, setter: Typesetter, squeeze: bool) -> list[Mark] | None:
    """In the fullest wording that fits between `top` and the footer, if any does."""
    wordings = rules_said(state, "reminder", setter.say)
    full, short = (f"{wordings[-n]} {options_said(state, bool(n), setter.say)}" for n in (0, 1))
    floor = round(foot.last - 2.4, 2)
    tries = [(full, 7.4, 3.2), (full, SMALLEST, 2.5), (short, SMALLEST, 2.5)]
    tries += [(short, size, size * 0.38) for size in (6.0, 5.5, 5.0) if squeeze and setter.say.given]
    for marked, size, pitch in tries:
        lines = flowed(marked, size, foot.width, setter)
        if top + len(lines) * pitch <= floor:
            first = (top + floor - len(lines) * pitch) / 2 + pitch * 0.8
            return [
                text
                for n, one in enumerate(lines)
                for text in setter.set_mixed(one, foot.left, first + pitch * n, size)
            ]
    return None


def _answer(
    state: State, note: Noted, question: str, top: float, foot: Foot, setter: Typesetter
) -> list[Mark] | None:
    size = "\n" not in note.text and setter.largest(note.text[:400], "hand", _ANSWER_SIZES, foot.width - 1)
    if not size:
        return None
    question = state.asked(note) or question
    asked = setter.largest(question, "italic", (7, SMALLEST), foot.width)
    words = handwritten(note.text, foot.left + 0.4, top + _ANSWER_DEPTH + 0.2, size, setter)
    return [
        *(setter.set(question, foot.left, top + 2.2, "italic", asked) if asked else ()),
        *of_note(words, index_of(state, note)),
    ]


def _ends(state: State, foot: Foot, setter: Typesetter) -> tuple[list[Mark], list[Noted]]:
    """The journey's first and last words as far as they fit, and which they are. Until the end, its rules."""
    marks: list[Mark] = []
    held: list[Noted] = []
    in_log = procedure_of(state.setup.rule_set).log_kinds
    top = foot.below_title(8.1) if state.errand else foot.title + 3
    for note, question in ((state.opening_note, state.opening), (state.closing_note, state.closing)):
        if (
            note
            and note.kind not in in_log
            and (answer := _answer(state, note, question, top + len(held) * _ANSWER_DEPTH, foot, setter))
        ):
            marks += answer
            held.append(note)
    if state.status != "travelling":
        return marks, held
    if reminder := _reminder(state, top + len(held) * _ANSWER_DEPTH, foot, setter, False):
        return marks + reminder, held
    return _reminder(state, top, foot, setter, True) or [], []


def _asides(state: State, say: Words) -> list[tuple[str, str]]:
    """What else is known of the journey, each with its label."""
    setup, chain = state.setup, state.setup.rule_set.manual.chain.key
    chained = (
        (say(f"{chain}-part-after", day=setup.day), setup.follows)
        if setup.follows
        else (say(f"{chain}-part-name"), str(setup.day) if setup.day > 1 else "")
    )
    if setup.campaign or week_of(state):  # The map's number says which it is.
        chained = (say("after"), setup.follows)
    known = [
        (say("knack-name"), state.headings["knack"]),
        chained,
        (say("learned"), ", ".join(learned(state))),
    ]
    return [(label, words) for label, words in known if words]


def _number(
    state: State, room: float, foot: Foot, setter: Typesetter, overflow: Overflow
) -> tuple[Parts, float]:
    """The seed or code, and its width. It may take the whole line, sooner than cost a page of notes."""
    for in_full, most in ((True, room), (False, room), (False, foot.width)):
        parts: Parts = []
        for label, words in map_number(state, in_full):
            parts += [
                (f"{_BETWEEN if parts else ''}{label} ", "text"),
                (words, "text" if label == setter.say("with") else "bold"),
            ]
        if (width := sum(setter.width(text, style, SMALLEST) for text, style in parts)) <= most:
            return parts, width
    what = "campaign" if state.setup.campaign else "week" if week_of(state) else "seed"
    label, words = setter.say(what), setter.say(f"{what}-in-notes")
    overflow.headings.append((label, in_a_line(map_number(state)).removeprefix(f"{label} ")))
    return [(words, "text")], max(20 if what == "seed" else 26, setter.width(words, "text", SMALLEST))


def _footer(state: State, foot: Foot, setter: Typesetter, overflow: Overflow) -> list[Mark]:
    brand = setter.width("SUNBRIGHT", "bold", SMALLEST, 0.3) + 1.6
    parts, used = _number(state, foot.width - brand, foot, setter, overflow)
    brand *= brand + used <= foot.width
    used += brand
    shown: list[str] = []
    for label, words in _asides(state, setter.say):
        aside = setter.say("labelled", label=label, words=words)
        if used + 3 + setter.width(_BETWEEN.join([*shown, aside]), "italic", SMALLEST) <= foot.width:
            shown.append(aside)
        # Those Passages' notes say what was learned, and the map's number what it comes after.
        elif label not in (setter.say("learned"), setter.say("after")):
            overflow.headings.append((label, words))
    return [
        *setter.set("SUNBRIGHT" if brand else "", foot.left, foot.last, "bold", SMALLEST, "red", spacing=0.3),
        *setter.set_mixed(parts, foot.left + brand, foot.last, SMALLEST),
        *setter.set(_BETWEEN.join(shown), foot.right, foot.last, "italic", SMALLEST, align="right"),
    ]


def _subtitle(state: State, foot: Foot, setter: Typesetter) -> list[Mark]:
    route, start = state.route, state.place("start")
    say, name = setter.say, start.name if start else ""
    lands = say.listed([say.land(land) for land in dict.fromkeys(route.lands)])
    for key in ("route-from", "route")[not name :]:
        words = say(key, start=name, lands=lands, count=route.passages)
        if size := setter.largest(words, "italic", (9.3, 8.5, 7.5)[foot.tiny :], foot.width):
            return [
                *setter.set(words, foot.left, foot.below_title(4.8 if foot.tiny else 5.9), "italic", size)
            ]
    return []


def foot_marks(
    state: State, journal: bool, page: PageFormat, setter: Typesetter, overflow: Overflow
) -> tuple[list[Mark], list[Noted]]:
    """The foot, and the notes that it holds. A `journal` spread has the errand and the rules itself."""
    foot = foot_of(page)
    marks = _title(state.title, foot, setter, overflow) + _signature(state, page, setter, overflow)
    marks += _footer(state, foot, setter, overflow)
    if journal:
        return marks + _subtitle(state, foot, setter), []
    ends, held = ([], []) if page.tiny else _ends(state, foot, setter)
    return marks + _errand(state.errand, foot, setter, overflow) + ends, held
