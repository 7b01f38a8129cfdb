"""Crown & Valor's checks, on a d6, and Rove's Saves, on a d20. Both succeed on a low roll."""

from fractions import Fraction


def _target(*modifiers: int) -> int:
    """The highest face that succeeds. It stays within 1 to 5, so that the roll always matters."""
    return min(5, max(1, 2 + sum(modifiers)))


def perceive(focus: int, senses: int = 0) -> int:
    """Here and below, a score is given as its modifier."""
    return _target(focus, senses)


def search(focus: int, tool: bool, senses: int = 0) -> int:
    return _target(focus, tool, senses)


def be_surprised(focus: int) -> int:
    return _target(-focus)


def hide(metal: bool, stealth: int = 0) -> int:
    return _target(-metal, stealth)


def sneak(metal: bool, dexterity: int, stealth: int = 0, pack_full: bool = False) -> int:
    return _target(-metal, min(0, dexterity) if pack_full else dexterity, stealth)


def saves(face: int, score: int) -> bool:
    return face == 1 or (face != 20 and face <= score)


def save_chance(score: int, disadvantage: bool = False) -> Fraction:
    chance = Fraction(sum(saves(face, score) for face in range(1, 21)), 20)
    return chance * chance if disadvantage else chance
