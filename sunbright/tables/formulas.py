"""The exact odds of a dice formula, such as `2d6+1`, `1d6*10` or `4d6kh3`."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import product

MOST_TOTALS = 1000
_MOST_COUNTED = 250_000  # Pairs of totals in one step, or whole throws where only some dice are kept.

_DICE = re.compile(r"(\d{0,2})d(\d{1,4}%?|%|f|[\[(]-?\d{1,4},-?\d{1,4}[\])])(?:(kh|kl|k|dh|dl)(\d?))?")
_SUMS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
}


def _combined(left: Counter[int], right: Counter[int], sum_of: Callable[[int, int], int]) -> Counter[int]:
    if len(left) * len(right) > _MOST_COUNTED:
        raise ValueError
    totals: Counter[int] = Counter()
    for a, b in product(left, right):
        totals[sum_of(a, b)] += left[a] * right[b]
    if len(totals) > MOST_TOTALS or totals.total() > 10**15:
        raise ValueError
    return totals


def _faces(die: str) -> list[int]:
    if die in ("%", "f"):
        return list(range(1, 101) if die == "%" else range(-1, 2))
    if die.endswith("%"):  # `d66%` rolls a die for each digit.
        return [int("".join(roll)) for roll in product(*("123456789"[: int(digit)] for digit in die[:-1]))]
    low, _, high = die.strip("[]()").rpartition(",")
    return list(range(int(low or 1), int(high) + 1))


def _thrown(dice: re.Match[str]) -> Counter[int]:
    count, faces, rule, some = int(dice[1] or 1), _faces(dice[2]), dice[3], int(dice[4] or 1)
    if not rule:
        totals = Counter([0])
        for _ in range(count):
            totals = _combined(totals, Counter(faces), operator.add)
        return totals
    if len(faces) ** count > _MOST_COUNTED:
        raise ValueError
    kept, highest = some if rule[0] == "k" else max(0, count - some), rule in ("k", "kh", "dl")
    return Counter(sum(sorted(throw, reverse=highest)[:kept]) for throw in product(faces, repeat=count))


@lru_cache(maxsize=256)
def totals_of(formula: str) -> Counter[int] | None:
    """The ways to roll each total. None if it has no dice, is not understood or is past the limits."""
    formula = formula.casefold().replace(" ", "").replace("×", "*").replace("x", "*").replace("−", "-")
    dice, shape = _DICE.finditer(formula), _DICE.sub("d", formula)

    def worked(node: ast.expr) -> Counter[int]:
        match node:
            case ast.Name("d"):
                return _thrown(next(dice))
            case ast.Constant(int(number)):
                return Counter([number])
            case ast.BinOp(left, sign, right) if type(sign) in _SUMS:
                return _combined(worked(left), worked(right), _SUMS[type(sign)])
        raise ValueError

    if (
        not _DICE.search(formula)
        or not re.fullmatch(r"[-+*/()0-9d]{1,40}", shape)
        or re.search(r"\dd", shape)
    ):
        return None
    try:
        return worked(ast.parse(shape, mode="eval").body) or None
    except (SyntaxError, ValueError, ZeroDivisionError, StopIteration):
        return None
