"""The traveller: scores, Might, and the numbers that checks need."""

from itertools import groupby

from sunbright.pages.expedition import signs
from sunbright.pages.expedition.sheet import LEFT, RIGHT, WIDTH, heading
from sunbright.rules.expedition import checks, encounters, load
from sunbright.rules.expedition.hunger import FATAL_DRY_DAYS
from sunbright.rules.expedition.trek import Trek
from sunbright.scene.marks import Mark, Path, Stamp
from sunbright.scene.shapes import line
from sunbright.scene.typeset import SMALLEST, Typesetter

_HEART, _DROPS = 7.0, 12.0  # Widths.


def _about(trek: Trek) -> str:
    who = trek.start
    traits = [
        "dwarf (+1 container)" if who.ancestry == "dwarf" else who.ancestry,
        "mounted" if who.mount else "",
        "dry land" if who.dry_land else "",
        "" if who.weather else "no weather",
        "no wayfinder" if trek.wayfinder is None else "",
    ]
    return ", ".join(filter(None, traits))


def _might(trek: Trek, y: float, setter: Typesetter) -> list[Mark]:
    """A heart for each point, bracketed by how many containers that much Might carries."""
    most = trek.start.might
    step = min(_HEART, (WIDTH - _DROPS) / most)
    marks: list[Mark] = []
    for point in range(1, most + 1):
        x, lost = LEFT + step * (point - 0.5), point > trek.now.might
        marks.append(Stamp(signs.heart(lost), x, y, min(1.12, step / 4.4)))
        if not lost:
            marks += setter.set(str(point), x, y + 0.55, "bold", SMALLEST, align="centre")
    for containers, group in groupby(range(1, most + 1), load.containers):
        points = list(group)
        left, right = LEFT + step * (points[0] - 1) + 0.6, LEFT + step * points[-1] - 0.6
        words = f"{containers} containers" if right - left > 15 else str(containers)
        middle, half = (left + right) / 2, setter.width(words, "italic", SMALLEST) / 2 + 0.6
        ends = ((left, middle - half), (right, middle + half))
        marks.append(
            Path([line((end, y + 2.9), (end, y + 4.0), (inner, y + 4.0)) for end, inner in ends], 0.15)
        )
        marks += setter.set(words, middle, y + 4.6, "italic", SMALLEST, align="centre")
    return marks


def _figures(trek: Trek) -> dict[str, int]:
    who = trek.now
    search = checks.search(load.modifier(who.focus), False, who.senses)  # A tool may come and go.
    figures = {
        "Dexterity": who.dexterity,
        "Focus": who.focus,
        "Protection": load.protection(who.armour, who.helmet, who.shield),
        "Notice": encounters.perception_target(trek),
        "Surprise": encounters.surprise_target(trek),
        "Hide": encounters.stealth_target(trek, False),
        "Sneak": encounters.stealth_target(trek, True),
    }
    return figures | {"Search": search} if trek.rules.delves else figures


def traveller_marks(trek: Trek, top: float, setter: Typesetter) -> list[Mark]:
    marks = [*heading("Might", _about(trek), setter).draw(LEFT, top), *_might(trek, top + 9.8, setter)]
    figures, y = _figures(trek), top + 18.9
    step = WIDTH / len(figures)
    for n, (name, figure) in enumerate(figures.items()):
        x = LEFT + step * (n + 0.5)
        marks += setter.set(str(figure), x, y, "bold", 9.5, align="centre")
        marks += setter.set(name, x, y + 2.5, "italic", SMALLEST, align="centre")
    for n in range(FATAL_DRY_DAYS):
        marks.append(Stamp(signs.drop(n < trek.dry_days), RIGHT - 7.6 + 3.1 * n, top + 10, 1.05))
    return marks + setter.set("dry days", RIGHT - 4.5, top + 14.4, "italic", SMALLEST, align="centre")
