"""The end of a day, the next dawn, and the way home."""

from sunbright.rules.chance import Dice
from sunbright.rules.choice import Choice, Words
from sunbright.rules.expedition import burden, ground
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Camped, Dawned, Parted, Retreated
from sunbright.rules.expedition.hunger import privation
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.text import counted
from sunbright.rules.vocabulary import ChoiceId

_MARKED_BY = {"rain": ", in the rain", "fog": ", in the fog", "stray": ", after straying"}
_SKIES = {"mild": "mild", "rain": "in a downpour", "fog": "in icy fog"}


def journal_words(trek: Trek) -> Words:
    """A day asks for one entry, about whatever marked it most."""
    today = trek.today
    if today.strays:
        return Words("stray", trek.passage)
    if today.weather != "mild":
        return Words("weather", trek.passage, about=today.weather)
    return Words("camp", trek.passage)


def camp_choice(trek: Trek, choice: ChoiceId, label: str, suggested: bool, detail: str = "") -> Choice:
    warning = ""
    if trek.now.supplies:
        supper = f"eat 1 of {counted(trek.now.supplies, 'Supply', 'Supplies')}"
    else:
        lost = sum(privation(trek.now.might, False, trek.open_water, trek.dry_days))
        supper = f"no Supply{'' if trek.open_water else ' and no water'}, so lose {lost} Might"
        warning = "You will not live through this night." if lost >= trek.now.might else ""
    if trek.now.mount:
        supper += "; your mount eats another" if trek.now.supplies > 1 else "; your mount will leave, unfed"
    if trek.days_left == 1 and not warning:
        warning = "The season ends tonight, and you must turn back."
    detail = f"{detail}; {supper}" if detail else supper[0].upper() + supper[1:]
    words = journal_words(trek)
    label += _MARKED_BY.get(words.about or words.kind, "")
    return Choice(choice, label, suggested, detail, warning, words=words)


def turn_back_choice(trek: Trek, suggested: bool) -> Choice:
    might, dry_days = trek.now.might, 0 if trek.now.supplies else trek.dry_days
    for night in range(trek.passage - trek.now.meals):
        might -= sum(privation(might, False, not trek.now.dry_land, dry_days + night))
    detail = f"Home is {counted(trek.passage, 'camp')} away" if trek.passage else "Home by nightfall"
    if 0 < might < trek.now.might:
        detail += f", and will cost {trek.now.might - might} Might"
    return Choice("turn-back", "Turn back", suggested, detail, "" if might else "You would die on the way.")


def make_camp(action: Action) -> None:
    trek = action.trek
    fed = trek.now.supplies > 0
    # Fog does not follow a traveller who turns back at its dawn: the way home has no weather.
    watered = fed or (not trek.now.dry_land if trek.homeward else trek.open_water)
    hunger, thirst = privation(trek.now.might, fed, watered, trek.dry_days)
    action.change("supplies", -fed, "eaten")
    action.change("might", -hunger, "hunger")
    action.change("might", -thirst, "thirst")
    night = f"Night {trek.today.number}"
    if fed:
        action.tell(f"{night}: you eat a Supply, and have {trek.now.supplies} left.")
    else:
        lacking = "nothing to eat" if watered else "nothing to eat or drink"
        action.tell(f"{night}: {lacking}. You lose {hunger + thirst} Might, and have {trek.now.might}.")
    if trek.now.mount and trek.now.supplies:
        action.change("supplies", -1, "fodder")
        action.tell(f"Your mount eats another, which leaves {trek.now.supplies}.")
    elif trek.now.mount and trek.now.might:
        action.record(Parted("mount", "unfed"))
        action.tell("Your mount, unfed, is gone by morning.")
    action.record(Camped(dry=not watered))


def dawn(action: Action) -> None:
    trek = action.trek
    if not trek.now.weather:
        action.record(Dawned())
        return
    face = action.roll("tomorrow", Dice(1, f"for the weather on day {len(trek.days) + 1}")).total
    action.record(Dawned(ground.weather_on(face)))
    action.tell(f"Day {trek.today.number} dawns {_SKIES[trek.today.weather]} (rolled {face}).")


def go_home(action: Action) -> None:
    """One camp for each Passage completed, with no rolls."""
    trek = action.trek
    action.record(Retreated())
    for _ in range(trek.passage):
        if trek.today.camp:
            action.record(Dawned())
        make_camp(action)
        if not trek.now.might:
            return
        while trek.load.room < 0:
            burden.drop(action, burden.least_needed(trek))
