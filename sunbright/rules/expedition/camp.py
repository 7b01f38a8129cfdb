"""The end of a day, the next dawn, and the way home."""

from sunbright.rules.chance import Dice
from sunbright.rules.choice import Choice, Words
from sunbright.rules.expedition import burden, ground
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.facts import Camped, Dawned, Parted, Retreated
from sunbright.rules.expedition.hunger import privation
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.vocabulary import ChoiceId

TURN_BACK = Choice("turn-back", "Turn back", meaning="Give up, and walk home. This ends the expedition.")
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


def camp_choice(trek: Trek, choice: ChoiceId, label: str, suggested: bool = False) -> Choice:
    words = journal_words(trek)
    return Choice(
        choice, label + _MARKED_BY.get(words.about or words.kind, ""), suggested, words=words, deed=label
    )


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
