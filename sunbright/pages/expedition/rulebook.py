"""The rules for a pencil, in whole sentences, each with the topics that it needs. Stars mark what is bold."""

from msgspec import Struct

from sunbright.pages.expedition.topics import Phrase
from sunbright.rules.expedition import march, pool, underground
from sunbright.rules.expedition.encounters import MOST_FOR_SALE

FIGURES = {
    "gentle": march.GENTLE,
    "forage": pool.FORAGE_TARGET,
    "forced": pool.FORCED_DICE,
    "turns": underground.TURNS_AN_HOUR,
    "hoard": underground.COINS_A_PIP,
    "for_sale": MOST_FOR_SALE,
    "strays": ", ".join(f"{face}\N{NO-BREAK SPACE}{way}" for face, way in enumerate(pool.STRAYS, 1)),
}


class Rule(Struct, frozen=True):
    """A paragraph. `sign` names one that hangs beside it, or is "ground" for the table of ground."""

    phrases: tuple[Phrase, ...]
    needs: str = ""
    sign: str = ""


def _rule(*phrases: Phrase, needs: str = "", sign: str = "") -> Rule:
    return Rule(phrases, needs, sign)


OPENING = _rule(
    "Start on Passage I, and cross the last before your days run out. A *Passage* is the road from one die"
    " to the next, and each open mark on it is a *leg.* Take a pencil, some d6s, a d8 and a d20, and pack as"
    " the log says."
)
STEPS = {
    "Dawn": (
        _rule("Roll a d6, and circle today’s sky in the log.", needs="weather"),
        _rule("*1–3 Mild.*", needs="weather", sign="mild"),
        _rule("*4–5 Rain.* All ground is harsh today, Crossings too.", needs="weather", sign="rain"),
        _rule("*6 Icy fog.* You may stray, and there is no water.", needs="weather", sign="fog"),
        _rule(
            "Drop what you like, count your slots, and read today’s column in the log’s pack table. If you"
            " lingered, do step 3 before you travel."
        ),
    ),
    "Travel": (
        _rule("Circle one pace for the day, or rest. Shade each leg gained on the map."),
        _rule(sign="ground"),
        _rule(
            "*March:* slow and safe. Buy whole legs with the day’s points, ticking them off. Spend {gentle}"
            " or fewer, or never leave camp, and tomorrow has 1 more.",
            needs="march",
        ),
        _rule(
            "*Press:* fast and risky. Roll the day’s dice and add them up. What the ground needs, or more,"
            " gains a leg; less is an *Encounter.* Either way, set one die aside, then roll again or stop.",
            (
                "forage",
                "With a slot free, a roll may *forage* instead: {forage}+ finds a Supply, and no leg.",
            ),
            ("forage dry-land", "Not in dry land."),
            "Down to one die, stop, or try one *Forced March:* {forced}d6 for a leg, and tomorrow’s Saves"
            " have Disadvantage.",
            needs="press",
        ),
        _rule(
            "*Delve,* from the start of a Passage with a cave, takes the torches in the pack table. Burn"
            " each, rolling {turns}d6: every 1 is an *Encounter.* Then check *Search* to find d6 × {hoard}"
            " coins. Gain all its legs and its Crossing, and camp.",
            ("mount", "A mount is lost."),
            needs="cave",
            sign="cave",
        ),
    ),
    "Cross": (
        _rule("After a Passage’s last leg comes its *Crossing:* *2d6* against its ringed number."),
        _rule(
            "*Equal or over:* you pass. On the map, note something that you sense far off.",
            ("passages", "You may put it on a later Passage."),
        ),
        _rule(
            "*Under:* note the trouble by the Passage’s question. Then *wear* a thing in the ledger (sound to"
            " worn, or worn to gone) and pass, or *linger:* camp here.",
            ("harsh", "On harsh ground only a sound thing will do, and it is gone at once."),
            "If the trouble is the Passage’s *third note,* pass free.",
            ("passages", "Up to two far notes count."),
        ),
        _rule(("passages", "Once past, travel on with whatever the day has left.")),
    ),
    "Camp": (
        _rule(
            "Write up the day, and cross off a *Supply.* With none, lose 1 Might.",
            ("mount", "A mount eats one after you, or leaves."),
            "Drop whatever takes you past the pack table’s last column.",
        ),
        _rule(
            "No Supply and no water is a *dry night:* shade a drop, and lose half the Might that is left,"
            " rounding the loss down. Any other night clears the drops.",
            ("dry-land", "Dry land has no water."),
            ("cave", "A Delve finds no water."),
            needs="thirst",
        ),
    ),
}
SECTIONS = {
    "Encounters": (
        _rule(
            "Roll a d6, and tell it in the log. A *check* is a d6 that must show one of the faces that the"
            " log gives for it.",
            needs="encounters",
        ),
        _rule(
            "*1–2 Hazard.* Check *Notice* to avoid it. If you fail, wear a thing one step, or make a Might"
            " Save and lose d6 Might if that fails.",
            needs="encounters",
        ),
        _rule(
            "*3–5 Enemy.* Check its *Surprise:* if that comes up, lose d6 Might. If not, check *Hide* and"
            " lose d6 if you fail, or *Sneak* and lose d6 + 1.",
            ("press", "A good Sneak gains the leg that you rolled for."),
            ("forage", "A forager can only Hide."),
            ("cave", "In a cave, a good Sneak wins one more Search."),
            ("protection", "Take *Protection* off what an enemy costs you."),
            needs="encounters",
        ),
        _rule(
            "*6 Stranger.* Buy up to {for_sale} Supplies, at a coin each, if they fit.", needs="encounters"
        ),
    ),
    "Straying and Saves": (
        _rule(
            ("weather", "In fog, or with no wayfinder, each leg that you would gain needs a *Focus Save.*"),
            ("weather", "With both, it has Disadvantage."),
            ("!weather", "With no wayfinder, each leg that you would gain needs a *Focus Save.*"),
            "If you fail, roll a d8: {strays}. Unless the log says that the Passage bears that way, the leg"
            " is lost, and what you paid for it.",
            ("cave", "No one strays in a cave."),
        ),
        _rule(
            "A *Save* is a d20, at or under the score as it now stands. 1 always passes, and 20 fails.",
            ("disadvantage", "With *Disadvantage,* roll twice and keep the higher."),
        ),
    ),
    "The end": (
        _rule(
            "*Arrive* by passing the last Crossing, with no camp. *Turn back* at any dawn; after the last"
            " day’s camp you must.",
            ("passages", "Home is one camp for each Passage that you have passed, with no rolls."),
            ("thirst", "*Die* at Might 0, or on the third drop."),
            ("!thirst", "*Die* at Might 0."),
        ),
    ),
}
