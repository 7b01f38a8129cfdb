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
from sunbright.rules.words import ENGLISH, Words

_THINGS = (Item("compass"), Item("rope"), Item("coat"))
_ROUTE = Route("example", (Die(2, 20, 50), Die(3, 90, 50), Die(4, 160, 50)), ("hills",) * 2, ("", ""), "")
# Each is a choice, and the dice that it takes.
_PRESS = (("press", "13"), ("press", "6", "4", "5"), ("hide", "4", "2"), ("press", "8"))
_CROSSING = (("roll", "4"), ("setback",), ("spend",))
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
    sky = ("2",) if weather else ()
    for choice, *throws in (("set-out", *sky), *(_PRESS if rules.presses else [("march",)]), *_CROSSING):
        journey = _do(_on_to(journey, choice), choice, *throws)
    return _do(_on_to(journey, "camp"), "camp", *sky)


def _told(trek: Trek, fact: AnyFact, faces: dict[str, int], say: Words) -> Iterator[tuple[int, str]]:
    match fact:
        case road.Dawned(weather) if trek.start.weather:
            yield DAWN, say(f"example-{weather}")
        case road.Paced(pace, allowance):
            yield TRAVEL, say(f"example-{pace}", allowance=allowance)
        case road.Marched(points):
            yield TRAVEL, say("example-marched", points=points, left=trek.today.left)
        case road.Pressed(_, dice, target, _, total, passed):
            yield (
                TRAVEL,
                say("example-gained" if passed else "example-missed", dice=dice, total=total, target=target),
            )
        case road.Met(kind):
            yield TRAVEL, say(f"example-{kind}")
        case road.Checked("hide", _, _, False):
            yield TRAVEL, say("example-checks", **faces)
        case road.Changed(resource, by):
            left = getattr(trek.now, resource)
            yield CAMP if resource == "supplies" else TRAVEL, say(f"example-{resource}", lost=-by, left=left)
        case facts.Rolled(passage, _, total, False):
            yield CROSS, say("example-crossing", total=total, difficulty=_ROUTE.difficulties[passage])
        case facts.Worn(_, _, to):
            yield CROSS, say("example-worn", thing=say("example-thing"), wear=say(to))


def worked_day(rules: RuleSet, topics: Topics, say: Words = ENGLISH) -> dict[int, str]:
    """What happened, by the number of the step."""
    journey = played(rules, topics)
    trek, steps = Trek(state_of(Journey(journey.setup))), dict[int, list[str]]()
    steps[DAWN] = [say("example-start", might=trek.now.might, supplies=trek.now.supplies, legs=trek.legs[0])]
    day = list(takewhile(lambda fact: not isinstance(fact, road.Camped), state_of(journey).facts))
    faces: dict[str, int] = {fact.check: fact.face for fact in day if isinstance(fact, road.Checked)}
    for fact in day:
        trek.record(fact)
        for step, sentence in _told(trek, fact, faces, say):
            steps.setdefault(step, []).append(sentence)
    return {step: " ".join(sentences) for step, sentences in steps.items()}
