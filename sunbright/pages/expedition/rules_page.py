"""Sets the rules in one column to a page: the day's steps, what may befall, and a worked day."""

from collections.abc import Sequence

from sunbright.pages.expedition import rulebook, signs
from sunbright.pages.expedition.rulebook import Rule
from sunbright.pages.expedition.sheet import Sheet, Strip, gap, height_of, rule, together
from sunbright.pages.expedition.topics import Topics, applies, said
from sunbright.pages.expedition.worked_day import worked_day
from sunbright.rules.expedition import ground
from sunbright.rules.rule_sets import RuleSet
from sunbright.scene.marks import Mark, Path, Scene, Stamp
from sunbright.scene.shapes import line, solid

_SIZES = (9.5, 9.0, 8.6, 8.3, 8.0, 7.8, 7.6, 7.4, 7.1, 6.8)
_OVER_SEVERAL = 8.0  # The size, on a page too small for one spread to hold them.
_HANG = 4.8
_TAILPIECE = 12.0


def _ground(topics: Topics, sheet: Sheet) -> list[Strip]:
    met = [one for one in ground.TERRAINS if one.name in topics]
    cells = [[sheet.say("rule-ground"), *(sheet.say(f"ground-{one.name}") for one in met)]]
    if "march" in topics:
        cells.append([sheet.say("rule-march-costs"), *(str(one.points) for one in met)])
    if "press" in topics:
        cells.append([sheet.say("rule-press-needs"), *(f"{one.target}+" for one in met)])
    return [sheet.table(cells, signs=[signs.waymark(one.name) for one in met]), gap(0.5)]


def _paragraph(one: Rule, topics: Topics, size: float, sheet: Sheet) -> list[Strip]:
    if not applies(one.needs, topics):
        return []
    if one.sign == "ground":
        return _ground(topics, sheet)
    if not (text := said(one.phrases, topics, sheet.say, **rulebook.figures(sheet.say))):
        return []
    lines = sheet.marked(text, size, _HANG * bool(one.sign))
    if one.sign:
        sign, down = signs.cave() if one.sign == "cave" else signs.sky(one.sign), lines[0].height / 2
        lines.insert(0, Strip(0, lambda x, y: [Stamp(sign, x + 1.7, y + down, 0.8)]))
    return [together([*lines, gap(0.2 if one.needs == "weather" else size * 0.09)])]


def _step_head(number: int, name: str, sheet: Sheet) -> Strip:
    """A pennant like a Passage's on the map."""

    def draw(x: float, y: float) -> list[Mark]:
        top = y + 0.7
        pennant = line((x, top), (x + 4.6, top), (x + 4.6, top + 4.9), (x + 2.3, top + 4), (x, top + 4.9))
        return [
            Path([line((x, top), (x + sheet.width, top))], 0.25, "red"),
            solid(pennant, ink="red"),
            *sheet.setter.set(str(number), x + 2.3, top + 3, "bold", 8.5, "white", align="centre"),
            *sheet.setter.set(name, x + 6.2, top + 4, "italic", 11.5, within=sheet.width - 6.2),
        ]

    return Strip(5.9, draw, leads=True)


def _worked(told: dict[int, str], size: float, sheet: Sheet) -> list[Strip]:
    def numbered(number: int) -> Strip:
        down = size * 0.335
        return Strip(0, lambda x, y: sheet.setter.set(str(number), x + 0.3, y + down, "bold", size, "red"))

    steps = [
        together([numbered(step), *sheet.plain(text, "italic", size, 3.6), gap(0.4)])
        for step, text in told.items()
    ]
    return [sheet.heading(sheet.say("example"), height=5.4), gap(0.6, leads=True), *steps]


def _parts(
    rules: RuleSet, topics: Topics, told: dict[int, str], size: float, sheet: Sheet
) -> list[list[Strip]]:
    """The title, each step, each section and the worked day."""

    def paragraphs(some: Sequence[Rule]) -> list[Strip]:
        return [row for one in some for row in _paragraph(one, topics, size, sheet)]

    parts = [
        [sheet.title(sheet.say("rule-title"), sheet.say(f"{rules.id}-name")), *paragraphs([rulebook.OPENING])]
    ]
    for number, (name, step) in enumerate(rulebook.STEPS.items(), 1):
        parts.append([_step_head(number, sheet.say(name), sheet), *paragraphs(step)])
    for name, section in rulebook.SECTIONS.items():
        if rows := paragraphs(section):
            parts.append([sheet.heading(sheet.say(name), height=5.4), gap(0.6, leads=True), *rows])
    return [*parts, _worked(told, size, sheet)]


def _camp_scene(height: float, sheet: Sheet) -> Strip:
    def draw(x: float, y: float) -> list[Mark]:
        middle, foot = x + sheet.width / 2, y + height / 2 + 4
        return [
            Stamp(signs.sunrise(True), middle + 4, foot, 1.3),
            signs.standing(signs.tent(), middle - 6.5, foot),
            rule(middle - 14, foot, 28, 0.25),
        ]

    return Strip(height, draw)


def _spaced(parts: Sequence[Strip], sheet: Sheet) -> list[Strip]:
    """A page, with some of its spare room put between the parts, and a picture in the rest."""
    extra = min(3.0, (sheet.depth - height_of(parts)) / max(1, len(parts) - 1))
    rows = [row for part in parts for row in (gap(extra), part)][1:]
    spare = sheet.depth - height_of(rows)
    return [*rows, _camp_scene(spare, sheet)] if spare >= _TAILPIECE else rows


def rules_scenes(rules: RuleSet, topics: Topics, sheet: Sheet) -> list[Scene]:
    """One spread, in the largest type that breaks no step across the fold. A small page takes more."""
    told = worked_day(rules, topics, sheet.say)
    for size in _SIZES:
        pages = sheet.paged([together(part) for part in _parts(rules, topics, told, size, sheet)])
        if len(pages) <= 2 and max(map(height_of, pages)) <= sheet.depth:
            return sheet.scenes([_spaced(page, sheet) for page in [*pages, []][:2]])
    pages = sheet.paged([row for part in _parts(rules, topics, told, _OVER_SEVERAL, sheet) for row in part])
    return sheet.scenes(pages + [_spaced([], sheet)] * (len(pages) % 2))
