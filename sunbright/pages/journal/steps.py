"""The steps of play, and the optional rules in use."""

from typing import Literal

from sunbright.pages.foot import flowed
from sunbright.pages.journal.block import MARGIN, Block
from sunbright.pages.journal.words import WORDS
from sunbright.rules.state import State
from sunbright.scene.typeset import SMALLEST, Typesetter

Spacing = Literal["open", "close", "tight"]
# Type size, line pitch, and the space above and below.
_SPACINGS = {"open": (7.3, 3.1, 1.2), "close": (7.3, 2.75, 0.0), "tight": (SMALLEST, 2.45, 0.0)}
_NUMBER = 2.6


def _steps(block: Block, state: State, size: float, pitch: float) -> None:
    rules, setter = state.setup.rule_set, block.setter
    word = state.setup.setting.difficulty_word[:30].replace("*", "∗")
    block.label(WORDS["steps"], block.depth + pitch - 0.6)
    for n, step in enumerate(rules.journal_steps or rules.reminder[:1], 1):
        block.marks += setter.set(str(n), MARGIN, block.depth + pitch - 0.6, "bold", size, "red")
        _paragraph(block, step.format(word=word), MARGIN + _NUMBER, size, pitch)


def _paragraph(block: Block, marked: str, x: float, size: float, pitch: float) -> None:
    for parts in flowed(marked, size, block.width - x, block.setter):
        block.depth += pitch
        block.marks += block.setter.set_mixed(parts, x, block.depth - 0.6, size)


def rules_block(
    state: State, width: float, steps: bool, options: bool, spacing: Spacing, setter: Typesetter
) -> Block:
    """Empty once the journey is over."""
    size, pitch, air = _SPACINGS[spacing]
    block, rules = Block(setter, width, air), state.setup.rule_set
    added = [one for one in state.setup.optional_rules if one.id not in rules.built_in]
    if state.status == "travelling" and steps:
        _steps(block, state, size, pitch)
        block.depth += air
    if state.status == "travelling" and options and added:
        block.label(WORDS["options"], block.depth + pitch - 0.6)
        wording = " ".join(f"*{one.name}:* {one.reminder[spacing == 'tight' and steps]}" for one in added)
        _paragraph(block, wording, MARGIN, size, pitch)
        block.depth += air
    return block
