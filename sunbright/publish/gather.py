"""Makes or opens the journeys that a zine asks for."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sunbright.game.auto import autoplay
from sunbright.game.campaign_shelf import open_campaign
from sunbright.game.keywords import keywords
from sunbright.game.place_names import with_place_names
from sunbright.game.start import new_journey
from sunbright.game.week import DAYS
from sunbright.pages.book.chronicle import Chronicle
from sunbright.publish.contents import Contents, from_journeys, from_seed
from sunbright.publish.description import MOST_SPREADS, USUAL_COUNT, Image, Map, Saved, Words, Zine
from sunbright.publish.output import Warn
from sunbright.rules.choice import POLICIES
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.expedition.traveller_fields import FIELDS
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.store.folder import is_there, save_called
from sunbright.store.shelf import locate, read_journey
from sunbright.store.stems import name_stem
from sunbright.tables.text_file import read_text, shown
from sunbright.tables.worlds import world_names

_FILE_KEYS = ("setting", "tables", "pack")


def _files_in(setup: Mapping[str, Any], key: str) -> list[str]:
    named = setup.get(key, [])
    if key == "setting" and named and named.casefold() in world_names():
        return []
    return [named] if isinstance(named, str) else list(named)


def _keywords(zine: Zine, part: Map | None, warn: Warn) -> tuple[dict[str, Any], str | None]:
    """For `new_journey`, and the policy that plays it, if any does."""
    laid_out = {} if zine.style.journal is None else {"journal": zine.style.journal}
    given = {**laid_out, **zine.setup, **(part.setup if part else {})}
    for key in _FILE_KEYS:
        with zine.blaming(part, key):
            if zine.path and (names := _files_in(given, key)):
                if key == "setting" and not Path(names[0]).suffix and not is_there(zine.folder / names[0]):
                    one_of(names[0], world_names(), "setting")
                found = [zine.file(name) for name in names]
                given[key] = found if key == "tables" else found[0]
    with zine.blaming(part, "policy"):
        policy = one_of(given.pop("policy", "thrifty"), POLICIES, "policy")
    played = given.pop("played", False)
    with zine.blaming(part, "uses", *_FILE_KEYS):
        return keywords(given, warn), policy if played else None


def _saved_at(zine: Zine, name: str) -> Path:
    """A file beside the zine's comes before a name on the shelf."""
    plain = Path(name).name == name and not (Path(name).suffix and is_there(zine.folder / name))
    if zine.sealed and plain:  # `locate` would also look in the working folder.
        if not (save := save_called(name) or save_called(name_stem(name))):
            raise SunbrightError(f"There is no journey called {shown(name)} on the shelf or beside the zine.")
        return save
    return zine.file(name) if zine.path and not plain else locate(name)


def _journey(zine: Zine, part: Map | Saved, warn: Warn) -> Journey:
    if isinstance(part, Saved):
        with zine.blaming(part, "journey"):
            given = part.journey
            journey = given if isinstance(given, Journey) else read_journey(_saved_at(zine, given))
        if zine.style.journal is None or not has_own_layouts(zine):
            return journey
        return replace(journey, setup=replace(journey.setup, journal=zine.style.journal))
    setup, policy = _keywords(zine, part, warn)
    with zine.blaming(part, *(field.name for field in FIELDS), "items", "map", "seed"):
        places = setup.pop("places", {})
        journey = with_place_names(new_journey(**setup), places)
        return autoplay(journey, policy) if policy else journey


def has_own_layouts(zine: Zine) -> bool:
    """Whether some map says for itself where its writing goes."""
    return any(isinstance(part, Map) and "journal" in part.setup for part in zine.pages)


def _campaign(zine: Zine, warn: Warn) -> Contents:
    campaign, journeys = open_campaign(zine.campaign), {}
    for number, path in enumerate(campaign.paths, 1):
        try:
            journeys[number] = read_journey(path)
        except SunbrightError as error:
            warn(f"{error.cause} The book has only its road, in the atlas.")
    states = {number: state_of(journey) for number, journey in journeys.items()}
    book = Chronicle(campaign.name, campaign.world, campaign.setting, states, campaign.remembered)
    return replace(from_journeys(list(journeys.values())), seed=zine.seed or campaign.seed, book=book)


def gather(zine: Zine, warn: Warn) -> Contents:
    """Its sources are the journeys of the pages in order, and then those that are dealt."""
    said: set[str] = set()

    def once(line: str) -> None:
        if line not in said:
            said.add(line)
            warn(line)

    parts = [part for part in zine.pages if isinstance(part, Map | Saved)]
    if zine.campaign:
        with zine.blaming(None, "campaign"):
            if parts or zine.week or zine.count:
                raise SunbrightError("A campaign’s book holds its own journeys, and no others.")
            return _campaign(zine, warn)
    usual = (
        0
        if parts or (zine.pages and not zine.week)
        else 1
        if zine.layout == "mini" and not zine.week
        else USUAL_COUNT
    )
    count = usual if zine.count is None else zine.count
    with zine.blaming(None, "week", "count"):
        if len(parts) + count > MOST_SPREADS:
            raise SunbrightError(f"A zine holds at most {MOST_SPREADS} journeys, not {len(parts) + count}.")
        if zine.week and (any(isinstance(part, Map) for part in parts) or count != (0 if parts else DAYS)):
            raise SunbrightError(
                "A week is seven maps dealt from one seed, or saved journeys that are linked."
            )
    journeys = [_journey(zine, part, once) for part in parts]
    seed = zine.seed or zine.title or "zine"
    if count or not journeys:
        setup, policy = _keywords(zine, None, once)
        with zine.blaming(None, "count", "min_passages"):
            dealt = from_seed(setup | {"seed": seed}, count, policy, zine.min_passages, zine.week)
        sources, samples = [*journeys, *dealt.sources], [*journeys, *dealt.samples]
        contents = replace(dealt, sources=sources, samples=samples, dealt=bool(zine.again))
    else:
        with zine.blaming(None, "week"):
            contents = from_journeys(journeys, zine.week)
        contents = replace(contents, seed=zine.seed or contents.seed)
    if count or any(isinstance(part, Map) for part in parts):
        for caution in contents.cautions():
            once(caution)
    return contents


def named_files(zine: Zine) -> list[Path]:
    """All that the zine's file names, whether or not they are there."""
    from sunbright.pages.prose.markup import parsed, pictures_in, source_of

    names = [zine.cover]
    for setup in (zine.setup, *(part.setup for part in zine.pages if isinstance(part, Map))):
        names += [name for key in _FILE_KEYS for name in _files_in(setup, key)]
    for part in zine.pages:
        if isinstance(part, Image):
            names.append(part.image)
        elif isinstance(part, Words):
            with suppress(SunbrightError):  # It is refused when its page is made.
                tree, _ = parsed(read_text(zine.file(part.text)) if part.text else part.words)
                names += [str(Path(part.text).parent / source_of(one)) for one in pictures_in(tree)]
            names.append(part.text)
        elif isinstance(part, Saved) and isinstance(part.journey, str):
            names.append(part.journey)
    return [zine.folder / name for name in names if name]
