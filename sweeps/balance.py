"""How often expeditions arrive, by habit and by outfit. Run `python -m sweeps.balance --help`.

Every row plays the same seeds through the game's own choices, with no words written.
"""

from collections import Counter
from functools import cache

import click
from msgspec.structs import replace

from sunbright.game.start import plot_route, ready_pack
from sunbright.rules.chance import pick, stream
from sunbright.rules.choice import Answer
from sunbright.rules.expedition import ready, steps
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.foresight import Foresight
from sunbright.rules.expedition.traveller import outfit
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.journey import Journey, Setup, Step
from sunbright.rules.move import Move
from sunbright.rules.rule_sets import RULE_SETS
from sunbright.rules.state import state_of
from sunbright.tables.setting_file import load_setting

ENDINGS = ("arrived", "turned-back", "dead")


def adapting(state, offered):
    return next(choice for choice in offered if choice.suggested)


def fixed_pace(*paces, rolls=9):
    """Takes the first of `paces` on offer, up to so many rolls a day. In all else it does as suggested."""

    def habit(state, offered):
        best, by_id = adapting(state, offered), {choice.id: choice for choice in offered}
        if state.step.name != "day" or best.id in ("drop", "turn-back"):
            return best
        wanted = paces if len(Trek(state).today.rolls) < rolls else ()
        return next(by_id[name] for name in (*wanted, "camp", best.id) if name in by_id)

    return habit


def at_random(state, offered):
    if state.step.name in ("outfit", "shed"):
        return adapting(state, offered)
    sensible = [choice for choice in offered if choice.id not in ("drop", "turn-back")]
    return pick(stream(state.route.seed, f"habit/{len(state.facts)}"), sensible)


HABITS = {
    "Always Presses, two rolls": fixed_pace("press", rolls=2),
    "Always Presses, three rolls": fixed_pace("press"),
    "Always Forced Marches": fixed_pace("press", "force"),
    "Always Marches": fixed_pace("march"),
    "Delves if it can, else three rolls": fixed_pace("delve", "press"),
    "Chooses at random": at_random,
}
OUTFITS = {
    "Routes of 1 to 3 Passages": {"passages": (1, 2, 3)},
    "Routes of 4 to 6 Passages": {"passages": (4, 5, 6)},
    "--policy spend": {"policy": "spend"},
    "--policy reroll": {"policy": "reroll"},
    "--rules rove": {"rules": "rove"},
    "--rules crown-valor": {"rules": "crown-valor"},
    "--rules crown-valor --supplies 7": {"rules": "crown-valor", "supplies": 7},
    "--season long": {"season": "long"},
    "--no-weather": {"weather": False},
    "--mount": {"mount": True},
    "--dry-land": {"dry_land": True},
    "--dry-land --supplies 7 --torches 0": {"dry_land": True, "supplies": 7, "torches": 0},
    "--supplies 0": {"supplies": 0},
    "--supplies 10": {"supplies": 10},
    "--armour leather": {"armour": "leather"},
    "--armour chain": {"armour": "chain"},
    "--armour plate": {"armour": "plate"},
    "--wayfinder none": {"wayfinder": "none"},
    **{one.name: one.keywords for one in ready.travellers(RULE_SETS["expedition"]) if one.keywords},
}


@cache
def _plotted(seed):
    """The dice and the pack that `new_journey` gives, without the time that it spends on a country."""
    name, setting = f"balance-{seed}", load_setting(None)
    route = plot_route(name, None, None, setting, unnamed=True)
    return Journey(Setup(route, ready_pack(name, setting, "expedition"), setting=setting))


def played(seed, habit=adapting, policy="thrifty", rules="expedition", **traveller):
    """The state at the end. It keeps one state, where the engine would read the log again at each move."""
    journey = _plotted(seed)
    setup = replace(journey.setup, rules=rules, expedition=outfit(rules, (), journey.setup.pack, traveller))
    state = state_of(replace(journey, setup=setup))
    state.step = Step("outfit")
    trek = Trek(state)
    while state.step.name != "end":
        offered = Foresight(trek).advised(steps.offered(trek, policy))
        steps.take(Action(Move(state, habit(state, offered), Answer()), trek))
    return state


def shares(journeys, passages=range(1, 7), **how):
    """The percentage with each ending, among the journeys that have so many Passages."""
    seeds = [seed for seed in range(journeys) if _plotted(seed).setup.route.passages in passages]
    endings = Counter(played(seed, **how).status for seed in seeds)
    return {ending: 100 * endings[ending] / max(1, len(seeds)) for ending in ENDINGS}


@click.command()
@click.option("--journeys", default=1000, show_default=True, type=click.IntRange(1), help="For each row.")
@click.option("--only", default="", metavar="TEXT", help="Only the rows whose name holds this.")
def main(journeys, only):
    """Print a Markdown table of how expeditions end."""
    rows = (
        {"The suggested choices": {}} | {name: {"habit": habit} for name, habit in HABITS.items()} | OUTFITS
    )
    click.echo("| Player or change | Arrive | Turn back | Die |\n|---|---|---|---|")
    for name, how in rows.items():
        if only in name:
            figures = " | ".join(f"{share:.0f}%" for share in shares(journeys, **how).values())
            click.echo(f"| {f'`{name}`' if name.startswith('-') else name} | {figures} |")


if __name__ == "__main__":
    main()
