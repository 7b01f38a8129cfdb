"""Text in SVG: glyph outlines, which need no font, and the unseen words for search and speech."""

from functools import lru_cache
from html import escape
from math import degrees, dist, hypot, inf

from sunbright.scene.fonts import EM, Face
from sunbright.scene.lettering import length, placed, shaped_of, size_of
from sunbright.scene.marks import POINT, Text

Glyph = tuple[Face, int]


@lru_cache(maxsize=8192)
def definition(font: Face, glyph: int) -> str:
    """Empty for a glyph with no ink. Every step is relative, which the browser's redraw.js counts on."""
    steps, x, y = [], 0, 0
    mirrored = (inf, inf)
    for kind, points in font.outline(glyph):
        moves = [round(number) - (y if n % 2 else x) for n, number in enumerate(points)]
        smooth = kind == "Q" and dist(moves[:2], mirrored) < 1.5
        if smooth:
            moves[:2] = map(int, mirrored)
        mirrored = (moves[2] - moves[0], moves[3] - moves[1]) if kind == "Q" else (inf, inf)
        if kind != "Z":  # A fill closes itself.
            letter, numbers = ("t", moves[2:]) if smooth else (kind.lower(), moves)
            steps.append(letter + " ".join(map(str, numbers)).replace(" -", "-"))
            x, y = x + moves[-2], y + moves[-1]
    return f'<path id="{font.name}-{glyph}" d="{"".join(steps)}"/>\n' if steps else ""


def _words(text: Text) -> str:
    shaped, span = shaped_of(text), hypot(*text.curve[-1]) if text.curve else length(text)
    turn = f' transform="rotate({text.turn:.2f} {text.x:.2f} {text.y:.2f})"' if text.turn else ""
    way = ' direction="rtl" text-anchor="end"' if shaped.levels and 0 not in shaped.levels else ""
    return (
        f'<text x="{text.x:.2f}" y="{text.y:.2f}" font-family="sunbright-{text.font}, serif"'
        f' font-size="{text.size * POINT:.3f}" textLength="{span:.2f}" lengthAdjust="spacingAndGlyphs"'
        f' fill-opacity="0"{turn}{way} xml:space="preserve">{escape(text.text)}</text>'
    )


@lru_cache(maxsize=2048)
def drawn(text: Text, colour: str) -> tuple[str, tuple[Glyph, ...]]:
    """One line, and the glyphs whose definitions it needs. Most lines are the same from move to move."""
    parts, used = [], []
    turn = f" rotate({text.turn:.2f})" if text.turn else ""
    for run, glyphs in placed(text):
        unit, font = size_of(text, run) * POINT / EM, run.face
        place = f"translate({text.x:.2f} {text.y:.2f}){turn} scale({unit:.6f} {-unit:.6f})"
        parts.append(f'<g transform="{place}">')
        for glyph, x, y, slope in glyphs:
            if not definition(font, glyph):
                continue
            across, up = round(x / unit), round(-y / unit)
            at = f'x="{across}" y="{up}"' if up else f'x="{across}"'
            if slope:
                at = f'transform="translate({across} {up}) rotate({-degrees(slope):.2f})"'
            parts.append(f'<use xlink:href="#{font.name}-{glyph}" {at}/>')
            used.append((font, glyph))
        parts.append("</g>")
    notes = " ".join(f"{note}:{share:g}" for note, share in text.notes)
    tag = f' data-notes="{notes}"' if notes else ""
    return f'<g fill="{colour}"{tag}>{_words(text)}{"".join(parts)}</g>\n', tuple(dict.fromkeys(used))
