"""An expedition's terms, each explained once. A rule set is told only of what it has."""

from sunbright.rules.expedition import ground, march, pool, underground
from sunbright.rules.expedition.encounters import MOST_FOR_SALE
from sunbright.rules.expedition.load import COINS_A_SLOT, CRAWL, SLOW
from sunbright.rules.guide import Section, Term
from sunbright.rules.rule_sets import RuleSet


def those(joiner: str, *phrases: tuple[str, bool]) -> str:
    return joiner.join(phrase for phrase, applies in phrases if applies)


def slowness(rules: RuleSet) -> str:
    return those(
        ", or ", ("one point fewer to March", rules.marches), ("one die fewer to Press", rules.presses)
    )


def _the_way(rules: RuleSet) -> dict[str, Term]:
    costs = [
        f"{one.name.title()}: "
        + those(
            ", ", (f"{one.points} to March", rules.marches), (f"{one.target} or over to Press", rules.presses)
        )
        for one in ground.TERRAINS
    ]
    return {
        "leg": Term(
            "Legs",
            "Each Passage of the route is a few legs long. Cover them all before the days run out, or you"
            " must walk home.",
            f"{'. '.join(costs)}.",
        ),
        "might": Term(
            "Might",
            "Your health. Wounds and hunger take it, none comes back, and at 0 you die.",
            "It also sets the size of your pack, so wounds can slow you.",
        ),
        "supply": Term(
            "Supplies",
            "One is a day’s food and water. You eat one each night, or lose 1 Might.",
            "A mount eats another after you, and leaves on the first night that there is none."
            if rules.presses
            else "",
        ),
        "slots": Term(
            "Slots",
            "Room in your pack: most things take one. A nearly full pack slows you, and wounds shrink it.",
            f"The first {COINS_A_SLOT} coins take no slot, and each further {COINS_A_SLOT} or part"
            " takes one.",
        ),
        "slow": Term(
            "Slow",
            f"With under {SLOW} slots free, or in plate, you have {slowness(rules)}.",
            f"With under {CRAWL} free you cannot Press at all." if rules.presses else "",
        ),
        "wayfinder": Term(
            "Wayfinder",
            "The thing that you steer by. Without it you have no heading, and about half your legs"
            " go astray.",
        ),
    }


def _a_day(rules: RuleSet) -> dict[str, Term]:
    found = {}
    if rules.marches:
        found["march"] = Term(
            "March",
            f"The safe, slow pace. You have {march.POINTS} points a day, and a leg costs"
            f" {ground.EASY.points} if easy, {ground.ROUGH.points} if rough or"
            f" {ground.HARSH.points} if harsh.",
            f"After a day of rest, or a March that spent {march.GENTLE} or fewer, you have"
            f" {march.POINTS + 1}."
            " You keep to one pace all day.",
        )
    if rules.presses:
        dice = pool.pool_size(False, False)
        found["pool"] = Term(
            "The pool",
            f"To Press is to roll your pool of dice for each leg. It starts each day at {dice} and"
            " loses a die"
            " with every roll, so each roll is riskier. Stop when you like.",
            f"Add the dice up. A mount makes it {dice + 1}. A roll can forage instead:"
            f" {pool.FORAGE_TARGET} or"
            " over finds a Supply, except in dry land.",
        )
        found["force"] = Term(
            "Forced March",
            f"Down to one die, you may go without sleep for one last roll of {pool.FORCED_DICE} dice.",
            "The next day, your Saves have Disadvantage.",
        )
    if rules.delves:
        found["delve"] = Term(
            "Delve",
            "A cave takes you under a whole Passage and its Crossing in a day. Each hour burns a torch, and"
            " brings about one Encounter.",
            f"Start at dawn, from its mouth. Each hour roll {underground.TURNS_AN_HOUR}d6: every 1 is an"
            f" Encounter. At the end a search may find d6 × {underground.COINS_A_PIP} coins, and you camp.",
        )
    return found | {
        "weather": Term(
            "Weather",
            "Each dawn is mild on 1–3 of a d6. On 4–5, rain makes all ground harsh. On 6, icy fog hides the"
            " way and freezes the water.",
        ),
        "stray": Term(
            "Straying",
            "In fog, or with no heading, a leg only counts if you pass a Focus Save.",
            "If you fail, a d8 gives the way you wander, and 1 time in 8 that is the right one. In fog and"
            " with no heading as well, the Save has Disadvantage.",
        ),
        "crossing": Term(
            "The Crossing",
            "Each Passage ends in a roll of two dice against its number. If you fail, wear out something that"
            " you carry, or lose the rest of the day.",
        ),
        "three-notes": Term(
            "Three notes",
            "A third note on a Passage gets you over its Crossing free. Setbacks count, and so do up to two"
            " far notes put there beforehand.",
        ),
        "wear": Term(
            "Wear",
            "A thing goes from sound to worn, and from worn to gone. Each is one step.",
            "A harsh Crossing takes both steps of a sound thing.",
        ),
    }


def _dangers(rules: RuleSet) -> dict[str, Term]:
    brought = those(" or ", ("a missed roll of the pool", rules.presses), ("a cave", rules.delves))
    prize = those(", or ", ("wins the leg", rules.presses), ("lets you search a lair", rules.delves))
    return {
        "encounter": Term(
            "Encounters",
            f"What {brought} brings: an enemy or a Hazard, which can cost about 1 to 6 Might, or a stranger"
            " who sells food.",
            "On a d6, 1–2 is a Hazard, 3–5 an enemy and 6 a stranger, who has up to"
            f" {MOST_FOR_SALE} Supplies at a coin each.",
        ),
        "hazard": Term(
            "Hazards",
            "A danger of the land. Unless you notice it in time, wear a thing a step or risk a Might Save.",
            "A failed Save costs d6 Might, whatever your armour.",
        ),
        "enemy": Term(
            "Enemies",
            "There is no fighting. If one surprises you or finds you, you lose d6 Might, less your armour.",
            f"If not surprised, hide or sneak. A sneak {prize}, but hurts 1 more if it fails. Leather takes"
            " off 1, chain 2 and plate 3, and a helmet with a shield 1 more.",
        ),
        "check": Term(
            "Checks",
            "To notice, hide or sneak, roll one die and hope for a low face: usually 1 or 2.",
            "A score of 13 or more adds a face, and 8 or less takes one away: Focus to notice, and Dexterity"
            " to sneak. Chain and plate take one from hiding and sneaking.",
        ),
        "save": Term(
            "A Save",
            "Roll a twenty-sided die. You pass at or under the score that it names: Focus or Might.",
            "1 always passes, and 20 always fails.",
        ),
        "disadvantage": Term("Disadvantage", "Roll the Save’s die twice, and both must pass."),
        "thirst": Term(
            "Dry nights",
            "A night with no Supply and no water costs 1 Might, and then half of the rest. The third in a row"
            " kills.",
            f"There is no water in dry land{', after a Delve' if rules.delves else ''} or in fog. Any other"
            " night starts the count again.",
        ),
    }


_ENDINGS = {
    "arrive": Term("Arriving", "Pass the last Crossing, and you are there. There is no camp that day."),
    "home": Term(
        "The walk home",
        "It takes a night for each Passage that you have crossed. Nothing is rolled, but hunger can kill.",
        "You may turn back at any dawn, and must after the last day’s camp.",
    ),
    "cost": Term(
        "The food’s worth",
        "Each Supply eaten counts 1 gold. It is a score, and is not taken from your coins.",
    ),
}


def _by_section(rules: RuleSet) -> dict[str, dict[str, Term]]:
    return {
        "Setting out": _the_way(rules),
        "A day": _a_day(rules),
        "Dangers": _dangers(rules),
        "Endings": _ENDINGS,
    }


def terms(rules: RuleSet) -> dict[str, Term]:
    return {key: term for section in _by_section(rules).values() for key, term in section.items()}


def sections(rules: RuleSet) -> list[Section]:
    return [Section(title, tuple(found.values())) for title, found in _by_section(rules).items()]
