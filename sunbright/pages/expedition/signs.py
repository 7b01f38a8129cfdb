"""An expedition's small signs, each drawn about its centre and small enough for the road's corridor."""

from functools import cache

import numpy as np

from sunbright.land.art.kit import curve, points
from sunbright.scene.marks import Path, Points, Stamp, Symbol, symbol
from sunbright.scene.shapes import arc, circle, line, outlined, solid, turned

_WAYMARKS = {
    "easy": circle(0, 0, 1.35),
    "rough": points("-1.2,-1.2 1.2,-1.2 1.2,1.2 -1.2,1.2"),
    "harsh": points("0,-1.8 1.55,0 0,1.8 -1.55,0"),
}
_CLOUD = np.concatenate(
    [
        arc(-1.05, -0.2, 0.65, 0.65, 90, 270),
        arc(-0.05, -0.75, 0.95, 0.9, 190, 345),
        arc(1.1, -0.25, 0.7, 0.7, 255, 450),
    ]
)


def _halo(outline: Points) -> Path:
    return outlined(outline, width=0.75, ink="white")


def standing(sign: Symbol, x: float, foot: float) -> Stamp:
    """Enlarged, with its inked part on a ground line."""
    scale, inked = 1.8, [path for path in sign.paths if path.fill != "white"]
    return Stamp(sign, x, foot - scale * symbol(sign.name, inked).box[3], scale)


@cache
def waymark(terrain: str, gained: bool = False) -> Symbol:
    """One leg. The shape gives the ground, so that it still reads in black."""
    shape = _WAYMARKS[terrain]
    paths = [outlined(shape, width=0.32), *([solid(shape * 0.58, ink="red")] if gained else [])]
    return symbol(f"leg-{terrain}{'-gained' if gained else ''}", paths)


@cache
def cave() -> Symbol:
    rock = points("-1.75,1.1 -1.6,-0.1 -1.1,-0.6 -0.85,-1.3 0.1,-1.7 0.95,-1.2 1.25,-0.5 1.6,-0.1 1.75,1.1")
    mouth = np.concatenate([line((-0.9, 1.1)), arc(0, 0.2, 0.85, 1.0, 180, 360), line((0.9, 1.1))])
    return symbol("cave", [_halo(rock), outlined(rock, width=0.28), solid(mouth)])


@cache
def tent() -> Symbol:
    cloth = points("-1.7,1.1 0,-1.35 1.7,1.1")
    poles = Path([points("-0.38,-1.9 0,-1.35"), points("0.38,-1.9 0,-1.35")], 0.24)
    door = solid(points("-0.55,0.95 0,-0.35 0.55,0.95"), ink="white")
    return symbol(
        "tent",
        [
            solid(circle(0, 0, 2.1), ink="white"),
            Path([cloth], 0.26, "black", "red", closed=True),
            door,
            poles,
        ],
    )


@cache
def stray() -> Symbol:
    """Points north until it is turned."""
    arrow = points("0,-1.35 0.95,0.05 0.28,-0.1 0.28,1.15 -0.28,1.15 -0.28,-0.1 -0.95,0.05")
    disc = circle(0, 0, 1.6)
    return symbol("stray", [_halo(disc), solid(disc), solid(arrow, ink="white")])


@cache
def grave() -> Symbol:
    stone = np.concatenate([line((-1.25, 1.45)), arc(0, -0.65, 1.25, 1.25, 180, 360), line((1.25, 1.45))])
    cross = Path([points("0,-1.15 0,0.9"), points("-0.6,-0.45 0.6,-0.45")], 0.32, "white")
    return symbol("grave", [_halo(stone), solid(stone), cross])


@cache
def sky(weather: str) -> Symbol:
    if weather == "mild":
        rays = [turned(line((1.2, 0), (1.75, 0)), 45 * n) for n in range(8)]
        paths = [Path([circle(0, 0, 0.75)], 0.24, closed=True), Path(rays, 0.22)]
    elif weather == "rain":
        drops = [line((x, 0.9), (x - 0.35, 1.7)) for x in (-0.8, 0.1, 1.0)]
        paths = [outlined(_CLOUD, width=0.24), Path(drops, 0.22)]
    else:
        wisp = curve("-1.7,0.1 -0.9,-0.3 0,0 0.9,0.3 1.7,-0.1")
        paths = [Path([wisp + np.array([0, down]) for down in (-0.95, 0, 0.95)], 0.24)]
    return symbol(f"sky-{weather}", paths)


@cache
def sunrise(spent: bool) -> Symbol:
    """A day of the season, standing on its horizon with room for a number."""
    disc = np.concatenate([line((-2.5, 0)), arc(0, -1.1, 2.5, 2.5, 180, 360, 16), line((2.5, 0))])
    rays = [
        turned(line((3.0, -0.17), (4.4 - 0.55 * (n % 2), 0), (3.0, 0.17)), 180 + 15 * n, 0, -1.1)
        for n in range(13)
    ]
    face = Path([disc], 0.26, "red", "red" if spent else "white", closed=True)
    return symbol(f"sunrise{'-spent' if spent else ''}", [face, solid(*rays, ink="red")])


@cache
def heart(lost: bool) -> Symbol:
    """A point of Might, with room for its number until it is lost."""
    half = curve("0,-1.25 0.4,-2 1.7,-2.1 2.3,-0.8 1.8,0.7 0,2.2")
    outline = np.concatenate([half, (half * np.array([-1, 1]))[::-1]])
    cross = Path([points("-1,-1.1 1,0.9"), points("1,-1.1 -1,0.9")], 0.36, "red")
    return symbol(
        f"heart{'-lost' if lost else ''}",
        [outlined(outline, width=0.14 if lost else 0.28), *([cross] if lost else [])],
    )


@cache
def drop(dry: bool) -> Symbol:
    outline = np.concatenate([line((0, -1.7)), arc(0, 0.45, 1.1, 1.1, -30, 210)])
    return symbol(
        f"drop{'-dry' if dry else ''}", [Path([outline], 0.22, "black", "red" if dry else None, closed=True)]
    )


@cache
def store(kind: str, state: str) -> Symbol:
    """A sack or a torch that is "held" or "spent", or the dotted "room" for one."""
    if kind == "supplies":
        half = curve("0.45,-1.1 1.3,-0.3 1.7,0.9 1.2,1.8 0,1.9")
        body = np.concatenate([half, (half * np.array([-1, 1]))[::-1]])
        outlines = [points("-0.45,-1.1 -0.85,-1.95 0,-1.7 0.85,-1.95 0.45,-1.1"), body]
    else:
        flame = curve("0,0 -0.85,-0.5 -0.6,-1.3 0.15,-2.2 0.35,-1.4 0.85,-0.7 0,0")
        outlines = [points("-0.55,0 0.55,0 0.25,2.1 -0.25,2.1"), flame]
    if state == "room":
        return symbol(f"{kind}-room", [Path(outlines, 0.16, closed=True, dash=(0.01, 0.45))])
    cross = Path([points("-1.3,-1.1 1.3,1.5"), points("1.3,-1.1 -1.3,1.5")], 0.36, "red")
    spent = state == "spent"
    paths = [outlined(one, width=0.14 if spent else 0.28) for one in outlines]
    return symbol(f"{kind}-{state}", [*paths, *([cross] if spent else [])])
