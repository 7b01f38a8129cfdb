"""A player's SVG file, as a symbol."""

import re
from pathlib import Path
from random import Random

import msgspec
import pytest
import shapely

from sunbright.land.art.kit import points
from sunbright.rules.errors import SunbrightError
from sunbright.rules.figure import GRID, Drawing
from sunbright.tables.svg_file import read_svg
from tests.glass_world import BELFRY, SHARD
from tests.own_files import refusal

BOX = '<rect width="10" height="10"/>'


def holding(inside):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces}>{inside}</svg>"


def read(text):
    Path("one.svg").write_text(text, encoding="utf-8")
    return read_svg(Path("one.svg"))


def bounds(stroke):
    return shapely.MultiPoint(points(" ".join(stroke.lines))).bounds


def test_an_inkscape_file_is_cropped_to_what_it_shows():
    body, shade, clone = read(SHARD)
    assert bounds(body) == (0, 0, GRID / 2, GRID) and (body.fill, body.ink) == ("paper", "dark")
    assert bounds(clone) == (0, GRID / 2, GRID / 4, GRID)
    assert (body.width, clone.width) == (GRID / 40, GRID / 80)
    assert (shade.fill, shade.ink) == ("dark", None)


@pytest.mark.parametrize(
    ("style", "tone"),
    [
        ("#222", "dark"),
        ("#ccc", "tint"),
        ("white", "paper"),
        ("navy", "dark-colour"),
        ("gold", "pale-colour"),
    ],
)
def test_a_colour_becomes_a_tone(style, tone):
    assert read(holding(f'<style>.a{{fill:{style}}}</style>{BOX}<circle class="a" r="4"/>'))[1].fill == tone


@pytest.mark.parametrize(("rule", "filled"), [("nonzero", True), ("evenodd", False)])
def test_a_star_is_filled_by_its_own_rule(rule, filled):
    (star,) = read(holding(f'<path fill-rule="{rule}" d="M50 0L79 90L2 35H98L21 90z"/>'))
    rings = [points(line) for line in star.lines]
    crossings = shapely.LineString([(GRID / 2, GRID / 2), (GRID / 2 + 9, -9)])
    met = sum(len(shapely.get_parts(crossings & shapely.LineString(ring))) for ring in rings)
    assert (met % 2 == 1) == filled


BOMB = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
ZIGZAG = " ".join(f"{n % 100},{n // 100 + n % 2 * 30}" for n in range(6000))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (holding(f"{BOX}<script>go()</script>"), "a script (<script>)"),
        (holding('<rect width="1" height="1" onclick="go()"/>'), "a script (onclick)"),
        (holding(f'<a href="#x">{BOX}</a>'), "a link"),
        (holding('<image href="data:image/png;base64,AAAA"/>'), "an image"),
        (holding('<use xlink:href="other.svg#tree"/>'), "an outside reference (other.svg#tree)"),
        (holding('<rect width="1" height="1" style="fill:url( \'other.svg#a\')"/>'), "an outside reference"),
        (holding(f'<style>@import "other.css";</style>{BOX}'), "an outside reference"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + holding(BOX), "an entity"),
        (holding(f"{BOX}<text><tspan>Inn</tspan></text>"), "text (Inn)"),
        (holding(f'<clipPath id="c">{BOX}</clipPath><g clip-path="url(#c)">{BOX}</g>'), "a clip"),
        (holding(f'<filter id="f"/><g style="filter:url(#f)">{BOX}</g>'), "a filter"),
        (holding('<g id="a"><use href="#a"/></g>'), "counting clones"),
        (holding(f'<g id="g0">{BOX}</g>{BOMB}'), "counting clones"),
        (holding(f'<polyline fill="none" stroke="#000" points="{ZIGZAG}"/>'), "over 5,000 points"),
        (holding(BOX + " " * 500_000), "limit of 500 kB"),
        (holding('<rect width="9" height="9" fill="white"/>'), "draws nothing"),
        ("a pine tree", "is not SVG"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_a_symbol_may_not_hold_is_refused_by_name(text, says):
    message = refusal(read, text)
    assert message.startswith("one.svg ") and says in message


def test_a_damaged_file_is_refused_or_gives_a_drawing_that_a_save_can_hold():
    rng, read_whole = Random(1), 0
    odd = ["", "0", "-1", "1e308", "1e-300", "nan", "5%", "2em", "z", "a 0 0 0 0 0", "none", "(", "99999"]
    for _ in range(300):
        parts = re.split(r"(-?[\d.]+|[a-z]+\()", rng.choice([SHARD, BELFRY]))
        for _ in range(rng.randint(1, 2)):
            parts[rng.randrange(1, len(parts), 2)] = rng.choice(odd)
        try:
            drawing = read("".join(parts))
        except SunbrightError:
            continue
        read_whole += 1
        assert msgspec.json.decode(msgspec.json.encode(drawing), type=Drawing) == drawing
    assert read_whole > 50
