"""Makes the two derived files in fonts/. Run it after changing a font: python tools/prepare_fonts.py

Needs fonttools and uharfbuzz.
"""

import json
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "fonts"
KERNED = {
    "text": "Alegreya_500Medium.ttf",
    "italic": "Alegreya_500Medium_Italic.ttf",
    "bold": "SunbrightLining_700Bold.ttf",
}
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.,’"
LEAST_KERN = 10  # Thousandths of the type size; less cannot be seen.


def shaped(path: Path, texts: list[str], features: dict[str, bool]) -> list[hb.Buffer]:
    font = hb.Font(hb.Face(path.read_bytes()))
    buffers = []
    for text in texts:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(font, buffer, features)
        buffers.append(buffer)
    return buffers


def lining_bold(source: Path) -> None:
    """Alegreya's old-style 10 reads as "1o", and ReportLab cannot switch to the lining figures."""
    font = TTFont(source, recalcTimestamp=False)
    figures = shaped(source, ["0123456789"], {"lnum": True})[0].glyph_infos
    for table in font["cmap"].tables:
        for digit, glyph in enumerate(figures):
            table.cmap[ord("0") + digit] = font.getGlyphName(glyph.codepoint)
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            record.string = str(record).replace("Alegreya", "SunbrightLining")
    font.save(FONTS / KERNED["bold"])


def kerning(path: Path) -> dict[str, int]:
    """ReportLab does not kern, and reading the pairs at each start would be slow."""
    pairs = [a + b for a in LETTERS for b in LETTERS]
    plain = {"liga": False, "calt": False}
    widths = [
        [
            sum(p.x_advance for p in buffer.glyph_positions)
            for buffer in shaped(path, pairs, plain | {"kern": on})
        ]
        for on in (True, False)
    ]
    kerns = {pair: tight - loose for pair, tight, loose in zip(pairs, *widths, strict=True)}
    return {pair: kern for pair, kern in kerns.items() if abs(kern) >= LEAST_KERN}


if __name__ == "__main__":
    lining_bold(Path(__file__).parent / "Alegreya_700Bold.ttf")
    table = {style: kerning(FONTS / name) for style, name in KERNED.items()}
    table["italic"]["f "] = 90  # Its hook overhangs the space, and "of the" reads as one word.
    (FONTS / "kerning.json").write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")
