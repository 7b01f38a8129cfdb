"""The rules in plain words, as every front and the printed sheet give them."""

from msgspec import Struct

from sunbright.rules.journey import Setup


class Term(Struct, frozen=True):
    """`meaning` is enough to play by, and is told when the term first matters. `more` is the small print."""

    name: str
    meaning: str
    more: str = ""


class Section(Struct, frozen=True):
    title: str
    terms: tuple[Term, ...]


def from_manual(setup: Setup) -> list[Section]:
    """For rules that are short enough to be a few steps."""
    steps = tuple(Term(f"{n}.", step) for n, step in enumerate(setup.rule_set.manual.steps, 1))
    options = tuple(Term("", rule.explained) for rule in setup.optional_rules)
    return [Section("How to play", steps), *([Section("Optional rules", options)] if options else [])]
