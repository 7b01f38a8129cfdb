"""Colours of the screen as shares of cyan, magenta, yellow and black.

No press's profile may be shipped, so this searches a model of one: a tint is the mean of the solids and
overprints that its dots make, each by the area that it covers.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

Shares = NDArray[np.float64]  # A row for each colour, from 0 to 1.

# How SWOP's solids look in sRGB: paper, Y, M, MY, C, CY, CM, CMY.
_SOLIDS = "FFFFFF FFF200 EC008C ED1C24 00AEEF 00A651 2E3192 363639"
_MOST_INK = 240  # Percent, of all four together. Uncoated paper takes no more.
_FAINTEST = 4  # Percent. Less only makes small type fuzzy.
_STEPS = 17


def _printed(cmy: Shares) -> Shares:
    solids = np.frombuffer(bytes.fromhex(_SOLIDS), np.uint8).reshape(2, 2, 2, 3) / 255
    cyan, magenta, yellow = (np.stack([1 - share, share], axis=1) for share in cmy.T)
    printed: Shares = np.einsum("ni,nj,nk,ijkc->nc", cyan, magenta, yellow, solids)
    return printed


def _nearest(rgb: Shares) -> Shares:
    """The model is linear in any one ink, so each in turn is set to its best."""
    cmy = 1 - rgb
    for ink in [0, 1, 2] * 12:
        cmy[:, ink] = 0
        bare = _printed(cmy)
        cmy[:, ink] = 1
        change = _printed(cmy) - bare
        cmy[:, ink] = (((rgb - bare) * change).sum(axis=1) / (change**2).sum(axis=1)).clip(0, 1)
    return cmy


def _with_black(rgb: Shares) -> Shares:
    """The greyer a colour is, the more of its darkness black gives. A grey is black alone."""
    black = (1 - rgb.max(axis=1, keepdims=True)) * (1 - np.ptp(rgb, axis=1, keepdims=True))
    cmy = _nearest((rgb + 1e-6) / (1 - black + 1e-6))
    room = _MOST_INK / 100 - black
    return np.hstack([cmy * room / np.maximum(cmy.sum(axis=1, keepdims=True), room), black])


@cache
def cmyk_of(colour: str) -> tuple[int, ...]:
    """#RRGGBB in percent. An ink keeps off the black plate unless it is grey or very dark."""
    rgb = np.array([list(bytes.fromhex(colour[1:]))]) / 255
    shares = np.append(_nearest(rgb), 0)
    if np.ptp(rgb) < 0.04 or 100 * shares.sum() > _MOST_INK:
        shares = _with_black(rgb)[0]
    return tuple(int(share) if share >= _FAINTEST else 0 for share in np.rint(100 * shares))


@cache
def _table() -> ImageFilter.Color3DLUT:
    blue, green, red = np.indices((_STEPS,) * 3).reshape(3, -1) / (_STEPS - 1)
    shares = _with_black(np.stack([red, green, blue], axis=1)).round(3)
    return ImageFilter.Color3DLUT(_STEPS, shares.ravel().tolist(), channels=4, target_mode="CMYK")


def separated(image: Image.Image) -> Image.Image:
    """An RGB picture as CMYK."""
    red, green, blue = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    # Between the table's steps a grey would pick up colour from its neighbours.
    coloured = ImageChops.difference(lightest, darkest).point(lambda spread: (spread - 2) * 32)
    grey = Image.merge("CMYK", [*[Image.new("L", image.size)] * 3, ImageChops.invert(lightest)])
    return Image.composite(image.filter(_table()), grey, coloured)
