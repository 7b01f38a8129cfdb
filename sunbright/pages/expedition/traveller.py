"""The traveller: scores, Might, and the faces that checks need."""

from collections.abc import Sequence

from sunbright.pages.expedition import signs
from sunbright.pages.expedition.sheet import Sheet, Strip
from sunbright.pages.expedition.topics import Topics
from sunbright.rules.expedition import checks, encounters, load
from sunbright.rules.expedition.hunger import FATAL_DRY_DAYS
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.words import Words
from sunbright.scene.marks import Mark, Stamp
from sunbright.scene.typeset import SMALLEST

_HEART, _NARROWEST, _DROPS = 7.0, 3.9, 13.0  # Widths.


def span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def sneak_target(trek: Trek, full_pack: bool) -> int:
    who = trek.now
    metal, stealth = who.armour in ("chain", "plate"), int(who.ancestry == "halfling")
    return checks.sneak(metal, load.modifier(who.dexterity), stealth, full_pack)


def check_faces(trek: Trek, topics: Topics) -> dict[str, str]:
    """The faces of a d6 that pass each check that can be met."""
    who, targets = trek.now, {}
    if "encounters" in topics:
        targets = {
            "notice": encounters.perception_target(trek),
            "surprise": encounters.surprise_target(trek),
            "hide": encounters.stealth_target(trek, False),
            "sneak": sneak_target(trek, False),
        }
    if "cave" in topics:  # A tool may come and go.
        for name, tool in (("search", False), ("tool", True)):
            targets[name] = checks.search(load.modifier(who.focus), tool, who.senses)
    return {name: span(1, target) for name, target in targets.items()}


def listed_checks(names: Sequence[str], faces: dict[str, str], say: Words) -> str:
    return ", ".join(f"{say(f'check-{name}')} *{faces[name]}*" for name in names if name in faces)


def _about(trek: Trek, say: Words) -> str:
    who = trek.start
    has = {
        "mount": who.mount,
        "dry-land": who.dry_land,
        "calm": not who.weather,
        "lost": trek.wayfinder is None,
    }
    return ", ".join(
        [say(f"ancestry-{who.ancestry}"), *(say(f"trait-{trait}") for trait in has if has[trait])]
    )


def _hearts(trek: Trek, points: range, step: float, drops: bool, sheet: Sheet) -> Strip:
    def draw(x: float, y: float) -> list[Mark]:
        marks: list[Mark] = []
        for n, point in enumerate(points):
            middle, lost = x + step * (n + 0.5), point > trek.now.might
            marks.append(Stamp(signs.heart(lost), middle, y + 3.4, min(1.12, step / 4.4)))
            if not lost:
                marks += sheet.setter.set(str(point), middle, y + 3.95, "bold", SMALLEST, align="centre")
        if drops:
            right = x + sheet.width
            for n in range(FATAL_DRY_DAYS):
                marks.append(Stamp(signs.drop(n < trek.dry_days), right - 8.2 + 3.1 * n, y + 2.4))
            marks += sheet.setter.set(
                sheet.say("dry-nights"),
                right,
                y + 6.1,
                "italic",
                SMALLEST,
                align="right",
                within=_DROPS - 0.5,
            )
        return marks

    return Strip(6.4, draw)


def might_rows(trek: Trek, topics: Topics, sheet: Sheet) -> list[Strip]:
    most, room, who = trek.start.might, sheet.width - _DROPS * ("thirst" in topics), trek.now
    in_a_row = min(most, int(room / _NARROWEST))
    rows = [range(first, min(first + in_a_row, most + 1)) for first in range(1, most + 1, in_a_row)]
    step = min(_HEART, room / in_a_row)
    scores = {"dexterity": who.dexterity, "focus": who.focus}
    if "protection" in topics:
        scores["protection"] = load.protection(who.armour, who.helmet, who.shield)
    listed = ", ".join(
        [*(f"*{sheet.say(name)} {score}*" for name, score in scores.items()), _about(trek, sheet.say)]
    )
    if trek.state.status == "travelling":
        # Before setting out, the checks for an Encounter stand by its prompts.
        faces = check_faces(trek, topics)
        names = list(faces) if trek.days else ["search", "tool"]
        listed += f". {listed_checks(names, faces, sheet.say)}".rstrip(". ")
    return [
        sheet.heading(sheet.say("might"), "" if trek.days else sheet.say("might-means"), 5.6),
        *(_hearts(trek, row, step, "thirst" in topics and row is rows[0], sheet) for row in rows),
        *sheet.marked(listed, 7.8),
    ]
