"""One day as an example. It is played by the engine with set dice, so it cannot drift from the rules."""

from collections.abc import Iterator
from itertools import takewhile

from sunbright.pages.expedition.topics import Topics
from sunbright.rules import engine, facts
from sunbright.rules.chance import parse_throw
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import facts as road
from sunbright.rules.expedition.traveller import Traveller
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.journey import AnyFact, Journey, Setup
from sunbright.rules.pack import Item
from sunbright.rules.route import Die, Route
from sunbright.rules.rule_sets import RuleSet
from sunbright.rules.state import state_of

_THINGS = (Item("compass"), Item("rope"), Item("coat"))
_ROUTE = Route("example", (Die(2, 20, 50), Die(3, 90, 50), Die(4, 160, 50)), ("hills",) * 2, ("", ""), "")
# Each is a choice, and the dice that it takes.
_PRESS = (("press", "13"), ("press", "6", "4", "5"), ("hide", "4", "2"), ("press", "8"))
_CROSSING = (("roll", "4"), ("setback",), ("spend",))
WORDS = {
    "start": "Wren has Might {might} and {supplies} Supplies, and is {legs} legs from a Crossing.",
    "mild": "The day is mild.",
    "march": "She Marches, with {allowance} points.",
    "press": "She Presses.",
    "marched": "A leg costs {points}, which leaves {left}.",
    "gained": "Her {dice} dice make {total}, needing {target}: a leg.",
    "missed": "Her {dice} dice make {total}: an Encounter.",
    "enemy": "It is an enemy.",
    "surprise": "Its Surprise fails on a {face}, and",
    "hide": "so does her Hide, on a {face}.",
    "might": "She rolls a {lost}, and has Might {left}.",
    "crossing": "She rolls {total} against a ring of {difficulty}, and notes the trouble.",
    "worn": "Her {thing} sees her through, and is now {wear}.",
    "supplies": "She writes, and eats: {left} Supplies are left.",
}
DAWN, TRAVEL, CROSS, CAMP = range(1, 5)


def _do(journey: Journey, choice: str, *throws: str) -> Journey:
    answer = Answer(
        throws=tuple(map(parse_throw, throws)), own_dice=True, pick=1 if choice == "spend" else None
    )
    return engine.apply(journey, choice, answer)


def _on_to(journey: Journey, wanted: str) -> Journey:
    """Past the steps that only ask for names or words."""
    while all(choice.id != wanted for choice in engine.choices(journey)):
        journey = _do(journey, next(choice.id for choice in engine.choices(journey) if choice.suggested))
    return journey


def played(rules: RuleSet, topics: Topics) -> Journey:
    """Up to the first night. Its land is the same everywhere, and it shows only what `topics` holds."""
    weather = "weather" in topics
    who = Traveller(torches=0, weather=weather)
    journey = Journey(Setup(_ROUTE, _THINGS, rules=rules.id, options=rules.built_in, expedition=who))
    sky = ("2",) * weather
    for choice, *throws in (("set-out", *sky), *(_PRESS if rules.presses else [("march",)]), *_CROSSING):
        journey = _do(_on_to(journey, choice), choice, *throws)
    return _do(_on_to(journey, "camp"), "camp", *sky)


def _told(trek: Trek, fact: AnyFact) -> Iterator[tuple[int, str]]:
    match fact:
        case road.Dawned(weather) if trek.start.weather:
            yield DAWN, WORDS[weather]
        case road.Paced(pace, allowance):
            yield TRAVEL, WORDS[pace].format(allowance=allowance)
        case road.Marched(points):
            yield TRAVEL, WORDS["marched"].format(points=points, left=trek.today.left)
        case road.Pressed(_, dice, target, _, total, passed):
            yield (
                TRAVEL,
                WORDS["gained" if passed else "missed"].format(dice=dice, total=total, target=target),
            )
        case road.Met(kind):
            yield TRAVEL, WORDS[kind]
        case road.Checked(check, _, face, False):
            yield TRAVEL, WORDS[check].format(face=face)
        case road.Changed(resource, by):
            left = getattr(trek.now, resource)
            yield CAMP if resource == "supplies" else TRAVEL, WORDS[resource].format(lost=-by, left=left)
        case facts.Rolled(passage, _, total, False):
            yield CROSS, WORDS["crossing"].format(total=total, difficulty=_ROUTE.difficulties[passage])
        case facts.Worn(_, item, to):
            yield CROSS, WORDS["worn"].format(thing=_THINGS[item].name, wear=to)


def worked_day(rules: RuleSet, topics: Topics) -> dict[int, str]:
    """What happened, by the number of the step."""
    journey = played(rules, topics)
    trek, steps = Trek(state_of(Journey(journey.setup))), dict[int, list[str]]()
    steps[DAWN] = [WORDS["start"].format(might=trek.now.might, supplies=trek.now.supplies, legs=trek.legs[0])]
    for fact in takewhile(lambda fact: not isinstance(fact, road.Camped), state_of(journey).facts):
        trek.record(fact)
        for step, sentence in _told(trek, fact):
            steps.setdefault(step, []).append(sentence)
    return {step: " ".join(sentences) for step, sentences in steps.items()}
