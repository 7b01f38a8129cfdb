"""The front cover: the title in the sky over a country that the seed invents."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from sunbright.land.art import art_for
from sunbright.pages.scaling import scaled
from sunbright.pages.zine.imprint import Imprint
from sunbright.pages.zine.landscape import landscape
from sunbright.pages.zine.sky import Hour, sky
from sunbright.rules.chance import pick, stream
from sunbright.rules.errors import SunbrightError
from sunbright.rules.page_format import PageFormat
from sunbright.rules.words import capitalised
from sunbright.scene.marks import POINT, Box, Ink, Layer, Mark, Path, Picture, Scene
from sunbright.scene.shapes import grown, rectangle
from sunbright.scene.typeset import SMALLEST, Typesetter
from sunbright.tables.worlds import world_of

_PICTURE: Box = (8.2, 8.2, 96.8, 134.0)
_MIDDLE, _MEASURE = (_PICTURE[0] + _PICTURE[2]) / 2, 76.0
_TITLE_SIZES = (46, 42, 38, 34, 30, 26, 22, 18, 15, 12, 10, 8, SMALLEST)
_AUTHOR_SIZES = (13, 11, 9, 8, SMALLEST)
_STRAPLINE = 6.6  # From the picture down to its baseline.
_MOUNT = 5.0  # mm between the frame and a picture that cannot reach both its sides.
_HOURS: tuple[Hour, ...] = ("dawn", "dusk", "dusk", "night")


class _Fit(Struct, frozen=True):
    """A small cover is drawn as wide as A6's, down to `bottom`, and then made smaller `by` this and moved."""

    by: float = 1.0
    shift: float = 0.0
    bottom: float = _PICTURE[3]

    @property
    def picture(self) -> Box:
        return *_PICTURE[:3], self.bottom

    def legible(self, sizes: tuple[float, ...]) -> tuple[float, ...]:
        least = SMALLEST / self.by + 0.01 * (self.by < 1)
        return tuple(dict.fromkeys(max(size, least) for size in sizes))


def _fit(page: PageFormat) -> _Fit:
    if not page.small:
        return _Fit()
    left, _, right, _ = grown(_PICTURE, 1.1)
    by = page.measure / (right - left)
    shift = page.margin - left * by
    return _Fit(by, shift, (page.height - page.margin - 0.4 - shift) / by - _STRAPLINE)


class _Block(Struct, frozen=True):
    lines: list[str]
    size: float

    @property
    def pitch(self) -> float:
        return self.size * POINT * (1.0 if self.size > 20 else 1.15)

    @property
    def depth(self) -> float:
        return len(self.lines) * self.pitch


def _block(what: str, text: str, sizes: tuple[float, ...], depth: float, setter: Typesetter) -> _Block:
    """As large as fits, in lines of even length. A word is broken only once the type is small."""
    for size in sizes if text else ():
        block = _Block(setter.wrap(text, "italic", size, _MEASURE), size)
        whole = " ".join(block.lines) == text
        if block.depth <= depth and (whole or size <= 22):
            for width in range(int(_MEASURE / 2), int(_MEASURE), 2):
                if even := setter.fit(text, "italic", size, [width] * len(block.lines)):
                    return _Block(even, size)
            return block
    if text:
        raise SunbrightError(
            f"The {what} has {len(text)} characters, more than a cover can hold. Shorten it.", field=what
        )
    return _Block([], 0)


def _lettering(imprint: Imprint, ink: Ink, setter: Typesetter) -> tuple[list[Mark], list[Box]]:
    """The title and the author, and the room that each line needs."""
    fit = _fit(imprint.page)
    title = _block("title", imprint.title, fit.legible(_TITLE_SIZES), 32.5, setter)
    author = _block("author", imprint.author, fit.legible(_AUTHOR_SIZES), 11, setter)
    marks: list[Mark] = []
    boxes: list[Box] = []
    y = _PICTURE[1] + 6.5 + max(0.0, 26 - title.depth - author.depth) / 2
    for block in (title, author):
        for words in block.lines:
            marks += setter.set(
                words, _MIDDLE, y + block.pitch * 0.76, "italic", block.size, ink, align="centre"
            )
            half = setter.width(words, "italic", block.size) / 2
            boxes.append(grown((_MIDDLE - half, y, _MIDDLE + half, y + block.pitch), 2.4))
            y += block.pitch
        y += 1.8
    return marks, boxes


def _strapline(imprint: Imprint, setter: Typesetter) -> list[Mark]:
    count = imprint.journeys
    say, noun = setter.say, imprint.manual.noun
    counted = capitalised(say(f"{noun}-{'linked' if imprint.week else 'count'}", count=count))
    words = say(f"{noun}-cover{'-played' if imprint.played else ''}", journeys=counted, count=count)
    (left, _, right, _), fit = grown(_PICTURE, 1.2), _fit(imprint.page)
    y, [brand], [size] = fit.bottom + _STRAPLINE, fit.legible((9.5,)), fit.legible((9,))
    room = right - left - 1 - setter.width("SUNBRIGHT", "bold", brand, 0.55)
    # A setting's longer words may be set a little smaller, sooner than be left out.
    if setter.width(words, "italic", size * (0.8 if say.given else 1)) > room:
        words = counted
    return [
        *setter.set("SUNBRIGHT", left, y, "bold", brand, "red", spacing=0.55),
        *setter.set(words if count else "", right, y, "italic", size, align="right", within=room - 1),
    ]


def _framed(picture: list[Mark], words: list[Mark], imprint: Imprint, setter: Typesetter) -> Scene:
    fit = _fit(imprint.page)
    frame = [
        Path([rectangle(fit.picture)], 0.2, closed=True),
        Path([rectangle(grown(fit.picture, 1.1))], 0.6, closed=True),
    ]
    marks = [*picture, *frame, *words, *_strapline(imprint, setter)]
    marks = marks if fit.by == 1 else scaled(marks, fit.by, fit.shift, fit.shift)
    return Scene(marks, imprint.page.page_width, imprint.page.height)


def own_cover(
    imprint: Imprint, shape: float, fitted: Callable[[float, float], Picture], setter: Typesetter
) -> Scene:
    """All of a maker's picture, under the title. One that is as wide as the frame stands on its foot."""
    fit = _fit(imprint.page)
    left, _, right, bottom = fit.picture
    words, boxes = _lettering(imprint, "black", setter)
    top = boxes[-1][3] + 1
    wide = shape * (bottom - top) >= right - left
    inset = 0.0 if wide else _MOUNT
    picture = fitted((right - left - 2 * inset) * fit.by, (bottom - top - inset) * fit.by)
    width, depth = (side / fit.by for side in picture.box[2:])
    x, spare = (left + right - width) / 2, bottom - top - depth
    y = top + (spare if wide and spare < depth / 4 else (spare - inset) / 2)
    return _framed([replace(picture, box=(x, y, x + width, y + depth))], words, imprint, setter)


def front_cover(imprint: Imprint, black: bool, setter: Typesetter) -> Scene:
    rng, world = stream(imprint.seed, "zine/cover"), world_of(imprint.setting)
    left, top, right, bottom = box = _fit(imprint.page).picture
    hour = pick(rng, _HOURS)
    words, boxes = _lettering(imprint, "black" if hour == "dawn" else "white", setter)
    horizon = max(bottom - 56, boxes[-1][3] + 33)
    radius = 11.5 + 3 * rng.random()
    sun = (_MIDDLE + (rng.random() - 0.5) * 30, horizon - radius * 0.62, radius)
    picture = [
        *sky((left, top, right, horizon + 1), hour, sun, boxes, world, black, rng),
        *landscape((left, horizon, right, bottom), sun[0], art_for(world), rng),
    ]
    return _framed([Layer("picture", picture, box)], words, imprint, setter)
