"""The steps of play, and the optional rules in use."""

from typing import Literal

from sunbright.pages.foot import flowed, options_said, rules_said
from sunbright.pages.journal.block import MARGIN, Block
from sunbright.rules.state import State
from sunbright.scene.typeset import SMALLEST, Typesetter

Spacing = Literal["open", "close", "tight"]
# Type size, line pitch, and the space above and below.
_SPACINGS = {"open": (7.3, 3.1, 1.2), "close": (7.3, 2.75, 0.0), "tight": (SMALLEST, 2.45, 0.0)}
_NUMBER = 2.6


def _steps(block: Block, state: State, size: float, pitch: float) -> None:
    setter = block.setter
    steps = rules_said(state, "journal", setter.say) or rules_said(state, "reminder", setter.say)[:1]
    block.label(block.setter.say("journal-steps"), block.depth + pitch - 0.6)
    for n, step in enumerate(steps, 1):
        block.marks += setter.set(str(n), MARGIN, block.depth + pitch - 0.6, "bold", size, "red")
        _paragraph(block, step, MARGIN + _NUMBER, size, pitch)


def _paragraph(block: Block, marked: str, x: float, size: float, pitch: float) -> None:
    for parts in flowed(marked, size, block.width - x, block.setter):
        block.depth += pitch
        block.marks += block.setter.set_mixed(parts, x, block.depth - 0.6, size)


def rules_block(
    state: State, width: float, steps: bool, options: bool, spacing: Spacing, setter: Typesetter
) -> Block:
    """Empty once the journey is over."""
    size, pitch, air = _SPACINGS[spacing]
    block = Block(setter, width, air)
    wording = options_said(state, spacing == "tight" and steps, setter.say)
    if state.status == "travelling" and steps:
        _steps(block, state, size, pitch)
        block.depth += air
    if state.status == "travelling" and options and wording:
        block.label(block.setter.say("journal-options"), block.depth + pitch - 0.6)
        _paragraph(block, wording, MARGIN, size, pitch)
        block.depth += air
    return block


def tips_block(state: State, width: float, setter: Typesetter) -> Block:
    """What the steps have no room to say. Empty once the journey is over."""
    size, pitch, air = _SPACINGS["open"]
    block = Block(setter, width, air)
    for tip in rules_said(state, "tip", setter.say) if state.status == "travelling" else ():
        _paragraph(block, tip, 0, size, pitch)
    return block
