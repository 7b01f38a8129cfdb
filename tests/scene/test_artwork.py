"""A maker's pictures."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from sunbright.rules.errors import SunbrightError
from sunbright.scene.artwork import Artwork, image_of

SVG = '<svg {} viewBox="0 0 40 20"><defs><rect id="r" width="20" height="10"/></defs>{}</svg>'
NAMED = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def corner_marked():
    image = Image.new("RGB", (40, 20), "white")
    image.paste("black", (0, 0, 20, 10))
    return image


def seen(name, turn=0):
    """Whether it is wide, and its four quarters from the top left, with # for a dark one."""
    art = Artwork(Path(name), turn)
    image = image_of(art.covering((0, 0, *art.within(10, 10))).pixels).convert("L")
    quarters = image.resize((2, 2), Image.Resampling.BOX).tobytes()
    return image.width > image.height, "".join(
        "#" if level < 60 else "." if level > 200 else "?" for level in quarters
    )


@pytest.mark.parametrize(
    ("noted", "turn", "expected"),
    [
        (1, 0, (True, "#...")),
        (6, 0, (False, ".#..")),
        (8, 0, (False, "..#.")),
        (3, 0, (True, "...#")),
        (2, 0, (True, ".#..")),
        (6, 90, (True, "...#")),
    ],
)
def test_a_photo_stands_as_its_camera_noted_and_loses_the_camera_s_notes(noted, turn, expected):
    exif = Image.Exif()
    exif[274], exif[315] = noted, "Private"
    corner_marked().save("a.jpg", exif=exif, comment="Private")
    assert seen("a.jpg", turn) == expected
    assert b"Private" not in Artwork(Path("a.jpg")).covering((0, 0, 2, 1)).pixels.data


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGBA", "LA", "I;16", "CMYK"])
def test_each_kind_of_pixel_prints_alike_and_clear_ones_are_paper(mode):
    image, name = corner_marked(), "a.jpg" if mode == "CMYK" else "a.png"
    if mode == "I;16":
        image = Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 240 + 3000)
    elif mode.endswith("A"):
        image = Image.merge("LA", [Image.new("L", image.size), image.convert("L").point(lambda v: 255 - v)])
    (image if mode == "I;16" else image.convert(mode)).save(name)
    assert seen(name) == (True, "#...")


@pytest.mark.parametrize(
    "data",
    [
        SVG.format(NAMED, '<use xlink:href="#r"/>').encode("utf-8-sig"),
        SVG.format(f'{NAMED} width="4cm" height="2cm"', '<use href="#r"/>').encode("utf-16"),
        SVG.format(
            "", '<style>.a{fill:#fff}</style><use href="#r"/><rect class="a" x="20" width="20" height="20"/>'
        ).encode(),
    ],
)
def test_an_svg_is_drawn_at_any_size_and_turn(data):
    Path("a.svg").write_bytes(data)
    assert (seen("a.svg"), seen("a.svg", 90)) == ((True, "#..."), (False, ".#.."))
    assert Artwork(Path("a.svg")).covering((0, 0, 50.8, 25.4)).pixels.width == 1200


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "no picture"),
        (b"\x89PNG\r\n\x1a\nshort", "damaged"),
        (b"<svg><g></svg>", "damaged SVG"),
        (SVG.format(NAMED, '<image xlink:href="other.png"/>').encode(), "links to other.png"),
    ],
)
def test_what_cannot_be_printed_is_refused_by_name(data, says):
    Path("a.svg").write_bytes(data)
    with pytest.raises(SunbrightError, match=f"a.svg .*{says}"):
        Artwork(Path("a.svg"))
