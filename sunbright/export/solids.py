"""Finds the large solids, which a risograph cannot print at full strength: the sheet sticks to its drum."""

from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image, ImageFilter

from sunbright.scene.marks import Points

TINT = 0.85
LARGE = 6.0  # mm across. A town's banner is less, so that its white type is not cut out of dots.
_SPREAD = 0.2  # mm. Lines with less than twice this between them print as one mass.


def is_large(rings: Sequence[Points]) -> bool:
    """Whether an even-odd fill holds a disc that wide."""
    rings = [ring for ring in rings if len(ring) > 2]
    if not rings or np.ptp(np.concatenate(rings), axis=0).min() < LARGE:
        return False
    filled = shapely.make_valid(shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings]))
    return not filled.buffer(_SPREAD, quad_segs=2).buffer(-_SPREAD - LARGE / 2, quad_segs=2).is_empty


def lightened(picture: Image.Image, width: float) -> Image.Image:
    """A grey picture, `width` mm across. If it has a large solid, all of it is tinted, so no edge shows."""
    cells = (max(1, round(2 * width)), max(1, round(2 * width * picture.height / picture.width)))
    patches = picture.resize(cells, Image.Resampling.BOX).filter(ImageFilter.MaxFilter(int(2 * LARGE) - 1))
    if np.asarray(patches).min() >= 255 * (1 - TINT):
        return picture
    return picture.point(lambda grey: 255 - int((255 - grey) * TINT))
