"""The rules for a pencil: the key of each phrase, in order, with the topics that it needs."""

from msgspec import Struct

from sunbright.pages.expedition.topics import Phrase
from sunbright.rules.expedition import march, pool, underground
from sunbright.rules.expedition.encounters import MOST_FOR_SALE
from sunbright.rules.words import Words


def figures(say: Words) -> dict[str, object]:
    ways = (say.named("compass", way) for way in pool.STRAYS)
    return {
        "gentle": march.GENTLE,
        "forage": pool.FORAGE_TARGET,
        "forced": pool.FORCED_DICE,
        "turns": underground.TURNS_AN_HOUR,
        "hoard": underground.COINS_A_PIP,
        "for_sale": MOST_FOR_SALE,
        "strays": ", ".join(f"{face}\N{NO-BREAK SPACE}{way}" for face, way in enumerate(ways, 1)),
    }


class Rule(Struct, frozen=True):
    """A paragraph. `sign` names one that hangs beside it, or is "ground" for the table of ground."""

    phrases: tuple[Phrase, ...]
    needs: str = ""
    sign: str = ""


def _rule(*phrases: Phrase, needs: str = "", sign: str = "") -> Rule:
    return Rule(phrases, needs, sign)


OPENING = _rule("rule-opening")
STEPS = {
    "rule-dawn": (
        _rule("rule-sky", needs="weather"),
        _rule("rule-mild", needs="weather", sign="mild"),
        _rule("rule-rain", needs="weather", sign="rain"),
        _rule("rule-fog", needs="weather", sign="fog"),
        _rule("rule-slots"),
    ),
    "rule-travel": (
        _rule("rule-pace"),
        _rule(sign="ground"),
        _rule("rule-march", needs="march"),
        _rule(
            "rule-press",
            ("forage", "rule-forage"),
            ("forage dry-land", "rule-forage-dry"),
            "rule-forced",
            needs="press",
        ),
        _rule("rule-delve", ("mount", "rule-delve-mount"), needs="cave", sign="cave"),
    ),
    "rule-cross": (
        _rule("rule-crossing"),
        _rule("rule-over", ("passages", "rule-over-later")),
        _rule(
            "rule-under",
            ("harsh", "rule-under-harsh"),
            "rule-third-note",
            ("passages", "rule-third-note-far"),
        ),
        _rule(("passages", "rule-onward")),
    ),
    "rule-camp": (
        _rule("rule-eat", ("mount", "rule-eat-mount"), "rule-overload"),
        _rule(
            "rule-thirst", ("dry-land", "rule-thirst-dry-land"), ("cave", "rule-thirst-delve"), needs="thirst"
        ),
    ),
}
SECTIONS = {
    "rule-encounters": (
        _rule("rule-encounter", needs="encounters"),
        _rule("rule-hazard", needs="encounters"),
        _rule(
            "rule-enemy",
            ("press", "rule-sneak-leg"),
            ("forage", "rule-forager"),
            ("cave", "rule-sneak-cave"),
            ("protection", "rule-protection"),
            needs="encounters",
        ),
        _rule("rule-stranger", needs="encounters"),
    ),
    "rule-saves": (
        _rule(
            ("weather", "rule-stray-fog"),
            ("weather", "rule-stray-both"),
            ("!weather", "rule-stray-lost"),
            "rule-stray",
            ("cave", "rule-stray-cave"),
        ),
        _rule("rule-save", ("disadvantage", "rule-disadvantage")),
    ),
    "rule-end": (
        _rule(
            "rule-arrive", ("passages", "rule-home"), ("thirst", "rule-die-thirst"), ("!thirst", "rule-die")
        ),
    ),
}
