"""Keys for the words that each rule set and optional rule keeps in its own record.

A sentence is made whole here, so that a translator never has to fit a noun into one.
"""

from collections.abc import Iterable

from sunbright.rules.optional import OPTIONAL_RULES, OptionalRule
from sunbright.rules.rule_sets import RULE_SETS, Chain, Manual, RuleSet

Section = dict[str, str | dict[str, str]]


def _numbered(stem: str, phrases: Iterable[str]) -> Section:
    blanked = (one.replace("{word}", "{difficulty}").replace("“from”", "“{start}”") for one in phrases)
    return {f"{stem}-{n}": one for n, one in enumerate(blanked, 1)}


def _rule_set(rules: RuleSet) -> Section:
    return {
        f"{rules.id}-name": rules.name,
        f"{rules.id}-rules": f"Rules: {rules.id}",
        **_numbered(f"{rules.id}-reminder", dict.fromkeys(rules.reminder)),
        **_numbered(f"{rules.id}-journal", rules.journal_steps),
        **_numbered(f"{rules.id}-tip", rules.journal_tips),
    }


def _manual(manual: Manual) -> Section:
    noun = manual.noun
    return {
        f"{noun}-count": {"one": f"{{number}} {noun}", "other": f"{{number}} {noun}s"},
        f"{noun}-linked": {"one": f"{{number}} {noun}", "other": f"{{number}} linked {noun}s"},
        f"{noun}-cover": {"other": f"{{journeys}} for {manual.dice_on_cover} and a pencil"},
        f"{noun}-cover-played": {"other": "{journeys}, as first travelled"},
        f"{noun}-take": f"Take {manual.dice} and a pencil. Be the first to go this way.",
        **_numbered(f"{noun}-step", manual.steps),
        **_numbered(f"{noun}-in-brief", manual.in_brief or ()),
    }


def _chain(chain: Chain) -> Section:
    key, part = chain.key, chain.part
    return {
        f"{key}-title": chain.whole,
        f"{key}-part": f"{part} {{day}}",
        f"{key}-part-name": part.title(),
        f"{key}-part-after": f"{part.title()} {{day}}, after",
        f"{key}-lead": f"One traveller, one pack, and a map for every {part}.",
        **_numbered(f"{key}-step", chain.steps),
        f"{key}-ledger": chain.ledger,
        f"{key}-ledger-write": f"After each {part}, write how every thing stands: sound, worn or gone.",
        f"{key}-ledger-mend": f"Then mend one thing a step, and carry them all into the next {part}.",
    }


def _option(rule: OptionalRule) -> Section:
    return {
        f"{rule.id}-name": rule.name,
        f"{rule.id}-rule": rule.printed,
        **_numbered(f"{rule.id}-reminder", (f"*{rule.name}:* {one}" for one in rule.reminder)),
    }


def _merged(parts: Iterable[Section]) -> Section:
    return {key: phrase for part in parts for key, phrase in part.items()}


def of_records() -> dict[str, Section]:
    manuals = [rules.manual for rules in RULE_SETS.values()]
    return {
        "Each set of rules. A second reminder is for a crowded map": _merged(
            map(_rule_set, RULE_SETS.values())
        ),
        "Optional rules": _merged(map(_option, OPTIONAL_RULES.values())),
        "A zine's strapline, and how to play": _merged(map(_manual, manuals)),
        "Linked journeys": _merged(_chain(manual.chain) for manual in manuals),
    }
