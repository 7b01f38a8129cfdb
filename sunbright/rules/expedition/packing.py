"""Packing, once the route is known: the load, the traveller, and the land and season."""

from typing import cast

from msgspec.structs import replace

from sunbright.rules import setting_out
from sunbright.rules.choice import Alternative, Choice, Number, Pick
from sunbright.rules.expedition import ready
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Departed, Outfitted
from sunbright.rules.expedition.load import COINS_A_SLOT, CRAWL, coin_slots
from sunbright.rules.expedition.terms import slowness
from sunbright.rules.expedition.traveller import LISTS, NOTHING, RANGES, check_load, marked
from sunbright.rules.expedition.traveller_fields import purpose
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.facts import Packed
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId

_PAGES = {
    "": ("supplies", "torches"),
    "gear": ("armour", "helmet", "shield", "mount", "coins", "wayfinder", "tool"),
    "traveller": ("might", "dexterity", "focus", "ancestry", "senses"),
    "land": ("season", "weather", "dry_land"),
}
_NAMES = {"tool": "Searching tool", "dry_land": "Dry land"}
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
        cannot = "you cannot Press" if trek.rules.presses else "you are slow"
        found.append(f"Your pack is so full that {cannot}. Lighten the load.")
    elif load.slow:
        found.append(f"This load makes you slow: {slowness(trek.rules)}.")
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


def _field_choice(trek: Trek, field: str) -> Choice:
    value, name = getattr(trek.start, field), _NAMES.get(field, field.capitalize())
    choice = Choice(
        cast(ChoiceId, f"set-{field.replace('_', '-')}"),
        f"{name}: {value}",
        detail=purpose(field, trek.rules),
    )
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


def _ready_choice(trek: Trek) -> Choice:
    everyone = ready.travellers(trek.rules)
    among = tuple(Alternative(n, f"{one.name}: {one.blurb}") for n, one in enumerate(everyone))
    same = [
        n
        for n, one in enumerate(everyone)
        if replace(trek.start, **ready.fields_of(one, trek.rules)) == trek.start
    ]
    pick = Pick("Who goes?", "other", among, same[0] if same else 0)
    return Choice(
        "ready-traveller",
        "Send someone ready-made",
        detail="Sets the scores, gear and stores at once",
        pick=pick,
    )


def choices(trek: Trek) -> list[Choice]:
    page = trek.state.step.about
    fields = [_field_choice(trek, field) for field in _PAGES[page] if field not in trek.rules.fixed]
    if page:
        if page == "gear" and trek.state.pack:
            sizes = [f"{item.label} ({counted(item.load, 'slot')})" for item in trek.state.pack]
            pick = Pick("Which thing?", "other", tuple(map(Alternative, range(len(sizes)), sizes)), 0)
            size = Number("How many slots does one take? A tiny thing takes 0.", 0, trek.load.most, 1)
            fields.append(Choice("resize-item", "Change the size of a thing", pick=pick, number=size))
        return [Choice("back", "Back to the pack", True), *fields]
    return [
        Choice("set-out", "Set out", True, f"You fill {trek.load}", " ".join(cautions(trek))),
        *fields,
        *_repacking(trek),
        Choice(
            "change-gear",
            "Change armour and other gear"
            if "mount" in trek.rules.fixed
            else "Change armour, mount and other gear",
            detail="Pick your wayfinder there too",
        ),
        Choice("change-traveller", "Change the traveller"),
        Choice(
            "change-land",
            "Change the land" if "season" in trek.rules.fixed else "Change the season and the land",
        ),
        _ready_choice(trek),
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
    elif choice == "ready-traveller":
        chosen = ready.travellers(trek.rules)[move.pick]
        action.record(Outfitted(replace(trek.start, **ready.fields_of(chosen, trek.rules))))
    elif choice == "split-item":
        setting_out.repack(move)
    elif choice.startswith("set-"):
        field = choice.removeprefix("set-").replace("-", "_")
        action.record(Outfitted(replace(trek.start, **{field: _new_value(action, field)})))
    else:
        _repack(action)
    check_load(trek.now, trek.state.pack, "Leave something behind first.")
    action.wait("outfit", move.step.about)
