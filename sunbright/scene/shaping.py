"""Shapes a line with HarfBuzz: a font for every character, then glyphs in the order that they stand."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker
from msgspec.structs import replace

from sunbright.scene.direction import left_to_right
from sunbright.scene.fonts import Face, face
from sunbright.scene.marks import Run, Shaped

Finder = Callable[[str], Face | None]

GAP = 600  # Left for a character that no font has.
_HOOK = 90  # The italic f overhangs a space, and "of the" would read as one word.
_ACCENT_GAP, _LEAN = 50, 0.25  # Of the hand: the space under an accent, and the slope of its letters.
# These steer shaping or breaking, and need no glyph.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e0fff]"
)
# Scripts whose letters touch, and so must not be spaced out.
_JOINED = re.compile("[\u0600-\u0dff\u0f00-\u0fff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_UNLIGATED = {"liga": False, "clig": False}


@cache
def _script(char: str) -> str:
    """Empty for spaces, figures, signs and accents, which belong to any."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char)])
    buffer.guess_segment_properties()
    return "Hani" if buffer.script in ("Hira", "Kana") else buffer.script or ""


@cache
def _clings(char: str) -> bool:
    """Whether it can make one letter with a neighbour, as an accent or half of a flag does."""
    return len(list(CharacterBreaker(f"a{char}{char}a", "und"))) < 4 or "\u1100" <= char <= "\u11ff"


def _language(text: str) -> str:
    """Japan and China draw some characters differently. A line that cannot be Japanese is Chinese."""
    han = "".join(re.findall("[\u4e00-\u9fff]", text))
    if han and not re.search("[\u3040-\u30ff\uac00-\ud7af]", text):
        for encoding, language in (("shift_jis", "und"), ("gb2312", "zh-hans"), ("big5", "zh-hant")):
            if b"?" not in han.encode(encoding, "replace"):
                return language
    return "und"


def _run(text: str, start: int, end: int, font: Face, backwards: bool, spaced: bool, language: str) -> Run:
    """The rest of the line is given too, so that letters join across a change of font."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction, buffer.language = "rtl" if backwards else "ltr", language
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, _UNLIGATED if spaced else None)
    infos, places = buffer.glyph_infos, buffer.glyph_positions
    clusters, advances = [info.cluster for info in infos], [place.x_advance for place in places]
    chars: Sequence[str] = text[start:end]
    if clusters != list(range(start, end)):
        starts = sorted(set(clusters))
        spelt = {at: text[at:until] for at, until in zip(starts, [*starts[1:], end], strict=True)}
        chars = tuple([spelt.pop(at, "") for at in clusters])
    if font.font == "italic" and "f " in text:
        for n in range(len(chars) - 1):
            advances[n] += _HOOK * (chars[n].endswith("f") and chars[n + 1] == " ")
    offsets = [(n, p.x_offset, p.y_offset) for n, p in enumerate(places) if p.x_offset or p.y_offset]
    run = Run(font, tuple([info.codepoint for info in infos]), tuple(advances), chars, tuple(offsets))
    return _seated(run) if font.font == "hand" and 0 in advances else run


def _seated(run: Run) -> Run:
    """The hand has no anchors for accents on many letters, and would leave them over the next one."""
    offsets, base, pen = {n: (x, y) for n, x, y in run.offsets}, 0, 0
    for n, glyph in enumerate(run.glyphs):
        if run.advances[n]:
            base, pen = run.glyphs[n], run.advances[n]
        elif base and not run.chars[n] and n not in offsets:
            letter, accent = map(run.face.shaper.get_glyph_extents, (base, glyph))
            foot = accent.y_bearing + accent.height
            rise = max(0, letter.y_bearing + _ACCENT_GAP - foot) if foot > 0 else 0
            lean = _LEAN * (foot + rise - letter.y_bearing - letter.height / 2)
            middle = letter.x_bearing + letter.width / 2 + lean - pen
            offsets[n] = round(middle - accent.x_bearing - accent.width / 2), rise
    return replace(run, offsets=tuple((n, *offsets[n]) for n in sorted(offsets)))


@lru_cache(maxsize=8192)
def _inked(letter: str) -> str:
    """The characters that need a glyph. HarfBuzz makes any width of space from the plain one."""
    return "".join(char for char in _INVISIBLE.sub("", letter) if not char.isspace())


@lru_cache(maxsize=8192)
def _first_with(letter: str, fonts: tuple[Face, ...]) -> Face | None:
    """HarfBuzz builds an accented letter from its parts, if the font has those."""
    chars = _inked(letter)
    parts = unicodedata.normalize("NFD", chars)
    return next((one for one in fonts if one.has(chars) or one.has(parts)), None)


def _fonts_for(letters: Sequence[str], own: tuple[Face, ...], find: Finder) -> dict[str, Face | None]:
    """Each script keeps to one font if it can, and its signs come from that font too."""
    chosen = {letter: _first_with(letter, own) for letter in dict.fromkeys(letters)}
    wanting: dict[str, list[str]] = {}
    for letter, font in chosen.items():
        if font is None:
            wanting.setdefault(_script(letter[0]), []).append(letter)
    borrowed: tuple[Face, ...] = ()
    for script in sorted(wanting, reverse=True):
        shared = find("".join(sorted(set(_inked("".join(wanting[script])))))) if script else None
        for letter in wanting[script]:
            font = shared or _first_with(letter, borrowed) or find(_inked(letter))
            # A letter is still worth printing when its accent is in no font.
            base = _inked(letter)[0]
            chosen[letter] = font = font or _first_with(base, own + borrowed) or find(base)
            if font and font not in borrowed:
                borrowed += (font,)
    return chosen


def _stretches(
    text: str, levels: bytes, own: tuple[Face, ...], find: Finder
) -> Iterator[tuple[int, int, Face | None, int]]:
    """The start, end, font and level of each stretch that is in one font, direction and script."""
    letters = list(CharacterBreaker(text, "und")) if any(map(_clings, set(text))) else text
    kinds = {
        letter: (font, _script(letter[0]), not _inked(letter))
        for letter, font in _fonts_for(letters, own, find).items()
    }
    start = at = 0
    font, level, script = None, 0, ""
    for letter in letters:
        wanted, written, blank = kinds[letter]
        way = levels[at] if levels else 0
        if not written:
            if blank and font and font not in own[:2] and font.glyph(" "):
                wanted = font
            elif way == 1 and letter in "()[]{}" and wanted and wanted.font in ("hand", "italic"):
                wanted = face("text")  # A leaning bracket would run into the upright letters beside it.
        if wanted is not font or way != level or (written != script and written and script):
            if at:
                yield start, at, font, level
            start, font, level, script = at, wanted, way, ""
        script = written or script
        at += len(letter)
    yield start, at, font, level


def _gaps(text: str, font: Face, backwards: bool) -> Run:
    letters = tuple(CharacterBreaker(text, "und"))[:: -1 if backwards else 1]
    return Run(font, (font.glyph(" "),) * len(letters), (GAP,) * len(letters), letters)


def _fonts(style: str, given: tuple[Face, ...], lead: Face | None) -> tuple[Face, ...]:
    return (*([lead] if lead else ()), face(style), face("italic"), *given)


@lru_cache(maxsize=16384)
def shape(
    text: str,
    style: str,
    given: tuple[Face, ...],
    find: Finder,
    levels: bytes,
    spaced: bool,
    lead: Face | None = None,
) -> Shaped:
    """`levels` is empty when all of the line runs left to right. `spaced` letters form no ligatures.

    `lead` is a setting's font for this style, which comes before the game's.
    """
    first = lead or face(style)
    if text.isascii() and text.isprintable() and (lead is None or lead.has(text)):
        run = _run(text, 0, len(text), first, False, spaced, "und") if text else Run(first, (), (), "")
        return Shaped(text, (run,), sum(run.advances), 0, len(run.glyphs), lead=lead)
    joined, language = _JOINED.search(text), _language(text)
    stretches = list(_stretches(text, levels, _fonts(style, given, lead), find))
    runs, missing = [], ""
    for n in left_to_right([level for *_, level in stretches]):
        start, end, font, level = stretches[n]
        if font is None:
            run = _gaps(text[start:end], first, level == 1)
        else:
            run = _run(text, start, end, font, level == 1, spaced and not joined, language)
        if font is None or 0 in run.glyphs:
            missing += "".join(char for char in _inked(text[start:end]) if not (font and font.glyph(char)))
            blank = run.face.glyph(" ")
            run = replace(run, glyphs=tuple(glyph or blank for glyph in run.glyphs))
        runs.append(run)
    own = sum(sum(run.advances) for run in runs if run.face is first)
    borrowed = sum(sum(run.advances) for run in runs if run.face is not first)
    letters = 0 if joined else sum(1 for run in runs for chars in run.chars if chars)
    return Shaped(text, tuple(runs), own, borrowed, letters, levels, missing, lead)


def shares(
    text: str, style: str, given: tuple[Face, ...], find: Finder, levels: bytes, lead: Face | None = None
) -> list[list[int]]:
    """What each character adds to the width of a paragraph: in the font asked for, and in others."""
    first, own, borrowed = lead or face(style), [0] * len(text), [0] * len(text)
    for start, end, font, level in _stretches(text, levels, _fonts(style, given, lead), find):
        # A little of each neighbour is enough for joining, and a paragraph may have thousands of stretches.
        before = min(start, 5)
        part = text[start - before : end + 5]
        backwards, step = level == 1, -1 if level == 1 else 1
        if font is None:
            run = _gaps(text[start:end], first, backwards)
        else:
            run = _run(part, before, before + end - start, font, backwards, False, "und")
        widths, at = own if run.face is first else borrowed, start
        for chars, advance in zip(run.chars[::step], run.advances[::step], strict=True):
            at += len(chars)
            widths[min(at - (bool(chars) or not backwards), end - 1)] += advance
    return [own, borrowed]
