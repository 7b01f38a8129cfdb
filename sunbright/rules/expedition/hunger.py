"""Rove's hunger and thirst."""

FATAL_DRY_DAYS = 3


def privation(might: int, fed: bool, watered: bool, dry_days_before: int) -> tuple[int, int]:
    """The Might that one day takes by hunger, and then by thirst."""
    hunger = 0 if fed else min(1, might)
    if watered:
        return hunger, 0
    left = might - hunger
    return hunger, left if dry_days_before + 1 >= FATAL_DRY_DAYS else left // 2
