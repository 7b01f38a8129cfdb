"""Loads the game's fonts and others, and measures text in them."""

import json
import os
import sys
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from sunbright.rules.errors import SunbrightError
from sunbright.scene.marks import POINT

FILES = {
    "text": "Alegreya_500Medium.ttf",
    "italic": "Alegreya_500Medium_Italic.ttf",
    "bold": "SunbrightLining_700Bold.ttf",
    "hand": "Caveat_500Medium.ttf",
}


@cache
def folder() -> Path:
    """Installed, the fonts sit beside the package; in a bare checkout they are in fonts/."""
    spec = find_spec("sunbright_fonts")
    places = list(spec.submodule_search_locations or ()) if spec else []
    return Path(places[0]) if places else Path(__file__).parents[2] / "fonts"


def font_file(font: str) -> Path:
    """A font is one of the game's four styles, or else the path of a file."""
    return folder() / FILES[font] if font in FILES else Path(font)


class Face:
    def __init__(self, font: str) -> None:
        try:
            data = font_file(font).read_bytes()
        except OSError as error:
            raise SunbrightError(f"Cannot read the font {font}: {error.strerror}. Check its path.") from error
        self.name = font if font in FILES else f"other-{sha256(data).hexdigest()[:8]}"
        try:
            self.ttf = TTFont(f"Sunbright-{self.name}", BytesIO(data))
        except Exception as error:  # ReportLab meets a foreign file with whatever its parser trips on.
            raise SunbrightError(
                f"{font} is not a font that can be embedded. Give a TrueType file (.ttf or .ttc), not CFF."
            ) from error
        glyphs = self.ttf.face.charToGlyph
        self.widths: dict[str, float] = {
            chr(code): width for code, width in self.ttf.face.charWidths.items() if glyphs.get(code)
        }
        self.kerning = _kerning().get(font, {})

    def kerns(self, text: str) -> list[int]:
        """Between each character and the next, in thousandths of the size."""
        return [self.kerning.get(a + b, 0) for a, b in pairwise(text)] if self.kerning else []

    def width(self, text: str, size: float, spacing: float = 0.0) -> float:
        box: float = self.ttf.face.defaultWidth
        units: float = sum([self.widths.get(char, box) for char in text]) + sum(self.kerns(text))
        return units * size * POINT / 1000 + spacing * len(text)


@cache
def face(font: str) -> Face:
    return Face(font)


@cache
def _kerning() -> dict[str, dict[str, int]]:
    pairs: dict[str, dict[str, int]] = json.loads((folder() / "kerning.json").read_bytes())
    return pairs


def _font_folders() -> Iterator[Path]:
    home = Path.home()
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
        yield home / "AppData/Local/Microsoft/Windows/Fonts"
    elif sys.platform == "darwin":
        yield from (home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"))
    else:
        yield from (home / ".local/share/fonts", home / ".fonts")
        yield from (Path("/usr/local/share/fonts"), Path("/usr/share/fonts"))


@cache
def _installed() -> list[Path]:
    files = [file for place in _font_folders() for file in place.rglob("*.[tT][tT][fFcC]")]
    styled = ("bold", "italic", "oblique", "mono", "light", "condensed")
    return sorted(files, key=lambda file: (any(word in file.name.lower() for word in styled), str(file)))


@cache
def _characters(file: Path) -> frozenset[int]:
    from fontTools import ttLib

    try:
        with ttLib.TTFont(file, fontNumber=0, lazy=True) as font:
            return frozenset(font.getBestCmap() or ()) if "glyf" in font else frozenset()
    except Exception:  # A broken font elsewhere on the machine is no reason to stop.
        return frozenset()


@cache
def installed_font_with(char: str) -> str | None:
    for file in _installed():
        if ord(char) in _characters(file):
            try:
                if char in face(str(file)).widths:
                    return str(file)
            except SunbrightError:  # Its licence forbids embedding.
                continue
    return None
