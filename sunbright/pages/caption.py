"""The words under a map on a contact sheet."""

from msgspec.structs import replace

from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter

_POINTS, _PITCH, _MARGIN = 22, 9.0, 7


def captioned(scene: Scene, caption: str, setter: Typesetter) -> Scene:
    """The caption is set like the page's own text, so that a seed in any script can be read."""
    lines = setter.wrap(caption, "bold", _POINTS, scene.width - 2 * _MARGIN)
    marks = list(scene.marks)
    for n, words in enumerate(lines):
        marks += setter.set(words, _MARGIN, scene.height + 4 + n * _PITCH, "bold", _POINTS)
    return replace(scene, marks=marks, height=scene.height + len(lines) * _PITCH + 1)
