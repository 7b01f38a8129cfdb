"""Reads a symbol from an SVG file, as plain lines in a few tones. Nothing else of the file is kept."""

import re
from collections.abc import Iterator, Mapping
from io import StringIO
from math import ceil, sqrt
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements as svg

from sunbright.rules.errors import SunbrightError
from sunbright.rules.figure import GRID, MOST_POINTS, Drawing, Stroke, Tone
from sunbright.scene.marks import Points

MOST_BYTES = 500_000
_MOST_PARTS, _DEEPEST = 20_000, 60
_ROUGHNESS = 3.0  # In the drawing's units: under 0.04 mm on the largest symbol.

_SVG = "{http://www.w3.org/2000/svg}"
_TAGS = {
    "script": "a script",
    "a": "a link",
    "image": "an image",
    "feImage": "an image",
    "foreignObject": "foreign content",
    "iframe": "foreign content",
    "flowRoot": "text",
}
_EFFECTS = {"clip-path": "a clip", "mask": "a mask", "filter": "a filter"}
_EFFECTS |= {f"marker{end}": "a marker" for end in ("", "-start", "-mid", "-end")}
_TO_PATH = "In Inkscape, select it and choose Path > Object to Path."
_MENDS = {"text": _TO_PATH, "a marker": "In Inkscape, select it and choose Path > Stroke to Path."}
_OUTSIDE = re.compile(r"""@import[^;]*|url\(\s*+["']?+(?!#)[^)]*\)""", re.IGNORECASE)
_REFERRED = re.compile(r"""url\(\s*["']?#([^)"']+)""")


class _RefusedError(Exception):
    pass


def _holds(what: str, named: str = "") -> _RefusedError:
    named = f" ({' '.join(named.split())[:60]})" if named else ""
    return _RefusedError(f"holds {what}{named}, which a symbol may not. {_MENDS.get(what, 'Take it out.')}")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _link(element: ElementTree.Element) -> str:
    return next((value.strip() for key, value in element.attrib.items() if _local(key) == "href"), "")


def _tree(text: str) -> ElementTree.Element:
    if found := re.search(r"<!ENTITY|<\?xml-stylesheet", text):
        raise _holds("an entity" if "!" in found[0] else "an outside reference", f"{found[0]}>")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise _RefusedError(f"is not SVG ({error}). Save it again as Inkscape SVG or Plain SVG.") from error
    if _local(root.tag) != "svg":
        raise _RefusedError("is not SVG. Save it again as Inkscape SVG or Plain SVG.")
    for element in root.iter():
        tag = _local(element.tag)
        if tag in _TAGS and (tag != "flowRoot" or "".join(element.itertext()).strip()):
            raise _holds(_TAGS[tag], f"<{tag}>")
        handler = next((key for key in element.attrib if key.lower().startswith("on")), None)
        if handler and (element.tag.startswith(_SVG) or "}" not in element.tag):  # Not Inkscape's own keys.
            raise _holds("a script", handler)
        if (link := _link(element)) and not link.startswith("#"):
            raise _holds("an outside reference", link)
        for value in (*element.attrib.values(), element.text or "" if tag == "style" else ""):
            if found := _OUTSIDE.search(value):
                raise _holds("an outside reference", found[0])
    return root


def _check_clones(root: ElementTree.Element, by_id: Mapping[str, ElementTree.Element]) -> None:
    """The parser copies out every clone, so a loop of them, or clones of clones, could fill the memory."""
    waiting, parts = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        parts += 1
        if parts > _MOST_PARTS or depth > _DEEPEST:
            raise _RefusedError(
                f"has over {_MOST_PARTS:,} parts or {_DEEPEST} levels, counting clones. Simplify it."
            )
        cloned = by_id.get(_link(element)[1:]) if _local(element.tag) == "use" else None
        waiting += [(one, depth + 1) for one in (*element, *([] if cloned is None else [cloned]))]


def _number(value: object, usual: float = 1.0) -> float:
    try:
        return float(str(value).rstrip("%")) / (100 if str(value).endswith("%") else 1)
    except ValueError:
        return usual


def _gradient(name: str, by_id: Mapping[str, ElementTree.Element]) -> list[Any]:
    """Its colours. Inkscape keeps them in a second gradient, which the first links to."""
    for _ in range(5):
        element = by_id.get(name)
        if element is None:
            break
        if _local(element.tag) == "pattern":
            raise _holds("a pattern")
        styles = (f"{stop.get('style', '')};stop-color:{stop.get('stop-color', 'black')}" for stop in element)
        if colours := [svg.Color(re.findall(r"stop-color:\s*([^;]*)", one)[0]) for one in styles]:
            return colours
        name = _link(element)[1:]
    return []


def _tone(shape: Any, part: str, by_id: Mapping[str, ElementTree.Element]) -> Tone | None:
    referred = _REFERRED.match(str(shape.values.get(part, "")))
    colours = _gradient(referred[1], by_id) if referred else [getattr(shape, part)]
    colours = [one for one in colours if one is not None and one.value is not None]
    opacity = _number(shape.values.get("opacity", 1)) * max((one.opacity for one in colours), default=0)
    if not opacity >= 0.05:
        return None
    red, green, blue = (
        1 - min(opacity, 1) * (1 - sum(getattr(one, light) for one in colours) / len(colours) / 255)
        for light in ("red", "green", "blue")
    )
    lightness = 0.3 * red + 0.59 * green + 0.11 * blue
    if max(red, green, blue) - min(red, green, blue) > 0.25:
        return "dark-colour" if lightness < 0.3 else "pale-colour"
    return "dark" if lightness < 0.5 else "tint" if lightness < 0.92 else "paper"


def _shapes(text: str) -> Iterator[Any]:
    for one in svg.SVG.parse(StringIO(text), reify=False, on_error="raise").elements():
        if one.values.get("visibility") in ("hidden", "collapse"):
            continue
        if isinstance(one, svg.Text) and (one.text or "").strip():
            raise _holds("text", one.text)
        for key, what in _EFFECTS.items():
            if str(one.values.get(key, "")).startswith("url"):
                raise _holds(what)
        if isinstance(one, svg.Shape):
            yield one


def _lines(shape: Any) -> list[Points]:
    """Finely divided, as the drawing's size is not yet known."""
    lines: list[list[tuple[float, float]]] = []
    for part in shape.segments(transformed=False):
        if isinstance(part, svg.Move) or not lines:
            lines.append([])
        if isinstance(part, svg.Curve) and part.start is not None:
            steps = ceil(abs(part.sweep) * 8) + 1 if isinstance(part, svg.Arc) else 12
            lines[-1] += np.asarray(part.npoint(np.linspace(0, 1, steps + 1)[1:])).tolist()
        elif part.end is not None:
            lines[-1].append((part.end.x, part.end.y))
    by = shape.transform
    turn = np.array([(by.a, by.b), (by.c, by.d)], dtype=float)
    return [np.array(line) @ turn + (float(by.e), float(by.f)) for line in lines if len(line) > 1]


def _winding(ring: Points, x: float, y: float) -> int:
    a, b = ring[:-1], ring[1:]
    side = (b[:, 0] - a[:, 0]) * (y - a[:, 1]) - (x - a[:, 0]) * (b[:, 1] - a[:, 1])
    up, down = (a[:, 1] <= y) & (b[:, 1] > y), (a[:, 1] > y) & (b[:, 1] <= y)
    return int((up & (side > 0)).sum() - (down & (side < 0)).sum())


def _even_odd(lines: list[Points]) -> list[Points] | None:
    """Outlines that fill as these do by SVG's usual rule, where overlaps are no holes. None if they do."""
    rings = [np.concatenate([line, line[:1]]) for line in lines if len(line) > 2]
    areas = [shapely.Polygon(ring) for ring in rings]
    if not areas or shapely.is_valid(shapely.MultiPolygon(areas)):
        return None
    pieces = shapely.get_parts(shapely.polygonize([shapely.union_all([*map(shapely.LineString, rings)])]))
    if len(pieces) * len(rings) > 40 * MOST_POINTS or len(pieces) > MOST_POINTS:
        raise _RefusedError("crosses itself too often. In Inkscape, choose Path > Union.")
    inside = shapely.get_coordinates(shapely.point_on_surface(pieces))
    filled = [one for one, at in zip(pieces, inside, strict=True) if sum(_winding(r, *at) for r in rings)]
    return list(map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shapely.union_all(filled)))))


def _written(lines: list[Points]) -> tuple[str, ...]:
    return tuple(" ".join(f"{x},{y}" for x, y in np.rint(line).astype(int).tolist()) for line in lines)


def _strokes(
    shape: Any, lines: list[Points], fill: Tone | None, ink: Tone | None, scale: float
) -> list[Stroke]:
    stretch = sqrt(abs(shape.transform.determinant)) * scale
    width = round(min(abs(float(shape.stroke_width)) * stretch, GRID), 1) if ink else 0
    dashes = re.findall(r"[\d.]+", str(shape.values.get("stroke-dasharray", "")))[:8] if ink else []
    dash = tuple(round(min(_number(one, 0) * stretch, GRID), 1) for one in dashes)
    whole = _even_odd(lines) if fill and shape.values.get("fill-rule") != "evenodd" else None
    if whole is None:
        return [Stroke(_written(lines), fill, ink, width, dash)]
    filled = [Stroke(_written(whole), fill)] if whole else []
    return [*filled, Stroke(_written(lines), None, ink, width, dash)] if ink else filled


def _drawing(text: str) -> Drawing:
    root = _tree(text)
    by_id = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    _check_clones(root, by_id)
    found, points = [], 0
    for shape in _shapes(text):
        fill = None if isinstance(shape, svg.SimpleLine) else _tone(shape, "fill", by_id)
        ink = _tone(shape, "stroke", by_id) if shape.stroke_width else None
        if (fill or ink) and (lines := _lines(shape)):
            found.append((shape, lines, fill, ink))
            if (points := points + sum(map(len, lines))) > 40 * MOST_POINTS:
                break
    # White round the edge, such as a page's background, is no part of the drawing's size.
    inked = [line for _, lines, *tones in found if set(tones) - {"paper", None} for line in lines]
    if not inked:
        raise _RefusedError("draws nothing that would print. Draw it in black, on a layer that is shown.")
    low, high = np.concatenate(inked).min(axis=0), np.concatenate(inked).max(axis=0)
    if not 0 < (high - low).max() < np.inf:
        raise _RefusedError("has a drawing of no size. Check its shapes.")
    scale, strokes, points = GRID / float((high - low).max()), list[Stroke](), 0
    for shape, lines, fill, ink in found:
        placed = [shapely.LineString(((line.clip(low, high)) - low) * scale) for line in lines]
        simple = shapely.simplify(placed, _ROUGHNESS, preserve_topology=False)
        lines = [shapely.get_coordinates(one) for one in simple]
        if (points := points + sum(map(len, lines))) > MOST_POINTS:
            raise _RefusedError(f"has over {MOST_POINTS:,} points. In Inkscape, choose Path > Simplify.")
        strokes += _strokes(shape, lines, fill, ink, scale)
    if not strokes:
        raise _RefusedError("has a drawing of no size. Check its shapes.")
    return tuple(strokes)


def read_svg(path: Path) -> Drawing:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise _RefusedError(f"is over a symbol's limit of {MOST_BYTES // 1000} kB. Simplify it.")
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        with np.errstate(all="raise", under="ignore"):
            return _drawing(data.decode(encoding, "replace"))
    except OSError as error:
        raise SunbrightError(f"Cannot read {path}: {error.strerror}. Check its path.") from error
    except _RefusedError as error:
        raise SunbrightError(f"{path} {error}") from error
    # The parser raises whatever it meets in a malformed number or path.
    except (
        ArithmeticError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        shapely.errors.ShapelyError,
    ) as error:
        raise SunbrightError(
            f"{path} has a shape that cannot be read. Save it again from Inkscape."
        ) from error
