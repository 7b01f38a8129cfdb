"""Makes the bold face in fonts/. Run it after changing that font: python tools/prepare_fonts.py

Alegreya's old-style 10 reads as "1o". This face has lining figures, on the page and in the browser alike.
"""

from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

SOURCE = Path(__file__).parent / "Alegreya_700Bold.ttf"
LINING = Path(__file__).parent.parent / "fonts" / "SunbrightLining_700Bold.ttf"

if __name__ == "__main__":
    figures = hb.Buffer()
    figures.add_str("0123456789")
    figures.guess_segment_properties()
    hb.shape(hb.Font(hb.Face(SOURCE.read_bytes())), figures, {"lnum": True})
    font = TTFont(SOURCE, recalcTimestamp=False)
    for table in font["cmap"].tables:
        for digit, glyph in enumerate(figures.glyph_infos):
            table.cmap[ord("0") + digit] = font.getGlyphName(glyph.codepoint)
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            record.string = str(record).replace("Alegreya", "SunbrightLining")
    font.save(LINING)
