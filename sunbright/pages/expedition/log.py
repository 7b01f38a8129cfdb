"""The log that faces an expedition's map."""

from sunbright.pages.notes import ruled_page
from sunbright.pages.writing import handwritten
from sunbright.rules.expedition import report
from sunbright.rules.expedition.facts import JOURNAL_KINDS
from sunbright.rules.state import State
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter


def reminder(state: State) -> list[str]:
    return ["Cover a Passage’s legs, then roll 2d6 against its ring."]


def expedition_scenes(state: State, setter: Typesetter, rules_page: bool = True) -> list[Scene]:
    texts = [*(note.text for note in state.notes if note.kind in JOURNAL_KINDS), *report.tally(state)]
    lines = [words for text in texts for words in setter.wrap(text, "hand", 11, 86)]
    scenes = []
    for first in range(0, len(lines), 48):
        marks = ruled_page(setter, 0) + ruled_page(setter, 105)
        for n, words in enumerate(lines[first : first + 48]):
            marks += handwritten(words, 9.4 + 105 * (n // 24), 20.2 + 5.2 * (n % 24), 11, setter)
        scenes.append(Scene(marks))
    return scenes
