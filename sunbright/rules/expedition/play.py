"""An expedition, as the engine asks for it."""

from sunbright.rules.choice import Choice, Policy
from sunbright.rules.expedition import burden, forecast, foresight, odds, packing, report, steps, terms
from sunbright.rules.expedition.action import Action
from sunbright.rules.expedition.diary import diary
from sunbright.rules.expedition.facts import JOURNAL_KINDS
from sunbright.rules.expedition.flaws import flaw_in_days
from sunbright.rules.expedition.lessons import lessons
from sunbright.rules.expedition.outlook import situation
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.procedure import Procedure
from sunbright.rules.state import State


def choices(state: State, policy: Policy) -> list[Choice]:
    trek = Trek(state)
    sight = foresight.Foresight(trek)
    return [forecast.told(sight, choice) for choice in sight.advised(steps.offered(trek, policy))]


PROCEDURE = Procedure(
    steps.STEPS,
    choices,
    lambda move: steps.take(Action(move)),
    situation,
    report.tally,
    odds=odds.odds_tables,
    counts={
        "Days on the road": lambda state: len(Trek(state).days),
        "Cost in gold": lambda state: report.gold(Trek(state)),
    },
    log_kinds=JOURNAL_KINDS,
    repack=burden.repack,
    guide=lambda setup: terms.sections(setup.rule_set),
    lessons=lessons,
    diary=diary,
    summary=report.summary,
    flags=report.flags,
    cautions=lambda state: packing.cautions(Trek(state)),
    carried_over=report.carried_over,
    flaw=flaw_in_days,
)
