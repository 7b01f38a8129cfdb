"""A journey as a Markdown journal, with its rolls in Lonelog notation."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from sunbright.export.lonelog import Notation, is_plain
from sunbright.rules.facts import Noted
from sunbright.rules.journal import Event, byline, chapters, costs, ends, lead_in, on_the_way, progress
from sunbright.rules.journey import Journey
from sunbright.rules.ledger import ledger, totals
from sunbright.rules.state import State, state_of
from sunbright.rules.text import one_line

# The last three are Obsidian's: a comment, a highlight and a block's id.
_OBEYED = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)|%(?=%)|(?<=%)%|=(?==)|(?<==)=|\^")
# What a vault leaves to Obsidian: a link, a tag, or words between two like marks of emphasis.
_LIVE = re.compile(
    r"\[\[[^\[\]<`\\\n]+\]\]|(?<![^\s(“‘])#(?![0-9]+(?![\w/-]))[\w/-]+"
    r"|(?P<mark>\*{1,3}|(?<!\w)_{1,3}|~~|==)(?P<words>[^\s*_~=].{0,600}?)(?<!\s)(?P=mark)"
)

Line = tuple[bool, str]  # Whether it is notation, and its text.


def _inert(text: str) -> str:
    return _OBEYED.sub(r"\\\g<0>", text)


def _enlivened(text: str) -> str:
    parts, done = [], 0
    for found in _LIVE.finditer(text):
        mark = found["mark"]
        parts += [
            _inert(text[done : found.start()]),
            mark + _enlivened(found["words"]) + mark if mark else found[0],
        ]
        done = found.end()
    # Round brackets straight after a link would make it one to the web.
    return "".join([*parts, _inert(text[done:])]).replace("]](", "]]\\(")


def escaped(text: str, live: bool = False) -> str:
    """The player's words, so that Markdown shows them and obeys none. Line breaks are kept.

    Where they are `live`, their links, tags and emphasis are obeyed.
    """
    lines = []
    for line in map(str.strip, text.splitlines()):
        shown = _enlivened(line) if live else _inert(line)
        opens_live = live and _LIVE.match(line)
        lines.append(shown if opens_live else re.sub(r"^([0-9]+(?=[.)])|(?=[-+=:]))", r"\1\\", shown))
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", "\n".join(lines))


def inline(text: str, live: bool = False) -> str:
    return escaped(one_line(text), live)


def _yaml(text: str) -> str:
    """Quoted, and harmless too where front matter is shown as ordinary Markdown."""
    return re.sub(
        r"[<\[`*]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(one_line(text), ensure_ascii=False)
    )


def _lines(state: State, passage: int, events: list[Event], notation: Notation, live: bool) -> Iterator[Line]:
    yield True, notation.scene(passage)
    for event in events:
        if not isinstance(event, Noted):
            yield from ((True, line) for line in notation.lines(event))
        elif event.kind == "setback" and is_plain(event.text) and not (live and _LIVE.search(event.text)):
            if (question := state.asked(event)) and is_plain(question):
                yield True, f"? {question}"
            yield True, f"=> {event.text}"
        else:
            if question := state.asked(event):
                yield False, f"**{inline(question, live)}**"
            lead, words = lead_in(state, event).strip(), escaped(event.text, live)
            yield False, f"*{inline(lead, live)}* {words}" if lead else words


def _fenced(lines: list[str]) -> str:
    """No line of notation starts with a backtick, so none can close the fence."""
    return "\n".join(["```lonelog", *lines, "```"])


def _costs(state: State, live: bool) -> Iterator[str]:
    def cell(text: str) -> str:
        """A live link's bar would end it."""
        return re.sub(r"(?<!\\)\|", r"\\|", inline(text, live))

    yield "## Costs so far" if state.status == "travelling" else "## Costs"
    if state.setup.rule_set.own_accounts:
        yield "\n".join(f"- {inline(line, live)}" for line in costs(state))
        return
    rows = [" | ".join(map(cell, (row.item, row.start, row.end, row.cost))) for row in ledger(state)]
    if rows:
        yield "\n".join(
            f"| {row} |" for row in ("Thing | Start | End | Cost", "--- | --- | --- | ---", *rows)
        )
    yield f"{inline(totals(state), live)}."


def journal_blocks(journey: Journey, live: bool = False) -> list[str]:
    """What happened on each Passage, and what it all cost."""
    state = state_of(journey)
    notation = Notation(state)
    blocks = [_fenced(outfit)] if (outfit := notation.outfit()) else []
    for passage, events in enumerate(chapters(journey)):
        blocks.append(f"### S{passage + 1} *{inline(state.name(passage), live)}*")
        lines = _lines(state, passage, events, notation, live)
        for fenced, group in groupby(lines, key=lambda line: line[0]):
            texts = [text for _, text in group]
            blocks += [_fenced(texts)] if fenced else texts
    return [*blocks, *_costs(state, live)]


def markdown(journey: Journey) -> str:
    state = state_of(journey)
    title = state.label
    ruleset = ", ".join([state.setup.rule_set.full_name, *state.setup.options])
    front = {
        "title": title,
        "ruleset": ruleset,
        "player": state.headings["traveller"],
        "seed": "" if state.setup.campaign else state.route.seed,  # Alone, it would give another map.
    }
    blocks = [
        "\n".join(["---", *(f"{key}: {_yaml(value)}" for key, value in front.items() if value), "---"]),
        f"# {inline(title)}",
        inline(f"{byline(state)}. {progress(state).capitalize()}."),
    ]
    if state.errand:
        blocks += [f"> {inline(state.errand)}", inline(f"{ends(state)} {on_the_way(state)}")]
    return "\n\n".join([*blocks, *journal_blocks(journey)]) + "\n"
