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

Line = tuple[bool, str]  # Whether it is notation, and its text.


def escaped(text: str) -> str:
    """The player's words, so that Markdown shows them and obeys none. Line breaks are kept."""
    lines = []
    for line in text.splitlines():
        line = _OBEYED.sub(r"\\\g<0>", line.strip())
        lines.append(re.sub(r"^([0-9]+(?=[.)])|(?=[-+=:]))", r"\1\\", line))
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", "\n".join(lines))


def _inline(text: str) -> str:
    return escaped(one_line(text))


def _yaml(text: str) -> str:
    """Quoted, and harmless too where front matter is shown as ordinary Markdown."""
    return re.sub(
        r"[<\[`*]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(one_line(text), ensure_ascii=False)
    )


def _lines(state: State, passage: int, events: list[Event], notation: Notation) -> Iterator[Line]:
    yield True, notation.scene(passage)
    for event in events:
        if not isinstance(event, Noted):
            yield from ((True, line) for line in notation.lines(event))
        elif event.kind == "setback" and is_plain(event.text):
            if (question := state.asked(event)) and is_plain(question):
                yield True, f"? {question}"
            yield True, f"=> {event.text}"
        else:
            if question := state.asked(event):
                yield False, f"**{_inline(question)}**"
            lead = lead_in(state, event).strip()
            yield False, f"*{_inline(lead)}* {escaped(event.text)}" if lead else escaped(event.text)


def _fenced(lines: list[str]) -> str:
    """No line of notation starts with a backtick, so none can close the fence."""
    return "\n".join(["```lonelog", *lines, "```"])


def _costs(state: State) -> Iterator[str]:
    yield "## Costs so far" if state.status == "travelling" else "## Costs"
    if state.setup.rule_set.own_accounts:
        yield "\n".join(f"- {_inline(line)}" for line in costs(state))
        return
    rows = [" | ".join(map(_inline, (row.item, row.start, row.end, row.cost))) for row in ledger(state)]
    if rows:
        yield "\n".join(
            f"| {row} |" for row in ("Thing | Start | End | Cost", "--- | --- | --- | ---", *rows)
        )
    yield f"{_inline(totals(state))}."


def markdown(journey: Journey) -> str:
    state = state_of(journey)
    title = state.label
    ruleset = ", ".join([state.setup.rule_set.full_name, *state.setup.options])
    front = {
        "title": title,
        "ruleset": ruleset,
        "player": state.headings["traveller"],
        "seed": state.route.seed,
    }
    blocks = [
        "\n".join(["---", *(f"{key}: {_yaml(value)}" for key, value in front.items() if value), "---"]),
        f"# {_inline(title)}",
        _inline(f"{byline(state)}. {progress(state).capitalize()}."),
    ]
    if state.errand:
        blocks += [f"> {_inline(state.errand)}", _inline(f"{ends(state)} {on_the_way(state)}")]
    notation = Notation(state)
    if outfit := notation.outfit():
        blocks.append(_fenced(outfit))
    for passage, events in enumerate(chapters(journey)):
        blocks.append(f"### S{passage + 1} *{_inline(state.name(passage))}*")
        for fenced, group in groupby(_lines(state, passage, events, notation), key=lambda line: line[0]):
            texts = [text for _, text in group]
            blocks += [_fenced(texts)] if fenced else texts
    return "\n\n".join([*blocks, *_costs(state)]) + "\n"
