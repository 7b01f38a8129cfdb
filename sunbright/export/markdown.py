"""A journey as a Markdown journal, with its rolls in Lonelog notation."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from sunbright.rules import facts
from sunbright.rules.chance import Throw
from sunbright.rules.expedition.facts import Pressed
from sunbright.rules.facts import Noted, Rolled
from sunbright.rules.journal import Event, byline, chapters, costs, lead_in, progress, sentences
from sunbright.rules.journey import Entry, Journey
from sunbright.rules.ledger import ledger, totals
from sunbright.rules.pack import Item
from sunbright.rules.state import State, state_of
from sunbright.rules.text import one_line

_WAYS = {"led": "Led through by a fellow traveller", "learned": "Through by knowing the land"}
# A fence does not wrap, and Lonelog reads brackets as tags. Other setbacks are set as prose.
_FITS_A_FENCE = re.compile(r"[^\n\[\]]{1,90}")

Line = tuple[bool, str]  # Whether it is notation, and its text.


def escaped(text: str) -> str:
    """The player's words, so that Markdown shows them and obeys none. Line breaks are kept."""
    lines = []
    for line in text.splitlines():
        line = re.sub(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)", r"\\\g<0>", line.strip())
        lines.append(re.sub(r"^([0-9]+(?=[.)])|(?=[-+=:]))", r"\1\\", line))
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", "\n".join(lines))


def _inline(text: str) -> str:
    return escaped(one_line(text))


def _yaml(text: str) -> str:
    """Quoted, and harmless too where front matter is shown as ordinary Markdown."""
    return re.sub(
        r"[<\[`*]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(one_line(text), ensure_ascii=False)
    )


def _tag(kind: str, *fields: object) -> str:
    plain = str.maketrans("[]|", "()/")
    return f"[{kind}:{'|'.join(one_line(str(field)).translate(plain) for field in fields)}]"


def _thing(item: Item, condition: str) -> str:
    return _tag("Inv", item.name, item.count, condition)


def _roll(roll: Rolled, difficulty: int) -> str:
    faces = roll.faces or ()
    dice = "2d6" if len(faces) < 3 else "3d6kh2"
    shown = f" ({', '.join(map(str, faces))})" if faces else ""
    return f"d: {dice}={roll.total} vs TN {difficulty} -> {'Success' if roll.passed else 'Fail'}{shown}"


def _notation(state: State, entry: Entry) -> Iterator[str]:
    plain = not state.setup.rule_set.own_accounts
    for fact in entry.facts:
        match fact:
            case Rolled(passage):
                yield _roll(fact, state.route.difficulties[passage])
            case facts.Turned(passage, _, total):
                yield "@ Use the Knack to turn a die"
                yield f"d: 2d6={total} vs TN {state.route.difficulties[passage]} -> Success"
            case facts.Worn(_, item, to, cause) if plain:
                yield f"@ {'Mend' if cause == 'mended' else 'Use'} {one_line(state.pack[item].name)}"
                yield f"=> {_thing(state.pack[item], to)}"
            case facts.Crossed(_, way) if plain and way in _WAYS:
                yield f"=> {_WAYS[way]}"
    if not plain:
        yield from _told(entry)


def _told(entry: Entry) -> Iterator[str]:
    """An expedition's many rules each say in a sentence what they did."""
    for sentence, happened in sentences(entry):
        match happened:
            case [*_, Pressed(target=target, total=total, faces=faces) as roll]:
                yield f"d: {str(Throw(total, faces)).replace(' ', '')} vs TN {target} -> {roll.outcome}"
            case [*_, Rolled()]:
                pass  # Its notation is given already.
            case _:
                yield f"=> {one_line(sentence)}"


def _lines(state: State, passage: int, events: list[Event]) -> Iterator[Line]:
    name = state.name(passage)
    word, difficulty = state.setup.setting.difficulty_word, state.route.difficulties[passage]
    yield True, _tag("L", name, f"{word} {difficulty}")
    for event in events:
        if not isinstance(event, Noted):
            yield from ((True, line) for line in _notation(state, event))
        elif event.kind == "setback" and _FITS_A_FENCE.fullmatch(event.text):
            yield True, f"=> {event.text}"
        else:
            lead = lead_in(state, event).strip()
            yield False, f"*{_inline(lead)}* {escaped(event.text)}" if lead else escaped(event.text)


def _fenced(lines: list[str]) -> str:
    """No line of notation starts with a backtick, so none can close the fence."""
    return "\n".join(["```", *lines, "```"])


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
    if state.start_pack:
        blocks.append(_fenced([_thing(item, item.condition) for item in state.start_pack]))
    for passage, events in enumerate(chapters(journey)):
        blocks.append(f"### S{passage + 1} *{_inline(state.name(passage))}*")
        for notation, group in groupby(_lines(state, passage, events), key=lambda line: line[0]):
            texts = [text for _, text in group]
            blocks += [_fenced(texts)] if notation else texts
    return "\n\n".join([*blocks, *_costs(state)]) + "\n"
