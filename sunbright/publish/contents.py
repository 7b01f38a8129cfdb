"""What goes into a zine: which seeds, or which saved journeys."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count as counting
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from sunbright.game.auto import autoplay
from sunbright.game.dealer import Dealer, redealt
from sunbright.game.joined import joined
from sunbright.game.start import new_journey, title_of
from sunbright.game.week import check_linked, week_of
from sunbright.pages.book.chronicle import Chronicle
from sunbright.plot.chart import rolled_passages
from sunbright.publish.rota import Preview
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.procedure import procedure_of
from sunbright.rules.route import MOST_PASSAGES
from sunbright.rules.setting import Setting
from sunbright.rules.state import state_of
from sunbright.rules.text import counted, one_line


class Recipe(Struct, frozen=True):
    """A journey not yet made, so that a worker can do the plotting and playing too."""

    setup: dict[str, Any]
    policy: str | None
    deals: tuple[int, ...] = ()
    made: Journey | None = None  # What `setup` gives, once the dealer has seen it.


Source = Journey | Recipe


class Contents(Struct, frozen=True):
    """`seed` draws the cover. `samples` stand for the journeys: their rules, and whether they are played."""

    seed: str
    sources: Sequence[Source]
    samples: Sequence[Journey]
    week: Sequence[Journey] = ()
    dealt: bool = True  # The seed gave these journeys, rather than the shelf.
    world: KnownWorld | None = None  # The land that they share, if they do.
    book: Chronicle | None = None  # The campaign that they are.

    @property
    def setting(self) -> Setting:
        """The pages that are no journey's own take after the first journey."""
        return self.samples[0].setup.setting

    def cautions(self) -> list[str]:
        """What would make these expeditions near hopeless, each said once."""
        states = [state_of(Journey(journey.setup)) for journey in self.samples]
        found = (procedure_of(state.setup.rule_set).cautions(state) for state in states)
        return list(dict.fromkeys(line for lines in found for line in lines))


def journey_from(source: Source) -> Journey:
    if isinstance(source, Journey):
        return source
    journey = redealt(source.made or new_journey(**source.setup), source.deals)
    return autoplay(journey, source.policy) if source.policy else journey


def _plotted(source: Source) -> Journey | None:
    return new_journey(**source.setup) if isinstance(source, Recipe) else None


def dealing() -> Preview[Source]:
    """For one run. Each map's words depend on those before it, and a town's name on the map's country."""
    dealer = Dealer()

    def dealt(source: Source, made: Journey | None) -> Source:
        if made is None or isinstance(source, Journey):
            return source
        return replace(source, made=made, deals=dealer.deals(made.setup))

    return Preview(_plotted, dealt)


def usable_seeds(seed: str, least_passages: int, titles_from: Setting | None) -> Iterator[str]:
    """SEED-1, SEED-2 and so on, skipping routes that are too short and titles that are taken."""
    titles: set[str] = set()
    repeats = 0
    for k in counting(1):
        candidate = f"{seed}-{k}"
        if least_passages > 1 and rolled_passages(candidate) < least_passages:
            continue
        title = title_of(candidate, titles_from).casefold() if titles_from else candidate
        if title not in titles:
            titles.add(title)
            repeats = 0
            yield candidate
        # Long enough that one unused row among equals is missed once in millions of zines.
        elif (repeats := repeats + 1) > 1000 + 15 * len(titles):
            raise SunbrightError(
                f"Your tables give only {counted(len(titles), 'different title')}, and a zine repeats none."
                " Add titles, ask for fewer spreads, or use --unnamed."
            )


def from_seed(
    setup: Mapping[str, Any],
    count: int,
    policy: str | None = None,
    least_passages: int = 1,
    week: bool = False,
) -> Contents:
    """`setup` is `new_journey`'s keywords, with the zine's seed. Without a `policy` the maps are blank."""
    shared = {key: value for key, value in setup.items() if key != "seed"}
    names = shared.get("names", ())
    pinned = "faces" in shared or "passages" in shared
    # One journey is made here first, so that a bad set-up is refused before any long work.
    trial = Recipe(dict(setup) if pinned else {**setup, "passages": MOST_PASSAGES}, policy)
    journey = journey_from(trial)
    sample = journey.setup
    if sample.route.passages < least_passages:
        flag = "--faces" if "faces" in shared else "--passages"
        raise SunbrightError(
            f"{flag} gives every route {counted(sample.route.passages, 'Passage')}, fewer than"
            f" --min-passages {least_passages}. Leave one of them out."
        )
    shared["setting"] = sample.setting
    seed = one_line(str(setup["seed"]))
    least = 1 if pinned else max(least_passages, len(names))
    seeds = usable_seeds(seed, least, None if sample.unnamed else sample.setting)
    if week:
        days = week_of(seeds, shared, policy, Dealer().fresh)
        days, world = (days, None) if policy else joined(days, seed)
        return Contents(seed, days, days, days, world=world)
    recipes = [Recipe(shared | {"seed": one}, policy) for one in islice(seeds, count)]
    return Contents(seed, recipes, [journey])


def from_journeys(journeys: Sequence[Journey], week: bool = False) -> Contents:
    if not journeys:
        raise SunbrightError("There are no journeys to bind. Choose at least one.")
    if week:
        check_linked(journeys)
    seed = " ".join(journey.setup.route.seed for journey in journeys)
    return Contents(seed, journeys, journeys, journeys if week else (), dealt=False)
