"""Each set of rules: what sets it apart, and how a player is told of it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace


class Chain(Struct, frozen=True):
    """Words for journeys that follow one another. An expedition has days of its own, so it is a stage."""

    whole: str
    part: str
    steps: tuple[str, ...]

    @property
    def key(self) -> str:
        """What the keys of its words begin with."""
        return self.whole.lower().removeprefix("the ").replace(" ", "-")

    @property
    def ledger(self) -> str:
        return f"{self.whole}’s ledger"


class Manual(Struct, frozen=True):
    """Words that several rule sets may share. `in_brief` is for a zine that mixes them with others."""

    noun: str
    outline: str
    dice: str
    dice_on_cover: str
    steps: tuple[str, ...]
    chain: Chain
    in_brief: tuple[str, str] | None = None


class RuleSet(Struct, frozen=True):
    id: str
    name: str
    blurb: str
    full_name: str
    reminder: tuple[str, str]  # For the map's foot, in full and for a crowded page. Stars mark what is bold.
    manual: Manual
    # These two are named, not imported, so that a plain spread starts without the expedition's code.
    procedure: str  # Its `procedure.Procedure`.
    pages: str = ""  # Its `pages.own_pages.OwnPages`, if it prints more than the map.
    journal_steps: tuple[str, ...] = ()  # A line each, for the journal. Without them it prints the reminder.
    journal_tips: tuple[str, ...] = ()  # Under the title of a map that has a journal, if there is room.
    packs_first: bool = True  # Or else it packs once the route is known.
    takes_options: bool = True
    built_in: tuple[str, ...] = ()  # Optional rules that are always in play.
    own_accounts: bool = False  # It spends more than things, so a journal gives its sentences and its tally.
    has_traveller: bool = False
    fixed: dict[str, tuple[object, str]] = {}  # The traveller's fields that it settles: the value, and why.
    marches: bool = False
    presses: bool = False

    @property
    def delves(self) -> bool:
        """Caves come with the March, from Crown & Valor."""
        return self.marches


WEEK = Chain(
    "The week",
    "day",
    (
        "Pack once. List your things in the first map’s ledger, and in the week’s ledger, which follows the"
        " last map.",
        "Play a map a day, in order. Each begins on the face that the day before ended on.",
        "At dusk, turn to the week’s ledger and write how each of your things stands.",
        "Each night, mend one thing by one step: worn becomes sound, or gone becomes worn. Start the next map"
        " with the pack as it now is.",
        "After the last day, see what the whole week cost.",
    ),
)
_LONG_ROAD = Chain(
    "The long road",
    "stage",
    (
        "Pack once. List your things in the long road’s ledger, which follows the last map.",
        "Play the maps in order. Each is a stage, with a season of its own, and begins on the face that the"
        " last one ended on.",
        "After each stage, write how your things stand. Then rest: Might, Supplies, torches and coins are"
        " what they were at first.",
        "Mend one thing by one step: worn becomes sound, or gone becomes worn. Lost armour and a lost mount"
        " stay lost.",
        "After the last stage, see what it all cost.",
    ),
)

PLAIN = RuleSet(
    id="sunbright",
    name="Sunbright",
    blurb="A roll and a few words for each Passage. You always arrive.",
    full_name="Sunbright",
    reminder=(
        "Roll 2d6 against the ringed {word}. *Under:* answer the Passage’s question, then roll again, or"
        " say how a thing you carry got you through and mark its wear. *Equal or over:* write what you sense"
        " of a place afar, and go on.",
        "2d6 against the ring. *Equal or over:* note something far off."
        " *Under:* note the trouble; wear a thing or reroll.",
    ),
    manual=Manual(
        noun="journey",
        outline="Pack, choose your route, travel",
        dice="two dice",
        dice_on_cover="two dice",
        steps=(
            "Read your errand. In the ledger, list three things that you carry, each sound or worn.",
            "Begin at the town marked “from”. The road from one die to the next is a Passage. Roll both dice"
            " against the number in its ring, and tally the roll.",
            "Under, there is trouble: answer the Passage’s first question. Then roll again, or get through"
            " by using a thing: sound becomes worn, and worn becomes gone.",
            "Equal or over, you are through. Write what you see, hear or smell of a far place. Most"
            " Passages name one, or ask about it.",
            "At the last town, finish the ledger. What has changed is what the journey cost.",
        ),
        chain=WEEK,
    ),
    procedure="sunbright.rules.crossing:PROCEDURE",
    journal_steps=(
        "List three things in the ledger. One use wears a thing; a second loses it.",
        "Take the Passages in order. Roll 2d6 against the ring, and tally the roll.",
        "*Under:* write the trouble. Roll again, or get through by using a thing.",
        "*Equal or over:* write what you sense afar, and go on.",
    ),
    journal_tips=(
        "*Used a thing?* Say where under Cost, and what it is now under At end.",
        "*Held up for long?* Write of the first trouble or two, and tally the rest.",
    ),
)


def _daily(paces: str) -> tuple[str, str]:
    reminder = (
        f"Each day, {paces} and shade a mark on the road for each leg. After a Passage’s last leg, roll"
        " 2d6 against its ring. *Equal or over:* note something far off. *Under:* note the trouble; wear a"
        " thing or linger."
    )
    return reminder, reminder


def _daily_steps(paces: str) -> tuple[str, ...]:
    return (
        f"Pack on the log. Each day, {paces}",
        "Shade a mark on the road for each leg. After a Passage’s last, roll 2d6.",
        "*Under:* write the trouble. Wear a thing, or linger and roll again.",
        "*Equal or over:* write what you sense afar, and go on.",
    )


_EXPEDITION = RuleSet(
    id="expedition",
    name="Expedition",
    blurb="Days, weather and Supplies. Choose your pace each dawn.",
    full_name="Sunbright expedition",
    reminder=_daily("choose a *pace,*"),
    journal_steps=_daily_steps("choose a *pace.*"),
    manual=Manual(
        noun="expedition",
        outline="Choose your route, pack, travel",
        dice="some d6s, a d8, a d20",
        dice_on_cover="dice",
        steps=(
            "Read your errand and the route, then pack. The log that follows each map keeps your days and"
            " your Supplies.",
            "Each dawn, choose a pace, and cover what legs of the road you can. Each night, eat or go"
            " hungry.",
            "After a Passage’s last leg, roll two dice against its ring. Equal or over, you are through:"
            " write what you sense of a far place.",
            "Under, answer the Passage’s first question. Then pay with the things you carry, or lose the"
            " day.",
            "Reach the last town before the season ends, and count what the journey cost.",
        ),
        chain=_LONG_ROAD,
        in_brief=("An expedition", "adds days, supplies and danger. Its log follows its map."),
    ),
    procedure="sunbright.rules.expedition.play:PROCEDURE",
    pages="sunbright.pages.expedition.log:PAGES",
    packs_first=False,
    takes_options=False,
    built_in=("three-notes",),
    own_accounts=True,
    has_traveller=True,
    marches=True,
    presses=True,
)
_ROVE = replace(
    _EXPEDITION,
    id="rove",
    name="Rove",
    blurb="Press on with a dwindling pool of dice.",
    full_name="Sunbright with Rove",
    reminder=_daily("*Press* with your pool of dice,"),
    journal_steps=_daily_steps("*Press* with your pool of dice."),
    marches=False,
    fixed={
        "torches": (0, "torches light a Delve, and Rove has none"),
        "tool": ("none", "a tool helps to search a cave, and Rove has none"),
    },
)
_CROWN_VALOR = replace(
    _EXPEDITION,
    id="crown-valor",
    name="Crown & Valor",
    blurb="March by movement points, and delve in caves.",
    full_name="Sunbright with Crown & Valor",
    reminder=_daily("spend your points to *March,*"),
    journal_steps=_daily_steps("spend your points to *March.*"),
    presses=False,
    fixed={
        "mount": (False, "a mount adds a die to a Press, and Crown & Valor only Marches and Delves"),
        "season": ("long", "a March alone needs the long season"),
    },
)
RULE_SETS = {one.id: one for one in (PLAIN, _ROVE, _CROWN_VALOR, _EXPEDITION)}


def shared_by(rule_sets: Iterable[RuleSet]) -> RuleSet:
    """One whose manual serves them all, or else the plain game."""
    first, *others = rule_sets
    return first if all(other.manual == first.manual for other in others) else PLAIN
