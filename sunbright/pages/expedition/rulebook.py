"""The rules for a pencil, fitted to each set. Stars mark what is bold."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.expedition import ground, march, pool, underground
from sunbright.rules.expedition.encounters import MOST_FOR_SALE
from sunbright.rules.expedition.load import COINS_A_SLOT, CRAWL, SLOW
from sunbright.rules.odds import percent
from sunbright.rules.rule_sets import RuleSet


class Rule(Struct, frozen=True):
    """A paragraph. `sign` names one that hangs beside it, and `table` follows it."""

    text: str
    sign: str = ""
    table: Sequence[Sequence[str]] = ()


Sections = dict[str, list[Rule]]


def _those(*phrases: tuple[str, bool]) -> list[str]:
    return [phrase for phrase, applies in phrases if applies]


def _way(marches: bool, presses: bool) -> list[Rule]:
    rules = [
        Rule(
            "Reach END before the season runs out. You need some d6s, a d8 and a d20. A *Passage* runs from"
            " die to die. Each open mark on it is a *leg,* to shade when you gain it. Its shape gives the"
            " ground."
        )
    ]
    for terrain in ground.TERRAINS:
        costs = _those((f"*{terrain.points}* to March", marches), (f"*{terrain.target}+* to Press", presses))
        rules.append(Rule(f"*{terrain.name.title()}:* {', '.join(costs)}.", terrain.name))
    if marches:
        rules.append(Rule("A *cave:* a way under, not a leg.", "cave"))
    pools = range(pool.pool_size(True, False), 1, -1)
    targets = sorted({terrain.target for terrain in ground.TERRAINS})
    odds = [[f"{target}+", *(percent(pool.chance(dice, target)) for dice in pools)] for target in targets]
    if presses:
        rules.append(Rule("Your chances when you Press:", table=[["dice", *map(str, pools)], *odds]))
    return rules


def _packing(marches: bool, presses: bool) -> list[Rule]:
    less = " or ".join(_those(("point", marches), ("die", presses)))
    return [
        Rule(
            "Think of your *things* (a compass, a rope, a song) and list them under the map. Star one as your"
            " *wayfinder.* Things *wear* by steps: sound, worn, gone. Add what"
            f" Supplies{' and torches' if marches else ''} you like."
            " Fill the pack from the left, a slot apiece,"
            f" and one per {COINS_A_SLOT} coins or part after the first {COINS_A_SLOT}. Erase what"
            " is gone or dropped, and give every change a row in the *ledger.*"
        ),
        Rule(
            f"Your *move* is under the last container in use. At {SLOW}″ or less you are *slow:* one {less}"
            f" fewer that day.{f' At {CRAWL}″ you cannot Press.' if presses else ''}"
            " As you cross off hearts of Might,"
            " strike out containers from the left and repack."
        ),
        Rule(
            "Leather, chain and plate fill 3, 6 and 9 slots for *Protection* 1, 2 and 3; a helmet (1 slot)"
            " and shield (2) together add 1. Chain caps move at 9″, plate at 6″, and both take 1 from Hide"
            " and Sneak. The log already counts any gear it lists."
        ),
    ]


def _dice(marches: bool) -> list[Rule]:
    return [
        Rule(
            "A *check* is a d6, at or under its number in the log, kept within 1 to 5. A full pack loses any"
            f" Dexterity bonus to Sneak.{' A pole, mirror or like tool adds 1 to Search.' if marches else ''}"
        ),
        Rule(
            "A *Save* is a d20, at or under the score as it stands; 1 always passes and 20 fails. With"
            " *Disadvantage,* keep the worse of two."
        ),
    ]


def _dawn(marches: bool) -> list[Rule]:
    then = "choose one pace for the day, or rest" if marches else "Press, or rest"
    return [
        Rule("Mark the day, and roll a d6 for its sky (unless the log says no weather)."),
        Rule("*1–3 Mild.*", "mild"),
        Rule("*4–5 Rain.* All the way is harsh.", "rain"),
        Rule("*6 Icy fog.* You may stray.", "fog"),
        Rule(f"Read your move. If you lingered, roll that Crossing again. Once past it, {then}."),
    ]


def _march() -> list[Rule]:
    return [
        Rule(
            f"Spend *{march.POINTS} points* on whole legs, or *{march.POINTS + 1}* if yesterday you Marched"
            f" {march.GENTLE} points or fewer, or never left camp. You meet nothing."
        )
    ]


def _press() -> list[Rule]:
    return [
        Rule(
            f"Your pool is *{pool.pool_size(False, False)}d6,* or {pool.pool_size(True, False)}d6 mounted."
            " Roll it and add up: the ground’s number or over gains a leg. Or roll to *forage* a Supply on"
            f" *{pool.FORAGE_TARGET}+* (not in dry land, nor with a full pack). A miss is an Encounter."
            " Every roll costs a die: camp when you like, or at one die."
        ),
        Rule(
            f"With one die left you may make one *Forced March:* {pool.FORCED_DICE}d6 for a leg. Tomorrow’s"
            " Saves have Disadvantage."
        ),
    ]


def _delve(presses: bool) -> list[Rule]:
    legs = range(1, ground.MOST_LEGS + 1)
    hours = [
        [f"move {move}″", *(str(underground.hours_through(n, move)) for n in legs)] for move in (12, 9, 6, 3)
    ]
    return [
        Rule(
            f"Begin at dawn, at the start of a Passage with a cave{', leaving any mount' if presses else ''}."
            " You must"
            " have a *torch* to burn for each hour:",
            table=[["legs", *map(str, legs)], *hours],
        ),
        Rule(
            f"Each hour roll *{underground.TURNS_AN_HOUR}d6:* every *1* is an Encounter. At the end, check"
            f" *Search* to find {underground.COINS_A_PIP} coins times a d6. Come out past the Crossing, and"
            " camp. Sky and straying do not count below."
        ),
    ]


def _straying() -> list[Rule]:
    return [
        Rule(
            "In fog, or with no wayfinder, each leg you would gain needs a *Focus Save;* with both, at"
            " Disadvantage. On a failure, roll:",
            table=[["d8", *"12345678"], ["way", *pool.STRAYS]],
        ),
        Rule(
            "Unless the log says that the Passage bears that way, the leg is lost and its cost stays spent.",
            "stray",
        ),
    ]


def _crossing(marches: bool, presses: bool) -> list[Rule]:
    left = " or ".join(_those(("points", marches), ("dice", presses)))
    return [
        Rule(
            "After a Passage’s last leg, roll *2d6* against its ring. *Equal or over:* pass, and note"
            " something sensed from afar, by an eye on the map or on a later Passage."
        ),
        Rule(
            "*Under:* note the trouble beside the Passage. Then wear a thing a step and pass (in rain, or"
            " at a ring of 9 or more, it takes a sound thing whole), or *linger:* camp here."
        ),
        Rule(
            "If the trouble is the Passage’s *third note,* counting up to two from afar, say what they share:"
            f" you have *learned* it, and pass free. Once past, go on with any {left} left."
        ),
    ]


def _encounters(marches: bool, presses: bool) -> list[Rule]:
    prizes = _those(
        ("gains the leg you rolled for", presses), ("in a cave wins a Search of its lair", marches)
    )
    return [
        Rule("Roll a d6, and tell it in the journal."),
        Rule(
            "*1–2 Hazard.* Check *Notice* to avoid it. Otherwise wear a thing a step, or make a Might Save"
            " and lose d6 Might if it fails."
        ),
        Rule(
            "*3–5 Enemy.* Check *Surprise:* if it comes up, you are hurt. Otherwise check *Hide* or"
            f" *Sneak,* and be hurt if you fail. A Sneak {', or '.join(prizes)}, but hurts 1 more if it"
            " fails. *Hurt* is d6 Might, less Protection."
        ),
        Rule(f"*6 Stranger.* Buy up to {MOST_FOR_SALE} Supplies, at a coin each."),
    ]


def _camp(marches: bool, presses: bool) -> list[Rule]:
    dry = "dry land, fog or a Delve" if marches else "dry land or fog"
    mount = " A mount eats one after you, or leaves." if presses else ""
    return [
        Rule("Draw a tent, write up the day, and eat a *Supply.*" + mount, "tent"),
        Rule(
            f"With none, lose 1 Might. If there was no open water either ({dry}), it is a *dry day:* then"
            " lose half your Might, rounding the loss down. Any other night clears the count. Drop what no"
            " longer fits."
        ),
    ]


def _endings() -> list[Rule]:
    return [
        Rule("*Arrive* by passing the last Crossing. There is no camp that day."),
        Rule(
            "*Turn back* at any dawn; after the season’s last camp you must. Home is one camp for each"
            " Passage behind you, with no rolls."
        ),
        Rule("*Die* at Might 0, or on the third dry day running. Mark the place.", "grave"),
        Rule("Total the ledger in the reckoning. The cost is 1 gold for each Supply eaten."),
    ]


def sections(rules: RuleSet) -> Sections:
    marches, presses = rules.marches, rules.presses
    found = {
        "The way": _way(marches, presses),
        "The pack": _packing(marches, presses),
        "Checks and Saves": _dice(marches),
        "Dawn": _dawn(marches),
        "March": _march() if marches else [],
        "Press": _press() if presses else [],
        "Delve": _delve(presses) if rules.delves else [],
        "Straying": _straying(),
        "The Crossing": _crossing(marches, presses),
        "Encounters": _encounters(marches, presses),
        "Camp": _camp(marches, presses),
        "Endings": _endings(),
    }
    return {title: paragraphs for title, paragraphs in found.items() if paragraphs}
