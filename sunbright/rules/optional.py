"""Each optional rule, as a player is told it. `crossing` and `setting_out` play them."""

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from sunbright.rules import odds
from sunbright.rules.odds import OddsTable, by_difficulty, exact, percent, share


class OptionalRule(Struct, frozen=True):
    id: str
    name: str
    blurb: str  # Beside its tick box.
    explained: str  # As play begins.
    printed: str  # On a zine's back cover.
    reminder: tuple[str, str]  # For the map's foot, in full and for a crowded page.
    odds: Callable[[], OddsTable]
    most_dice: int = 2  # In one roll against a Passage.
    adds_words: int = 0  # The characters that it usually adds to a Passage's notes.


def _chances(title: str, column: str, chance: Callable[[int], Fraction]) -> Callable[[], OddsTable]:
    return lambda: by_difficulty(title, {column: lambda difficulty: exact(chance(difficulty))})


def _three_notes_odds() -> OddsTable:
    return by_difficulty(
        "Three Notes",
        {
            "Mean rolls": lambda d: odds.mean(odds.with_three_notes(d, 0)[0]),
            "Learned": lambda d: percent(odds.with_three_notes(d, 0)[1]),
            "With 1 note": lambda d: percent(odds.with_three_notes(d, 1)[1]),
            "With 2": lambda d: percent(odds.with_three_notes(d, 2)[1]),
        },
        "The chance of passing by notes, never spending: with no distant note on the Passage, one, and two.",
    )


_RULES = (
    OptionalRule(
        id="wear",
        name="Wear",
        blurb="A bad miss costs two steps of wear.",
        explained="Wear: passing with a thing costs one step if you missed by 1 to 3, and two steps if by"
        " more.",
        printed="Getting through costs one step if you missed by 1 to 3, and two if by more.",
        reminder=("a miss by 4 or more costs two steps.", "miss by 4+, two steps."),
        odds=_chances(
            "Wear", "Misses by 4 or more", lambda d: share(lambda a, b: odds.wear_steps(d - a - b) == 2)
        ),
    ),
    OptionalRule(
        id="knack",
        name="Knack",
        blurb="Once, turn a die to its opposite face.",
        explained="Knack: once a journey, after a roll, turn one die to its opposite face.",
        printed="Name a skill. Once a journey, turn a rolled die to its opposite face.",
        reminder=("once, turn a rolled die to its opposite face.", "once, turn a die over."),
        odds=_chances("Knack", "Passes, turning a die", lambda d: odds.chance_to_pass(d, knack=True)),
    ),
    OptionalRule(
        id="hearsay",
        name="Hearsay",
        blurb="A rumour earns a third die on one Passage.",
        explained="Hearsay: write a rumour on one Passage. Your first roll there is 3d6, keeping the best"
        " two.",
        printed="Write a rumour on one Passage. Its first roll is the best two of 3d6.",
        reminder=(
            "write a rumour on one Passage; first roll there is 3d6, best two.",
            "a rumoured Passage opens with 3d6, best two.",
        ),
        odds=_chances("Hearsay", "Best two of 3d6 pass", lambda d: odds.chance_to_pass(d, 3)),
        most_dice=3,
    ),
    OptionalRule(
        id="fellow-traveller",
        name="Fellow traveller",
        blurb="The first failed doubles are a meeting.",
        explained="Fellow Traveller: your first failed doubles are a meeting, and you are led through.",
        printed="Your first failed double is a meeting: they lead you through.",
        reminder=("the first failed doubles bring a guide; pass free.", "first failed doubles pass."),
        odds=_chances(
            "Fellow Traveller",
            "Fails on doubles",
            lambda d: share(lambda a, b: a == b and not odds.passes(a + b, d)),
        ),
    ),
    OptionalRule(
        id="landmark",
        name="Landmark",
        blurb="On a tie, name a landmark and mend a thing.",
        explained="Landmark: on a tie, name a landmark and mend one thing a step.",
        printed="On a tie, name a landmark and mend one thing a step.",
        reminder=("on a tie, name one and mend a thing a step.", "a tie mends a step."),
        odds=_chances("Landmark", "Ties", odds.chance_to_tie),
    ),
    OptionalRule(
        id="three-notes",
        name="Three Notes",
        blurb="Three notes on a Passage, and you pass.",
        explained="Three Notes: when a setback makes a Passage's third note, you know the land and pass."
        " Up to two distant notes put there earlier count.",
        printed="When a failure makes a Passage’s third note, say what they share and pass.",
        reminder=("at a Passage’s third note, say what they share and pass.", "the third note passes."),
        odds=_three_notes_odds,
        adds_words=20,
    ),
)
OPTIONAL_RULES = {rule.id: rule for rule in _RULES}
