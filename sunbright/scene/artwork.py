"""Opens a maker's PNG, JPEG or SVG, and gives the pixels that it needs at a printed size."""

import gzip
import re
import warnings
import zlib
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageChops, ImageOps

from sunbright.rules.errors import SunbrightError
from sunbright.scene.fonts import folder
from sunbright.scene.marks import Box, Picture, Pixels

LEAST_DPI = 200
_PHOTO_DPI, _LINE_DPI = 450, 600  # More only makes the file larger.
_MOST_BYTES = 100_000_000
_INCH = 25.4
_SAVE_AGAIN = "Save it again as PNG, JPEG or SVG."
_TURNS = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}


def _on_paper(image: Image.Image) -> Image.Image:
    """In grey or sRGB, with white for whatever is clear."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Pillow would clip sixteen bits, not scale them.
        image = Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        with suppress(OSError, ImageCms.PyCMSError):  # A damaged profile is no reason to lose the picture.
            given = image if image.mode == "CMYK" else image.convert("RGB")
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(given, BytesIO(profile), screen, outputMode="RGB") or image
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _is_grey(image: Image.Image) -> bool:
    first, *others = image.split()
    return all(not any(ImageChops.difference(first, band).histogram()[3:]) for band in others)


def _svg_text(data: bytes, name: str) -> str:
    """It may not draw on other files, which would not travel with it."""
    try:
        root = ElementTree.fromstring(data.lstrip() if data[:1].isspace() else data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise SunbrightError(f"{name} is damaged SVG ({error}). {_SAVE_AGAIN}") from error
    for element in root.iter():
        links = [value.strip() for key, value in element.attrib.items() if key.endswith("href")]
        if links and element.tag.rpartition("}")[2] != "a" and not links[-1].startswith(("#", "data:")):
            raise SunbrightError(f"{name} links to {links[-1][:60]}. Embed that picture in it.")
        if len(links) > 1:
            for key in [key for key in element.attrib if key.endswith("href")][:-1]:
                del element.attrib[key]
    root.attrib.update({} if root.tag.startswith("{") else {"xmlns": "http://www.w3.org/2000/svg"})
    return ElementTree.tostring(root, encoding="unicode")


class Artwork:
    """`turn` is degrees clockwise, after any that the camera noted."""

    def __init__(self, path: Path, turn: int = 0) -> None:
        self.name, self._turn, self._svg, self._photo = path.name, turn, "", False
        try:
            with path.open("rb") as file:
                data = file.read(_MOST_BYTES + 1)
        except OSError as error:
            raise SunbrightError(f"Cannot read {path}: {error.strerror}. Check its path.") from error
        if len(data) > _MOST_BYTES:
            raise SunbrightError(f"{self.name} is over {_MOST_BYTES // 10**6} MB. Save a smaller copy.")
        try:
            self._image = self._opened(data)
        except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
            raise SunbrightError(f"{self.name} has too many pixels. Save a smaller copy.") from error
        except (OSError, ValueError, SyntaxError, EOFError, zlib.error) as error:
            raise SunbrightError(f"{self.name} is damaged, or is no picture. {_SAVE_AGAIN}") from error

    def _opened(self, data: bytes) -> Image.Image:
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(_MOST_BYTES)
        start = data[:20_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
        if start.startswith(b"<") and re.search(rb"<(\w+:)?svg\b", start):
            self._svg = _svg_text(data, self.name)
            return self._drawn(1000, 1000)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP"])
            self._photo = image.format in ("JPEG", "MPO")
            return self._turned(_on_paper(ImageOps.exif_transpose(image)))

    def _turned(self, image: Image.Image) -> Image.Image:
        return image.transpose(_TURNS[self._turn]) if self._turn else image

    def _drawn(self, width: int, height: int) -> Image.Image:
        """The SVG, as large as fits. Words in a font that is not installed are set in the zine's."""
        from resvg_py import svg_to_bytes

        width, height = (height, width) if self._turn % 180 else (width, height)
        family = "Alegreya"
        drawn = svg_to_bytes(
            self._svg,
            background="white",
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts="text" not in self._svg,
            font_dirs=[str(folder())],
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
            monospace_family=family,
            cursive_family="Caveat",
            fantasy_family=family,
        )
        return self._turned(Image.open(BytesIO(drawn)).convert("RGB"))

    @property
    def shape(self) -> float:
        """Its width over its height."""
        return self._image.width / self._image.height

    def within(self, width: float, height: float) -> tuple[float, float]:
        """The largest size at which all of it fits."""
        across = min(width, height * self.shape)
        return across, across / self.shape

    def dpi(self, box: Box) -> float:
        """When it covers the box."""
        sides = (self._image.width / (box[2] - box[0]), self._image.height / (box[3] - box[1]))
        return _LINE_DPI if self._svg else min(sides) * _INCH

    def covering(self, box: Box, grey: bool = False) -> Picture:
        """Cut evenly to the box's shape. What the camera noted, such as where it stood, is left out."""
        dots = min(self.dpi(box), _PHOTO_DPI if self._photo else _LINE_DPI) / _INCH
        size = (max(1, round((box[2] - box[0]) * dots)), max(1, round((box[3] - box[1]) * dots)))
        image = self._image
        if self._svg:
            width = min(max(size[0], round(size[1] * self.shape)), 4 * max(size))
            image = self._drawn(width, min(round(width / self.shape) + 1, 4 * max(size)))
        if max(abs(image.width - size[0]), abs(image.height - size[1])) > 2:
            image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
        if grey or _is_grey(image):
            image = image.convert("L")
        if self._photo:
            out = BytesIO()
            Image.frombytes(image.mode, image.size, image.tobytes()).save(
                out, "JPEG", quality=92, subsampling=0
            )
            data = out.getvalue()
        else:
            data = zlib.compress(image.tobytes(), 6)
        name = f"i{image.width}{image.mode}{sha256(data).hexdigest()[:16]}"
        return Picture(Pixels(name, image.width, image.height, image.mode == "L", self._photo, data), box)


def image_of(pixels: Pixels) -> Image.Image:
    if pixels.jpeg:
        return Image.open(BytesIO(pixels.data))
    size = (pixels.width, pixels.height)
    return Image.frombytes("L" if pixels.grey else "RGB", size, zlib.decompress(pixels.data))
