"""Whether a choice can still end alive, found by playing the rules on with the kindest dice."""

from collections.abc import Hashable, Iterator
from enum import IntEnum

from msgspec.structs import replace

from sunbright.rules.chance import Cup, Dice, Throw
from sunbright.rules.choice import Answer, Choice
from sunbright.rules.crossing import notes_toward_three
from sunbright.rules.expedition import steps, trial
from sunbright.rules.expedition.hunger import privation
from sunbright.rules.expedition.trek import Trek

_LIKELIEST_TO_SAVE = ("turn-back", "forage", "march", "press", "delve", "force", "linger", "camp")


class Fate(IntEnum):
    """The best that a choice can come to."""

    DEATH = 0
    STRANGER = 1  # Only buying food can save you.
    LIFE = 2


class _Luck(Cup):
    """The sky is mild, nothing wounds, and every Encounter is a stranger.

    The rolls that gain ground all succeed if `onward`, and else all fail: a failure may bring a stranger,
    or keep home a night nearer.
    """

    def __init__(self, onward: bool) -> None:
        super().__init__("")
        self.onward = onward

    def roll(self, key: str, dice: Dice) -> Throw:
        what = key.rpartition("/")[2].split()[0]
        if what in ("pool", "hour") or not key.startswith("day"):
            high = self.onward
        else:
            high = what == "next" or (what == "way" and not self.onward)
        face = dice.sides if high else 1
        return Throw(face * dice.count, (face,) * dice.count)


def played(trek: Trek, choice: Choice, answer: Answer | None = None, onward: bool = True) -> Trek:
    action = trial.trial(trek, choice, answer, _Luck(onward))
    steps.take(action)
    return action.trek


def answers(choice: Choice) -> list[Answer]:
    """Those that can bear on living. The suggested one is first."""
    if choice.number:
        return [Answer(), *(Answer(number=n) for n in range(choice.number.least, choice.number.most + 1))]
    if choice.id == "drop" and choice.pick:
        return [Answer(), *(Answer(pick=one.value) for one in choice.pick.among)]
    return [Answer()]


def _in_peril(trek: Trek) -> bool:
    """False only if a dry night and the longest walk home could be lived through, so no search is needed."""
    if not trek.days or trek.state.step.name in steps.ENDINGS:
        return False
    # One Supply may be dropped, and a pack that is too full may have to shed them all.
    meals = 0 if trek.load.room < 0 else max(0, trek.now.meals - 1)
    might, dry_days = trek.now.might, trek.dry_days
    for night in range(meals, len(trek.legs) + 1):
        watered = night > 0 and not trek.now.dry_land
        might -= sum(privation(might, False, watered, dry_days))
        dry_days = 0 if watered else dry_days + 1
    return not might


def _position(trek: Trek) -> Hashable:
    today, state = trek.today, trek.state
    day = (today.number, today.pace, today.left, today.points_spent, trek.points, trek.lurking)
    place = (state.step, trek.passage, trek.leg, notes_toward_three(state, trek.passage))
    return day, place, trek.now, trek.dry_days, tuple(state.pack)


def _likeliest_first(choices: list[Choice]) -> list[Choice]:
    order = {name: n for n, name in enumerate(_LIKELIEST_TO_SAVE)}
    return sorted(choices, key=lambda choice: order.get(choice.id, len(order)))


class Foresight:
    """For one menu, whose choices share what has been searched."""

    def __init__(self, trek: Trek) -> None:
        self.trek, self.in_peril = trek, _in_peril(trek)
        self._known: dict[Hashable, bool] = {}

    def _outcomes(self, trek: Trek, choice: Choice, answer: Answer, strangers: bool) -> Iterator[Trek]:
        yield played(trek, choice, answer)
        may_stray = choice.id.startswith("march") and trek.on_course < 1
        if (
            choice.id == "roll"
            or may_stray
            or (strangers and choice.id in ("press", "forage", "force", "delve"))
        ):
            yield played(trek, choice, answer, onward=False)

    def _can_live(self, trek: Trek, strangers: bool) -> bool:
        step = trek.state.step.name
        if step in steps.ENDINGS:
            return step != "death"
        if step == "day" and trial.home_again(trek).now.might:
            return True
        key = (_position(trek), strangers)
        if key not in self._known:
            self._known[key] = any(
                self._can_live(after, strangers)
                for choice in _likeliest_first(steps.offered(trek, "thrifty"))
                if choice.id != "drop" or trek.load.slow
                for answer in (answers(choice)[-1:] if choice.number else []) + [Answer()]
                for after in self._outcomes(trek, choice, answer, strangers)
            )
        return self._known[key]

    def fate(self, choice: Choice, answer: Answer | None = None) -> Fate:
        """With no `answer`, of the best one."""
        if not self.in_peril:
            return Fate.LIFE
        for strangers, fate in ((False, Fate.LIFE), (True, Fate.STRANGER)):
            for one in [answer] if answer else answers(choice):
                if any(
                    self._can_live(end, strangers)
                    for end in self._outcomes(self.trek, choice, one, strangers)
                ):
                    return fate
        return Fate.DEATH

    def advised(self, choices: list[Choice]) -> list[Choice]:
        """The same choices, with the suggestion moved if another has a better fate."""
        best = next(choice for choice in choices if choice.suggested)
        if self.fate(best, Answer()) == Fate.LIFE:
            return choices
        best = max([best, *_likeliest_first(choices)], key=self.fate)
        answer = max(answers(best), key=lambda one: self.fate(best, one))
        if best.pick and answer.pick is not None:
            best = replace(best, pick=replace(best.pick, suggested=answer.pick))
        if best.number and answer.number is not None:
            best = replace(best, number=replace(best.number, suggested=answer.number))
        return [replace(best if one.id == best.id else one, suggested=one.id == best.id) for one in choices]

    def death(self, choice: Choice) -> Trek:
        """How a choice with no better fate ends, for one who then makes for home."""
        trek = played(self.trek, choice)
        while trek.state.step.name not in steps.ENDINGS:
            menu = steps.offered(trek, "thrifty")
            trek = played(trek, next((one for one in menu[::-1] if one.id in ("turn-back", "camp")), menu[0]))
        return trek
