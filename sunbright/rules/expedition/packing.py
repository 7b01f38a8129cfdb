"""Packing, once the route is known: the load, the traveller, and the land and season."""

from typing import cast

from msgspec.structs import replace

from sunbright.rules import setting_out
from sunbright.rules.choice import Alternative, Choice, Number, Pick
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Departed, Outfitted
from sunbright.rules.expedition.load import COINS_A_SLOT, CRAWL, coin_slots
from sunbright.rules.expedition.traveller import LISTS, NOTHING, RANGES, check_load, marked
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Packed
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId

# Each page of the menu: the traveller's fields, with a label and what the field does.
_PAGES: dict[str, dict[str, tuple[str, str]]] = {
    "": {
        "supplies": ("Supplies", "A slot each; you eat one a night"),
        "torches": ("Torches", "A slot each; a Delve burns one an hour"),
    },
    "gear": {
        "armour": ("Armour", "Turns blows, but fills slots"),
        "helmet": ("Helmet", "1 slot; with a shield, blows do 1 less"),
        "shield": ("Shield", "2 slots; with a helmet, blows do 1 less"),
        "mount": ("Mount", "One more die when you Press; it eats a Supply a night"),
        "coins": ("Coins", "100 go in your pockets, and each further 100 takes a slot"),
        "wayfinder": ("Wayfinder", "While it lasts you have a heading"),
        "tool": ("Searching tool", "A pole or a mirror, say: +1 to search a cave"),
    },
    "traveller": {
        "might": ("Might", "Your health, and how much you can carry"),
        "dexterity": ("Dexterity", "Helps you sneak"),
        "focus": ("Focus", "Helps you notice, search and keep your way"),
        "ancestry": ("Ancestry", "A dwarf carries more, slowly; a halfling hides well"),
        "senses": ("Senses", "Your ancestry's modifier to noticing and searching"),
    },
    "land": {
        "season": ("Season", "Tight allows a day for two legs, and long a day for each"),
        "weather": ("Weather", "Rain makes the ground harsh; fog hides the way and freezes water"),
        "dry_land": ("Dry land", "No foraging and no open water"),
    },
}
_PAGE_LABELS: dict[ChoiceId, str] = {
    "change-gear": "Change armour, mount and other gear",
    "change-traveller": "Change the traveller",
    "change-land": "Change the season and the land",
}
_NO_HEADING = "you would have no heading, and arriving is then near hopeless"
_REMARKS = {
    "leather": "3 slots, blows do 1 less",
    "chain": "6 slots, 2 less; hard to hide in, and with a usual pack you are slow",
    "plate": "9 slots, 3 less; always slow, so arriving is near hopeless",
}


def cautions(trek: Trek) -> list[str]:
    """What would make this expedition near hopeless."""
    who, load = trek.start, trek.start_load
    found = []
    if who.armour == "plate":
        found.append("In plate you are slow every day, and arriving is near hopeless.")
    elif load.move <= CRAWL:
        found.append("At move 3″ you cannot Press, and a March is slow. Lighten the load.")
    elif load.slow:
        found.append("This load makes you slow: one point or one die fewer each day.")
    if trek.wayfinder is None:
        found.append("With no wayfinder you have no heading: legs go astray, and arriving is near hopeless.")
    nights, meals = trek.season - 1, who.meals
    if who.dry_land and meals < nights - 1:
        feeding = ", with a mount to feed" if who.mount else ""
        found.append(
            "In dry land a night with no Supply halves your Might."
            f" Yours last {meals} of {counted(nights, 'night')}{feeding}."
        )
    return found


def _role_pick(trek: Trek, role: str) -> Pick:
    pack, now = trek.state.pack, getattr(trek, role)
    among = [Alternative(n, item.label) for n, item in enumerate(pack) if item.wear != "gone"]
    among.append(Alternative(len(pack), f"nothing ({_NO_HEADING})" if role == "wayfinder" else "nothing"))
    return Pick("Which thing?", "other", tuple(among), len(pack) if now is None else now)


def _repacking(trek: Trek) -> list[Choice]:
    """Adding and removing things, as in the plain game, but with a word before the wayfinder is left."""
    offered = []
    for choice in setting_out.packing_choices(trek.state):
        if pick := choice.pick:
            among = tuple(
                replace(one, label=f"{one.label} ({_NO_HEADING})") if one.value == trek.wayfinder else one
                for one in pick.among
            )
            choice = replace(choice, pick=replace(pick, among=among))
        offered.append(choice)
    return offered


def _field_choice(trek: Trek, field: str, name: str, detail: str) -> Choice:
    value = getattr(trek.start, field)
    choice = Choice(cast(ChoiceId, f"set-{field.replace('_', '-')}"), f"{name}: {value}", detail=detail)
    if field in RANGES:
        least, most = RANGES[field]
        if field == "coins":
            most = (coin_slots(value) + trek.load.room + 1) * COINS_A_SLOT
        elif field in _PAGES[""]:
            most = value + trek.load.room
        return replace(choice, number=Number(f"{name}?", least, most, value))
    if field in LISTS:
        labels = [f"{one} ({_REMARKS[one]})" if one in _REMARKS else one for one in LISTS[field]]
        among = tuple(Alternative(n, label) for n, label in enumerate(labels))
        return replace(choice, pick=Pick(f"Which {field}?", "other", among, LISTS[field].index(value)))
    if isinstance(value, bool):
        return replace(choice, label=f"{name}: {'yes, change to no' if value else 'no, change to yes'}")
    item = getattr(trek, field)
    label = f"{name}: {'nothing' if item is None else trek.state.pack[item].label}"
    return replace(choice, label=label, pick=_role_pick(trek, field))


def choices(trek: Trek) -> list[Choice]:
    page = trek.state.step.about
    fields = [
        _field_choice(trek, field, *words)
        for field, words in _PAGES[page].items()
        if field not in trek.rules.fixed
    ]
    if page:
        if page == "gear" and trek.state.pack:
            sizes = [f"{item.label} ({counted(item.load, 'slot')})" for item in trek.state.pack]
            pick = Pick("Which thing?", "other", tuple(map(Alternative, range(len(sizes)), sizes)), 0)
            size = Number("How many slots does one take? A tiny thing takes 0.", 0, trek.load.most, 1)
            fields.append(Choice("resize-item", "Change the size of a thing", pick=pick, number=size))
        return [Choice("back", "Back to the pack", True), *fields]
    return [
        Choice("set-out", "Set out", True, str(trek.load), " ".join(cautions(trek))),
        *fields,
        *_repacking(trek),
        *(Choice(choice, label) for choice, label in _PAGE_LABELS.items()),
        *setting_out.splitting_choices(trek.state),
    ]


def _new_value(action: Action, field: str) -> object:
    move, pack = action.move, action.trek.state.pack
    if field in RANGES:
        return move.number
    if field in LISTS:
        return LISTS[field][move.pick]
    if move.choice.pick:
        return pack[move.pick].name if move.pick < len(pack) else NOTHING
    return not getattr(action.trek.start, field)


def _repack(action: Action) -> None:
    """Add or remove things. The wayfinder's place is never quietly taken by some other thing."""
    trek, move = action.trek, action.move
    setting_out.repack(move)
    leaving = move.choice.id == "remove-item"
    for role in ("wayfinder", "tool"):
        if leaving and getattr(trek, role) == move.pick:
            action.record(Outfitted(replace(trek.start, **{role: NOTHING})))
        elif not leaving and getattr(trek.start, role) == NOTHING:
            added = trek.state.pack[-1:]
            if marked(replace(trek.start, **{role: ""}), added, role, or_first=False) is not None:
                action.record(Outfitted(replace(trek.start, **{role: added[0].name})))


def apply(action: Action) -> None:
    trek, move = action.trek, action.move
    choice = move.choice.id
    if choice == "set-out":
        terrain = tuple(one.name for one in trek.terrain)
        action.record(
            Departed(trek.legs, trek.season, trek.wayfinder, trek.tool, terrain, trek.caves, trek.load)
        )
        action.tell(f"You set out with {counted(trek.season, 'day')} for {counted(sum(trek.legs), 'leg')}.")
        return
    if choice == "back" or choice.startswith("change-"):
        action.wait("outfit", choice.partition("-")[2])
        return
    if choice == "resize-item":
        pack = trek.state.pack
        action.record(
            Packed((*pack[: move.pick], replace(pack[move.pick], slots=move.number), *pack[move.pick + 1 :]))
        )
    elif choice == "split-item":
        setting_out.repack(move)
    elif choice.startswith("set-"):
        field = choice.removeprefix("set-").replace("-", "_")
        action.record(Outfitted(replace(trek.start, **{field: _new_value(action, field)})))
    else:
        _repack(action)
    check_load(trek.now, trek.state.pack, "Leave something behind first.")
    action.wait("outfit", move.step.about)
