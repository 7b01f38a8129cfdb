"""What a map carries besides its land: vessels on the water, and the compass."""

import numpy as np

from sunbright.land.art.kit import Art, Motif, drawn
from sunbright.land.coast import Sea
from sunbright.land.ground import Field, Ground, fitting, lowest, lowest_among
from sunbright.scene.marks import Path, Stamp
from sunbright.scene.shapes import line, turned

_LEAST_COMPASS, _LARGEST_COMPASS = 4.4, 10.5  # Its radius in mm, with the N.
_OFFSHORE = 3.2  # Nearer the coast than this, a drawing would tangle with the shore lines.


def compass_in(
    ground: Ground, art: Art, room: Field, north: float, rng: np.random.Generator
) -> list[Path | Stamp]:
    """Claims the widest of `room`, if any is wide enough. `north` is in degrees clockwise from the top."""
    grid = ground.grid
    room = np.minimum(np.minimum(room, grid.from_frame - 0.5), abs(grid.x - grid.page.fold) + 1)
    # Among spots as good, a corner leaves the most land whole.
    column, row, _ = lowest(0.02 * grid.from_frame - np.minimum(room, _LARGEST_COMPASS))
    radius = min(float(room[row, column]), _LARGEST_COMPASS)
    if radius < _LEAST_COMPASS:
        return []
    scale = round((radius - 1.5) / 8.6, 2)
    # The N is drawn, as it belongs to the picture, and stays upright.
    (x, y), (east, south) = turned(
        line((0, 1.4), (0, -8 * scale - 0.1)), north, column + 0.5, row + 0.5
    ).tolist()
    letter = line((-0.7, 0.9), (-0.7, -0.9), (0.7, 0.9), (0.7, -0.9)) + np.array([east, south])
    rose = Stamp(drawn(art.compasses[int(rng.integers(len(art.compasses)))]), x, y, scale, round(north, 1))
    ground.claim(grid.from_point(column + 0.5, row + 0.5) - radius + 0.5)
    return [rose, Path([letter], 0.26)]


def _launch(ground: Ground, sea: Sea, motif: Motif, chance: Field) -> list[Stamp]:
    grid, (width, height) = ground.grid, map(round, motif.size)
    shut = (sea.depth < _OFFSHORE) | (ground.room < 1) | (grid.from_frame < 1)
    fits = fitting(shut, -width // 2, -height, (width + 1) // 2, 1)
    column, row, cost = lowest_among(fits, chance - 0.3 * np.minimum(ground.room, 14))
    if cost == np.inf:
        return []
    ground.claim(grid.from_box((column - width / 2, row - height, column + width / 2, row + 1)))
    return [Stamp(drawn(motif), column, row)]


def put_afloat(
    ground: Ground, sea: Sea, art: Art, lake: bool, wanted: str | None, north: float, rng: np.random.Generator
) -> tuple[str, bool, list[Path | Stamp]]:
    """The first vessel's kind, whether the compass is among them, and their marks.

    The first is the `wanted` one, since a question may point at it. With None, any will do.
    """
    chance = ground.grid.noise(rng, 9)
    motifs = [art.afloat[n] for n in rng.permutation(len(art.afloat)).tolist()]
    if lake:  # It holds one small thing.
        motifs = [min(art.afloat, key=lambda motif: (motif.name != wanted, motif.size[0]))]
    motifs.sort(key=lambda motif: motif.name != wanted)
    first = _launch(ground, sea, motifs[0], chance)
    compass = [] if lake else compass_in(ground, art, np.minimum(sea.depth - 2.6, ground.room), north, rng)
    others = [stamp for motif in motifs[1:2] for stamp in _launch(ground, sea, motif, chance)]
    return motifs[0].name if first else "", bool(compass), [*first, *compass, *others]
