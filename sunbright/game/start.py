"""Sets a journey up."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from sunbright.game.from_code import agreed
from sunbright.game.story import with_story
from sunbright.pages.survey import find_country
from sunbright.plot.chart import dropped_dice, lands_of, rolled_passages
from sunbright.plot.coding import moved_dice
from sunbright.plot.map_code import SLIP, MapCode, refused
from sunbright.rules.chance import stream
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.rules.expedition.traveller import outfit
from sunbright.rules.journey import OPTIONS, RULES, Journey, Setup
from sunbright.rules.pack import MOST_THINGS, Item
from sunbright.rules.pack_words import parse_item
from sunbright.rules.route import MOST_PASSAGES, Die, Route
from sunbright.rules.rule_sets import PLAIN, RULE_SETS
from sunbright.rules.setting import Setting
from sunbright.rules.text import counted, one_line
from sunbright.tables.builtin import format_1_titles
from sunbright.tables.setting_file import load_setting
from sunbright.tables.wording import draw, draw_several, own_table, table_for
from sunbright.tables.worlds import world_of


def fresh_seed() -> str:
    return str(1000 + secrets.randbelow(999_000))


def title_of(seed: str, setting: Setting) -> str:
    """As format 1 has it. A zine still skips seeds by this, so that its seed keeps its maps."""
    titles = own_table(setting, "title") or format_1_titles(setting.base)
    return " ".join(draw(setting, titles, stream(seed, "title")).split())


def named_route(seed: str, dice: tuple[Die, ...], setting: Setting, unnamed: bool) -> Route:
    """With its lands and its Passages' names, but no country yet."""
    lands = lands_of(seed, dice, world_of(setting))
    if unnamed:
        return Route(seed, dice, lands, ("",) * len(lands), "")
    names = draw_several(setting, [f"name.{land}" for land in lands], stream(seed, "names"))
    return Route(seed, dice, lands, names, "")


def with_country(
    route: Route, setting: Setting, unnamed: bool, journal: bool, deals: tuple[int, ...] = ()
) -> Route:
    country = find_country(route, world_of(setting))
    return with_story(replace(route, country=country), setting, unnamed, journal, deals)


def plot_route(
    seed: str, passages: int | None, faces: Sequence[int] | None, setting: Setting, unnamed: bool
) -> Route:
    count = len(faces) - 1 if faces else passages or rolled_passages(seed)
    route = named_route(seed, dropped_dice(seed, count, faces), setting, unnamed)
    return replace(route, pinned="faces" if faces else "passages" if passages else "")


def _moved_route(typed: str, code: MapCode, setting: Setting, unnamed: bool) -> Route:
    dice = moved_dice(code)
    if dice is None:
        raise refused(typed, SLIP)
    return replace(named_route(code.seed, dice, setting, unnamed), pinned="faces", moved=True)


def _check_dice(passages: int | None, faces: Sequence[int] | None) -> None:
    if passages is not None and (type(passages) is not int or not 1 <= passages <= MOST_PASSAGES):
        raise SunbrightError(
            f"A journey cannot have {passages!r} Passages.", "Give --passages from 1 to 6.", field="passages"
        )
    if faces is None:
        return
    if wrong := [face for face in faces if type(face) is not int or not 1 <= face <= 6]:
        raise SunbrightError(
            f"A d6 has no {' or '.join(map(repr, wrong))}.", "Give --faces from 1 to 6.", field="faces"
        )
    if not 2 <= len(faces) <= MOST_PASSAGES + 1:
        raise SunbrightError(
            f"A route joins 2 to 7 dice, not {len(faces)}.", "Give --faces like 1,3,4.", field="faces"
        )
    if passages is not None and passages != len(faces) - 1:
        raise SunbrightError(
            f"{len(faces)} dice make {counted(len(faces) - 1, 'Passage')}, not {passages}.",
            message=f"--faces has {len(faces)} dice, which make {counted(len(faces) - 1, 'Passage')}, but"
            f" --passages is {passages}. Give {passages + 1} faces, or leave --passages out.",
            field="faces",
        )


def ready_pack(seed: str, setting: Setting, rules: str) -> tuple[Item, ...]:
    rng = stream(seed, "pack")
    if not RULE_SETS[rules].has_traveller:
        things = draw_several(setting, ["pack"] * 3, rng)
    else:
        # A second compass that could not find the way would puzzle anyone who lost the first.
        wayfinders = {row.text for row in table_for(setting, ["wayfinder"])}
        first, *others = draw_several(setting, ["wayfinder", *["pack"] * 6], rng)
        things = (first, *[thing for thing in others if thing not in wayfinders][:2])
    return tuple(parse_item(thing) for thing in dict.fromkeys(things) if thing)


def new_journey(
    *,
    seed: str | int | None = None,
    map: str | None = None,
    passages: int | None = None,
    faces: Sequence[int] | None = None,
    rules: str = PLAIN.id,
    options: Sequence[str] = (),
    reverse: bool = False,
    title: str = "",
    traveller: str = "",
    date: str = "",
    names: Sequence[str] = (),
    unnamed: bool = False,
    journal: bool = False,
    items: Sequence[str | Item] | None = None,
    setting: str | Path | Setting | None = None,
    **expedition: object,
) -> Journey:
    """A journey that is plotted and ready to play. Each keyword means what the flag of that name means.

    `options` is `--with`, `names` is `--passage-name` and `items` is `--item`; without `items` a ready
    pack is dealt. Further keywords set an expedition's traveller, such as `might=13`.
    """
    if seed is not None and not one_line(str(seed)):
        raise SunbrightError(
            "The seed is empty.", "Give any text, or leave --seed out for a new one.", field="seed"
        )
    for what, given in (("options", options), ("names", names), ("items", items)):
        if isinstance(given, str):
            raise SunbrightError(f"{what} takes a list, as in {what}=[{given!r}].")
    _check_dice(passages, faces)
    world = setting if setting is None or isinstance(setting, Setting) else load_setting(setting)
    code = MapCode(fresh_seed() if seed is None else one_line(str(seed)))
    if map is not None:
        code = agreed(str(map), seed, passages, faces, world)
    seed, passages, faces = code.seed, passages or code.passages, faces or code.faces or None
    rules, options = code.rules if rules == PLAIN.id else rules, [*code.options, *options]
    reverse, expedition = reverse or code.reverse, code.traveller | expedition
    world = world or load_setting(code.world)
    if code.moved:
        route = _moved_route(str(map), code, world, unnamed)
    else:
        route = plot_route(seed, passages, faces, world, unnamed)
    route = with_country(route, world, unnamed, journal, code.deals)
    return journey_on(
        route.turned_round() if reverse else route,
        world,
        rules=rules,
        options=options,
        title=title,
        traveller=traveller,
        date=date,
        names=names,
        unnamed=unnamed,
        journal=journal,
        items=items,
        **expedition,
    )


def journey_on(
    route: Route,
    setting: Setting,
    /,
    *,
    rules: str = PLAIN.id,
    options: Sequence[str] = (),
    title: str = "",
    traveller: str = "",
    date: str = "",
    names: Sequence[str] = (),
    unnamed: bool = False,
    journal: bool = False,
    items: Sequence[str | Item] | None = None,
    **expedition: object,
) -> Journey:
    """As `new_journey`, for a route that is plotted already."""
    system = one_of(rules, RULES, "set of rules", "rules")
    chosen = {one_of(option, OPTIONS, "optional rule", "options") for option in options}
    switches = tuple(option for option in OPTIONS if option in chosen)
    if len(names) > route.passages and not all(names[:-1]):  # They were given by number.
        cause = f"This map has no Passage {len(names)}, only {counted(route.passages, 'Passage')}."
        raise SunbrightError(cause, "Name one that it has.", field="names")
    if len(names) > route.passages:
        raise SunbrightError(
            f"There are {len(names)} Passage names, but this route has {counted(route.passages, 'Passage')}.",
            f"Give fewer names{f', or add --passages {len(names)}' if len(names) <= MOST_PASSAGES else ''}.",
            field="names",
        )
    if items is None:
        pack = ready_pack(route.seed, setting, system)
    elif len(items) > MOST_THINGS:
        raise SunbrightError(
            f"A pack holds at most {MOST_THINGS} things, not {len(items)}. Leave some behind."
        )
    else:
        pack = tuple(item if isinstance(item, Item) else parse_item(item) for item in items)
    return Journey(
        Setup(
            route=route,
            pack=pack,
            own_pack=items is not None,
            title=one_line(title),
            traveller=one_line(traveller),
            date=one_line(date),
            names=tuple(one_line(name) for name in names),
            unnamed=unnamed,
            journal=journal,
            rules=system,
            options=switches,
            setting=setting,
            expedition=outfit(system, switches, pack, expedition, route.seed if items is None else ""),
        )
    )
