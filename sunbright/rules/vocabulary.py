"""The names of steps, choices and kinds of note. Saves hold them, so none may be renamed.

mypy holds the code to these lists. At run time they are any text, as the save format has always allowed.
"""

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    # fmt: off
    StepName = Literal[
        "night", "pack", "route", "names", "name", "title", "knack", "rumour", "end",
        # At a Passage.
        "roll", "rolling", "decide", "spend-more", "turn", "mend",
        "setback", "spend", "meeting", "learned", "landmark", "afar",
        # On an expedition.
        "outfit", "day", "cross", "cave", "shed", "hazard", "enemy", "stranger",
        "arrival", "homecoming", "death",
    ]
    ChoiceId = Literal[
        "take-pack", "add-item", "remove-item", "split-item", "start-here", "reverse", "drop-again",
        "move-die", "keep-names", "name-each", "name", "title", "knack", "rumour", "night-mend",
        # At any time.
        "note", "rename", "edit", "retitle", "sign", "date",
        "opening", "closing", "place", "take-up", "give-away", "person", "thread", "close",
        # At a Passage.
        "roll", "roll-through", "spend", "spend-more", "turn", "accept", "mend",
        "setback", "spent", "meeting", "learned", "landmark", "afar",
        # Packing for an expedition.
        "set-out", "back", "resize-item", "change-gear", "change-traveller", "change-land",
        "set-supplies", "set-torches", "set-armour", "set-helmet", "set-shield", "set-mount", "set-coins",
        "set-wayfinder", "set-tool", "set-might", "set-dexterity", "set-focus", "set-ancestry", "set-senses",
        "set-season", "set-weather", "set-dry-land", "ready-traveller",
        # On an expedition.
        "march", "march-gently", "press", "forage", "force", "delve", "cave", "camp", "linger", "drop",
        "brave", "hide", "sneak", "buy", "go-on", "turn-back", "arrival", "homecoming", "death",
    ]
    NoteKind = Literal[
        "note", "going", "rumour", "setback", "spend", "meeting", "learned", "landmark", "afar",
        "opening", "closing", "person", "thread",
        # On an expedition.
        "camp", "weather", "stray", "cave", "hazard", "enemy", "stranger", "arrival", "death", "turn-back",
    ]
    # The other words name, head or reword something.
    WordsKind = NoteKind | Literal[
        "item", "name", "title", "knack", "rename", "edit", "retitle", "sign", "date", "place", "found",
    ]
    # fmt: on
else:
    StepName = ChoiceId = NoteKind = WordsKind = str
