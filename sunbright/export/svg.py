"""A scene as SVG, with its text as text."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO

import numpy as np

from sunbright.scene.fonts import face, font_file
from sunbright.scene.marks import POINT, VERMILION, Ink, Layer, Mark, Path, Scene, Stamp, Symbol, Text

# What a program that ignores embedded fonts should look for.
_FAMILIES = {
    "text": ("Alegreya, serif", ""),
    "italic": ("Alegreya, serif", ' font-style="italic"'),
    "bold": ("Alegreya, serif", ' font-weight="bold"'),
    "hand": ("Caveat, cursive", ""),
}


class _Drawing:
    def __init__(self, black: bool) -> None:
        red = "#000" if black else "#{:02x}{:02x}{:02x}".format(*VERMILION)
        self.inks: dict[Ink, str] = {"black": "#000", "white": "#fff", "red": red}
        self.symbols: dict[str, Symbol] = {}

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
        pattern = "".join("M" + "%.2f %.2f " * len(line) + "z" * path.closed for line in path.lines)
        style = f' fill="{self.inks[path.fill] if path.fill else "none"}"'
        if path.width:
            style += f' stroke="{self.inks[path.ink]}" stroke-width="{path.width:g}"'
        if path.dash:
            style += f' stroke-dasharray="{" ".join(f"{length:g}" for length in path.dash)}"'
        return f'<path d="{pattern % tuple(np.concatenate(path.lines).ravel().tolist())}"{style}/>\n'

    def text(self, text: Text) -> str:
        font, size = face(text.font), text.size * POINT
        family, style = _FAMILIES.get(text.font, ("serif", ""))
        if any(kerns := font.kerns(text.text)):
            style += f' dx="0 {" ".join(f"{kern * size / 1000:.2f}" if kern else "0" for kern in kerns)}"'
        if text.spacing:
            style += f' letter-spacing="{text.spacing:g}"'
        if text.turn:
            style += f' transform="rotate({text.turn:.2f} {text.x:.2f} {text.y:.2f})"'
        return (
            f'<text x="{text.x:.2f}" y="{text.y:.2f}" font-family="sunbright-{font.name}, {family}"'
            f' font-size="{size:.3f}" fill="{self.inks[text.ink]}"{style}'
            f' xml:space="preserve">{escape(text.text)}</text>\n'
        )


# The scene has already kerned and ordered every run, so the viewer must not do it again.
TEXT_CSS = (
    "text{font-kerning:none;font-variant-ligatures:none;font-synthesis:none;white-space:pre;"
    "text-rendering:geometricPrecision;direction:ltr;unicode-bidi:bidi-override}"
)


def embedded_fonts(texts: Iterable[Text]) -> str:
    """CSS that carries just the characters used."""
    from fontTools import subset, ttLib

    used: dict[str, set[str]] = {}
    for text in texts:
        used.setdefault(text.font, set()).update(text.text)
    rules = []
    for font, chars in sorted(used.items()):
        options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
        options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "FFTM"]
        with ttLib.TTFont(font_file(font), fontNumber=0, lazy=True, recalcTimestamp=False) as file:
            cutter, out = subset.Subsetter(options), BytesIO()
            cutter.populate(text="".join(sorted(chars)))
            cutter.subset(file)
            file.save(out)
        source = f"url(data:font/ttf;base64,{b64encode(out.getvalue()).decode()})"
        rules.append(f"@font-face{{font-family:sunbright-{face(font).name};src:{source}}}")
    return "".join(rules)


def svg(scene: Scene, title: str, styled: bool = True) -> str:
    """Without `styled` it has no style element: the page that shows it gives `TEXT_CSS` and the fonts."""
    drawing = _Drawing(scene.black)
    body = drawing.marks(scene.marks)
    symbols = "".join(
        f'<g id="{name}">{drawing.marks(one.paths)}</g>\n' for name, one in drawing.symbols.items()
    )
    style = f"<style>{embedded_fonts(scene.texts())}{TEXT_CSS}</style>\n" if styled else ""
    wide, high = f"{scene.width:g}", f"{scene.height:g}"
    size = f'width="{wide}mm" height="{high}mm" viewBox="0 0 {wide} {high}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}'
        ' stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">\n'
        f"<title>{escape(title)}</title>\n{style}<defs>\n{symbols}</defs>\n"
        f'<rect width="{wide}" height="{high}" fill="#fff"/>\n'
        f'{body}<g id="words">\n{"".join(map(drawing.text, scene.texts()))}</g>\n</svg>\n'
    )
