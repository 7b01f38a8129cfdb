"""The SVG and the PDF draw the same lines, in the same inks, as the Scene."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

import sunbright
from tests.audit import scenes_of
from tests.reading.page import Shape, from_pdf, from_scene

SVG = "{http://www.w3.org/2000/svg}"
INKS = {"#000": "black", "#fff": "white", "none": None, None: None}


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def svg_shape(path, move=lambda points: points):
    pen = RecordingPen()
    parse_path(path.get("d"), pen)
    lines = [move(np.array([point for _, points in pen.value for point in points]))]
    stroke, fill = (INKS.get(path.get(name), "red") for name in ("stroke", "fill"))
    return Shape(lines, stroke, fill, "stroke-dasharray" in path.attrib)


def svg_stamped(root, use):
    x, y, scale, turn = [*numbers(use.get("transform")), 0][:4]
    c, s = scale * np.cos(np.radians(turn)), scale * np.sin(np.radians(turn))
    symbol = root.find(f".//*[@id='{use.get('{http://www.w3.org/1999/xlink}href')[1:]}']")
    return [svg_shape(path, lambda points: points @ np.array([[c, s], [-s, c]]) + (x, y)) for path in symbol]


def drawn_in_svg(path):
    root = ElementTree.parse(path).getroot()
    stamped = [shape for use in root.findall(f"{SVG}use") for shape in svg_stamped(root, use)]
    return [*map(svg_shape, root.findall(f"{SVG}path")), *stamped]


def drawn_on(page):
    return [*page.shapes, *(shape for sign in page.signs for shape in sign.shapes)]


@pytest.mark.parametrize("form", ["svg", "pdf"])
def test_a_file_draws_what_the_scene_holds(form):
    journey = sunbright.autoplay(sunbright.new_journey(seed="drawn", passages=4, rules="rove"))
    file = sunbright.render(journey, f"map.{form}", land="none")[0]
    drawn = drawn_in_svg(file) if form == "svg" else drawn_on(from_pdf(Path(file).read_bytes())[0])
    wanted = drawn_on(from_scene(scenes_of(journey, land="none")[0]))
    assert [shape[1:] for shape in drawn] == [shape[1:] for shape in wanted]
    for shape, true in zip(drawn, wanted, strict=True):
        assert shape.outline.hausdorff_distance(true.outline) < 0.05
