"""Gives finished plates a press's inks. One layout serves every ink, so all are in register."""

import re
import zlib
from functools import partial

import numpy as np
from msgspec.structs import replace
from PIL import Image

from sunbright.export.cmyk import cmyk_of, separated
from sunbright.export.plate import UNITS, Form, Plate
from sunbright.export.solids import TINT, is_large, lightened
from sunbright.rules.ink import BLACK
from sunbright.scene.artwork import image_of
from sunbright.scene.marks import Ink, Pixels

WHITE = "#FFFFFF"
SPOT = "Spot"  # What a page's resources call it.

# A path as `plate` writes it: its fill, its stroke and pen, its points, and how it is painted.
_PATH = re.compile(
    r"(?:(?P<fill>[01] g|(?:[01]\.\d{3} ){3}rg) )?"
    r"(?:(?P<stroke>[01] G|(?:[01]\.\d{3} ){3}RG) (?P<pen>\d+ w \[[\d ]*\] 0 d ))?"
    r"(?P<points>-?\d+ -?\d+ m\n[-\d mlh\n]*)(?:B\*|f\*|S)\n"
)
_PAINTS = {(True, True): "B*", (True, False): "f*", (False, True): "S"}


def _colour(operator: str) -> str:
    levels = [round(float(level) * 255) for level in operator.split()[:-1]]
    return f"#{bytes(levels * (3 // len(levels))).hex().upper()}"


def _rings(points: str) -> list[np.ndarray]:
    rings = (re.findall(r"-?\d+", ring) for ring in re.split(r"(?m)^(?=.* m$)", points))
    return [np.array(ring, dtype=float).reshape(-1, 2) / UNITS for ring in rings]


def _repainted(pixels: Pixels, image: Image.Image) -> Pixels:
    data = zlib.compress(image.tobytes(), 6)
    return Pixels(pixels.name, image.width, image.height, image.mode == "L", False, data)


class Inks:
    """How one file prints each colour, and the maker's pictures. Each serves one document."""

    tints = False  # Whether large solids are lighter than the rest.

    def __init__(self) -> None:
        self._forms: dict[bytes, Form] = {}
        self._pictures: dict[str, Pixels] = {}

    def paint(self, colour: str, stroke: bool = False, strength: float = 1.0) -> str:
        """The operator that chooses it; or nothing, if such a mark leaves this file as it finds it."""
        raise NotImplementedError

    def picture(self, pixels: Pixels, width: float) -> Pixels:
        raise NotImplementedError

    def text(self, ink: Ink, red: str) -> str:
        return self.paint({"black": BLACK, "white": WHITE, "red": red}[ink])

    def _path(self, path: re.Match[str]) -> str:
        filled = path["fill"] and _colour(path["fill"])
        large = self.tints and filled and filled != WHITE and is_large(_rings(path["points"]))
        fill = self.paint(filled, False, TINT if large else 1.0) if filled else ""
        stroke = self.paint(_colour(path["stroke"]), True) if path["stroke"] else ""
        if not fill and not stroke:
            return ""
        return f"{fill} {stroke} {path['pen'] or ''}{path['points']}{_PAINTS[bool(fill), bool(stroke)]}\n"

    def _form(self, form: Form) -> Form:
        if form.operators not in self._forms:
            operators = _PATH.sub(self._path, zlib.decompress(form.operators).decode())
            self._forms[form.operators] = Form(zlib.compress(operators.encode(), 4), form.box)
        return self._forms[form.operators]

    def _picture(self, drawing: Form, pixels: Pixels) -> Pixels:
        if pixels.name not in self._pictures:
            operators = zlib.decompress(drawing.operators).decode()
            width = max(map(int, re.findall(rf"q (\d+) [-\d ]+ cm /{pixels.name} Do", operators)))
            self._pictures[pixels.name] = self.picture(pixels, width / UNITS)
        return self._pictures[pixels.name]

    def inked(self, plate: Plate) -> Plate:
        return replace(
            plate,
            drawing=self._form(plate.drawing),
            symbols={name: self._form(form) for name, form in plate.symbols.items()},
            pictures=tuple(map(partial(self._picture, plate.drawing), plate.pictures)),
        )


class Process(Inks):
    """CMYK. With `spot`, the press has only black and that ink, so pictures are grey."""

    def __init__(self, spot: bool) -> None:
        super().__init__()
        self._spot = spot

    def paint(self, colour: str, stroke: bool = False, strength: float = 1.0) -> str:
        if self._spot and colour not in (BLACK, WHITE):
            return f"/{SPOT} CS 1 SCN" if stroke else f"/{SPOT} cs 1 scn"
        return " ".join([*(f"{share / 100:g}" for share in cmyk_of(colour)), "K" if stroke else "k"])

    def picture(self, pixels: Pixels, width: float) -> Pixels:
        if pixels.grey:
            return pixels
        image = image_of(pixels)
        return _repainted(pixels, image.convert("L") if self._spot else separated(image))


class RisoProof(Inks):
    """What the drums print between them."""

    tints = True

    def paint(self, colour: str, stroke: bool = False, strength: float = 1.0) -> str:
        levels = [f"{1 - strength * (1 - level / 255):.3g}" for level in bytes.fromhex(colour[1:])]
        operator = f"{levels[0]} g" if len(set(levels)) == 1 else f"{' '.join(levels)} rg"
        return operator.upper() if stroke else operator

    def picture(self, pixels: Pixels, width: float) -> Pixels:
        return _repainted(pixels, lightened(image_of(pixels).convert("L"), width))


class Drum(RisoProof):
    """One ink of a risograph, as grey.

    Black lines and type print over a colour: a gap left for them would show, as no two passes quite meet.
    """

    def __init__(self, ink: str) -> None:
        super().__init__()
        self._ink = ink

    def paint(self, colour: str, stroke: bool = False, strength: float = 1.0) -> str:
        if colour == self._ink:
            return super().paint(BLACK, stroke, strength)
        return "" if colour == BLACK and strength == 1 else super().paint(WHITE, stroke)

    def picture(self, pixels: Pixels, width: float) -> Pixels:
        if self._ink == BLACK:
            return super().picture(pixels, width)
        return _repainted(pixels, Image.new("L", (1, 1), "white"))
