"""A scene as SVG, which looks the same with no font installed."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from io import BytesIO

import numpy as np

from sunbright.export.svg_text import Glyph, definition, drawn
from sunbright.rules.ink import BLACK
from sunbright.scene.marks import Ink, Layer, Mark, Path, Picture, Scene, Stamp, Symbol, Text

# Keeps the unseen words on their glyphs at any zoom.
TEXT_CSS = "text{font-synthesis:none;white-space:pre;text-rendering:geometricPrecision}"


def _steps(path: Path) -> str:
    points = np.concatenate(path.lines, dtype=float).tobytes()
    return _written(points, tuple(map(len, path.lines)), path.closed)


@lru_cache(maxsize=2048)  # Most paths are the same from move to move.
def _written(packed: bytes, lengths: tuple[int, ...], closed: bool) -> str:
    """Each point is given from the one before, which takes half the characters."""
    points = np.rint(np.frombuffer(packed).reshape(-1, 2) * 100)
    steps = np.diff(points, axis=0, prepend=0)
    starts = np.cumsum([0, *lengths[:-1]])
    steps[starts] = points[starts]
    pattern = "".join("M%g %gl" + " %g %g" * (length - 1) + ("z" if closed else "") for length in lengths)
    written = pattern % tuple((steps.ravel() / 100 + 0.0).tolist())
    for long, short in ((" 0.", " ."), (" -0.", "-."), (" -", "-"), ("l ", "l"), ("lM", "M"), ("lz", "z")):
        written = written.replace(long, short)
    return written.removesuffix("l")


def _image(picture: Picture) -> str:
    from sunbright.scene.artwork import image_of

    (left, top, right, bottom), pixels, png = picture.box, picture.pixels, BytesIO()
    if not pixels.jpeg:
        image_of(pixels).save(png, "PNG")
    kind, data = ("jpeg", pixels.data) if pixels.jpeg else ("png", png.getvalue())
    return (
        f'<image x="{left:g}" y="{top:g}" width="{right - left:g}" height="{bottom - top:g}"'
        f' preserveAspectRatio="none" xlink:href="data:image/{kind};base64,{b64encode(data).decode()}"/>\n'
    )


class _Drawing:
    def __init__(self, colour: str) -> None:
        red = "#000" if colour == BLACK else colour.lower()
        self.inks: dict[Ink, str] = {"black": "#000", "white": "#fff", "red": red}
        self.symbols: dict[str, Symbol] = {}
        self.glyphs: set[Glyph] = set()

    def marks(self, marks: Iterable[Mark]) -> str:
        return "".join(map(self.mark, marks))

    def mark(self, mark: Mark) -> str:
        if isinstance(mark, Path):
            return self.path(mark)
        if isinstance(mark, Stamp):
            self.symbols[mark.symbol.name] = mark.symbol
            turn = f" rotate({mark.turn:.1f})" if mark.turn else ""
            place = f"translate({mark.x:.2f} {mark.y:.2f}) scale({mark.scale:.2f}){turn}"
            return f'<use xlink:href="#{mark.symbol.name}" transform="{place}"/>\n'
        if isinstance(mark, Picture):
            return _image(mark)
        if isinstance(mark, Layer):
            if mark.clip is None:
                return f'<g id="{mark.name}">\n{self.marks(mark.marks)}</g>\n'
            left, top, right, bottom = mark.clip
            return (
                f'<g id="{mark.name}"><clipPath id="{mark.name}-edge"><rect x="{left:g}" y="{top:g}"'
                f' width="{right - left:g}" height="{bottom - top:g}"/></clipPath>'
                f'<g clip-path="url(#{mark.name}-edge)">\n{self.marks(mark.marks)}</g></g>\n'
            )
        return ""

    def path(self, path: Path) -> str:
        if not len(path.lines):
            return ""
        style = f' fill="{self.inks[path.fill] if path.fill else "none"}"'
        if path.width:
            style += f' stroke="{self.inks[path.ink]}" stroke-width="{path.width:g}"'
        if path.dash:
            style += f' stroke-dasharray="{" ".join(f"{length:g}" for length in path.dash)}"'
        return f'<path d="{_steps(path)}"{style}/>\n'

    def text(self, text: Text) -> str:
        line, glyphs = drawn(text, self.inks[text.ink])
        self.glyphs.update(glyphs)
        return line


def svg(scene: Scene, title: str, styled: bool = True) -> str:
    """Without `styled` it has no style element: the page that shows it gives `TEXT_CSS`."""
    drawing = _Drawing(scene.colour)
    body = drawing.marks(scene.marks)
    symbols = "".join(
        f'<g id="{name}">{drawing.marks(one.paths)}</g>\n' for name, one in drawing.symbols.items()
    )
    words = "".join(map(drawing.text, scene.texts()))
    symbols += "".join(sorted(definition(*glyph) for glyph in drawing.glyphs))
    style = f"<style>{TEXT_CSS}</style>\n" if styled else ""
    wide, high = f"{scene.width:g}", f"{scene.height:g}"
    size = f'width="{wide}mm" height="{high}mm" viewBox="0 0 {wide} {high}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}'
        ' stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">\n'
        f"<title>{escape(title)}</title>\n{style}<defs>\n{symbols}</defs>\n"
        f'<rect width="{wide}" height="{high}" fill="#fff"/>\n'
        f'{body}<g id="words" fill-rule="nonzero">\n{words}</g>\n</svg>\n'
    )
