"""A toy rule set and a toy optional rule. Imported first, these stand as if they were written in rules/."""

from msgspec.structs import replace

from sunbright.rules.odds import OddsTable
from sunbright.rules.optional import OPTIONAL_RULES, OptionalRule
from sunbright.rules.rule_sets import PLAIN, RULE_SETS, WEEK, RuleSet

RULE_SETS["ferry"] = RuleSet(
    id="ferry",
    name="Ferry",
    blurb="Sail each Passage.",
    full_name="Sunbright by ferry",
    reminder=("*Sail* past each {word}.", "*Sail.*"),
    manual=replace(
        PLAIN.manual,
        noun="voyage",
        outline="Pack, board",
        steps=("Wait on the quay.",),
        chain=replace(WEEK, whole="The cruise", part="tide"),
    ),
    procedure="tests.rules.toy_ferry:PROCEDURE",
    pages="tests.rules.toy_ferry:PAGES",
    own_accounts=True,
)
OPTIONAL_RULES["tailwind"] = OptionalRule(
    id="tailwind",
    name="Tailwind",
    blurb="Half fare.",
    explained="Tailwind: each fare is halved.",
    printed="Halve each fare.",
    reminder=("pay half.", "half."),
    odds=lambda: OddsTable("With a tailwind", ("Fare",), (("1",),)),
)
