"""Crown & Valor's movement points."""

from collections.abc import Sequence

POINTS = 3
GENTLE = 2  # A March that spends no more than this carries one point over to the next day.


def points_for(spent_yesterday: int | None, slow: bool = False) -> int:
    """`spent_yesterday` is None unless yesterday was a March."""
    return POINTS + (spent_yesterday is not None and spent_yesterday <= GENTLE) - slow


def affordable(costs: Sequence[int], points: int) -> list[int]:
    """The costs of the legs that these points pay for, in order. A leg is paid in full on one day."""
    paid: list[int] = []
    for cost in costs:
        if sum(paid) + cost > points:
            break
        paid.append(cost)
    return paid


def days_of_marching(costs: Sequence[int], slow: bool = False) -> list[list[int]]:
    """What each day pays for, going as far as the points allow."""
    days: list[list[int]] = []
    while costs:
        days.append(affordable(costs, points_for(sum(days[-1]) if days else None, slow)))
        costs = costs[len(days[-1]) :]
    return days
