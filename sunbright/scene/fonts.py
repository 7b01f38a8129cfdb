"""Opens the game's fonts and others, and finds an installed one for characters that those lack."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from sunbright.rules.errors import SunbrightError

FILES = {
    "text": "Alegreya_500Medium.ttf",
    "italic": "Alegreya_500Medium_Italic.ttf",
    "bold": "SunbrightLining_700Bold.ttf",
    "hand": "Caveat_500Medium.ttf",
}
EM = 1000  # Every font is measured in thousandths of its size.
_REGULAR = 400
_SAMPLE = "The road to the next town is longer than it looks, 1 to 6."
_ENDINGS = (".ttf", ".ttc", ".otf", ".otc")

Stroke = tuple[str, tuple[float, ...]]  # M, L, Q, C or Z as in SVG, and its points, with y upwards.


@cache
def folder() -> Path:
    """Installed, the fonts sit beside the package; in a bare checkout they are in fonts/."""
    spec = find_spec("sunbright_fonts")
    places = list(spec.submodule_search_locations or ()) if spec else []
    return Path(places[0]) if places else Path(__file__).parents[2] / "fonts"


def font_file(font: str) -> Path:
    """A font is one of the game's four styles, or else the path of a file."""
    return folder() / FILES[font] if font in FILES else Path(font)


@cache
def _tracer() -> Any:
    tracer = hb.DrawFuncs()
    for kind, step in zip("MLQC", ("move_to", "line_to", "quadratic_to", "cubic_to"), strict=True):
        getattr(tracer, f"set_{step}_func")(lambda *given, kind=kind: given[-1].append((kind, given[:-1])))
    tracer.set_close_path_func(lambda strokes: strokes.append(("Z", ())))
    return tracer


class Face:
    """One font of a file. A variable font is taken at its regular weight."""

    scale = EM

    def __init__(self, font: str, index: int, blob: Any) -> None:
        self.font, self.index = font, index
        self.tables = hb.Face(blob, index)
        self.shaper = hb.Font(self.tables)
        self.shaper.scale = EM, EM
        if self.tables.has_var_data:
            self.shaper.set_variations({"wght": _REGULAR})

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process sends only the name."""
        return face, (self.font, self.index)

    def table(self, tag: str) -> bytes:
        return bytes(self.tables.reference_table(tag).data)

    @cached_property
    def name(self) -> str:
        """Safe in any file, and the same wherever the font is kept."""
        if self.font in FILES:
            return self.font
        return f"other-{sha256(self.table('head') + self.table('name')).hexdigest()[:8]}"

    @cached_property
    def has_outlines(self) -> bool:
        return self.tables.glyph_count > 0 and not {"glyf", "CFF ", "CFF2"}.isdisjoint(self.tables.table_tags)

    @cached_property
    def may_embed(self) -> bool:
        """Its licence may forbid embedding, embedding a part, or embedding outlines."""
        rights = int.from_bytes(self.table("OS/2")[8:10])
        return rights & 0xE != 0x2 and not rights & 0x300

    @cached_property
    def oddness(self) -> float:
        """How far it is from an upright book face. Weights near the regular count as regular."""
        style = self.shaper.get_style_value
        slanted = style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)
        weight, width = style(hb.StyleTag.WEIGHT), style(hb.StyleTag.WIDTH)
        return float(abs(weight - _REGULAR) // 50 + abs(width - 100) // 5 + 10 * bool(slanted))

    @cached_property
    def _coloured(self) -> bool:
        return not {"COLR", "CBDT", "sbix", "SVG "}.isdisjoint(self.tables.table_tags)

    def glyph(self, char: str) -> int:
        return self.shaper.get_nominal_glyph(ord(char)) or 0

    def has(self, chars: str) -> bool:
        """A colour font lists characters for which it has only a picture."""
        return all(
            (glyph := self.glyph(char)) and (not self._coloured or self.outline(glyph)) for char in chars
        )

    def advance(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def outline(self, glyph: int) -> list[Stroke]:
        strokes: list[Stroke] = []
        self.shaper.draw_glyph(glyph, _tracer(), strokes)
        return strokes


class OwnFace(Face):
    """A setting's font for one style. Pages are measured for the game's, so a wider one is set smaller."""

    def __init__(self, style: str, data: bytes) -> None:
        super().__init__("", 0, hb.Blob(data))
        self._made_from = style, data
        usual = face(style)
        shared = [char for char in _SAMPLE if self.glyph(char)]
        wide, room = (sum(one.advance(one.glyph(char)) for char in shared) for one in (self, usual))
        self.scale = max(EM // 2, min(EM, round(EM * room / wide))) if wide else EM
        self.shaper.scale = self.scale, self.scale

    def __reduce__(self) -> tuple[Any, ...]:
        return own_face, self._made_from

    @cached_property
    def name(self) -> str:
        return f"own-{self._made_from[0]}-{sha256(self._made_from[1]).hexdigest()[:8]}"


@cache
def own_face(style: str, data: bytes) -> Face:
    return OwnFace(style, data)


@cache
def _faces(font: str) -> tuple[Face, ...]:
    file = font_file(font)
    try:
        file.open("rb").close()  # HarfBuzz would not say what is wrong.
        blob = hb.Blob.from_file_path(str(file))
    except OSError as error:
        raise SunbrightError(f"Cannot read the font {font}: {error.strerror}. Check its path.") from error
    except (hb.HarfBuzzError, ValueError):
        return ()
    return tuple(Face(font, index, blob) for index in range(hb.Face(blob).count))


def face(font: str, index: int = 0) -> Face:
    return _faces(font)[index]


def given_faces(font: str) -> tuple[Face, ...]:
    """Those in a player's file that may be embedded, the most regular first."""
    drawn = [one for one in _faces(font) if one.has_outlines]
    if not drawn:
        raise SunbrightError(f"{font} is not a font with outlines. Give a .ttf, .otf, .ttc or .otc file.")
    return tuple(sorted((one for one in drawn if one.may_embed), key=lambda one: one.oddness))


def fault_in_font(data: bytes) -> str:
    """What keeps these bytes from being one of a setting's fonts, or nothing."""
    blob = hb.Blob(data)
    one = Face("", 0, blob) if hb.Face(blob).count else None
    if one is None or not one.has_outlines:
        return "is not a font with outlines. Give a .ttf or .otf file."
    return "" if one.may_embed else "has a licence that forbids embedding it. Give another font."


def _font_folders() -> Iterator[Path]:
    home = Path.home()
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
        yield home / "AppData/Local/Microsoft/Windows/Fonts"
    elif sys.platform == "darwin":
        yield from (home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"))
    else:
        yield from (Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share") / "fonts", home / ".fonts")
        yield from (Path("/usr/local/share/fonts"), Path("/usr/share/fonts"))


def _preference(file: Path) -> tuple[bool, bool, bool, str]:
    """Book faces sit best beside Alegreya."""
    name = file.name.lower()
    special = re.search("mono(?!type)|display|nastaliq|rashi|unifont", name)
    return bool(special), not re.search("serif|naskh", name), not name.startswith("noto"), str(file)


@cache
def _installed() -> list[Face]:
    files = [
        file for place in _font_folders() for file in place.rglob("*") if file.suffix.lower() in _ENDINGS
    ]
    found: list[Face] = []
    for file in sorted(files, key=_preference):
        if "lastresort" not in file.name.lower():  # It has a box for every character.
            with suppress(SunbrightError):  # A broken font elsewhere on the machine is no reason to stop.
                found += _faces(str(file))
    return found


@cache
def _installed_with(char: str) -> list[Face]:
    able = [one for one in _installed() if one.glyph(char) and one.has_outlines and one.may_embed]
    return sorted(able, key=lambda one: one.oddness)


@lru_cache(maxsize=4096)
def installed_font_with(chars: str) -> Face | None:
    return next((one for one in _installed_with(chars[0]) if one.has(chars)), None)
