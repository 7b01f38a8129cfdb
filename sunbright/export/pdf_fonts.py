"""Embeds the glyphs that a PDF uses, each under a code that says which characters it stands for."""

import re
import struct
from hashlib import sha256
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from sunbright.scene.fonts import EM, Face

_NEEDED = {"head", "hhea", "maxp", "hmtx", "loca", "glyf", "cmap", "post", "name", "OS/2"}
_SYMBOLIC = 4
_PEN_STEPS = {"M": "moveTo", "L": "lineTo", "Q": "qCurveTo", "C": "curveTo", "Z": "closePath"}


def _cut(face: Face, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """A TrueType font with only these glyphs, and their numbers in it."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(hb.Set(glyphs))
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    for tag in set(face.tables.table_tags) - _NEEDED:
        wanted.drop_table_tag_set.add(int.from_bytes(tag.encode("latin-1")))
    plan = hb.SubsetPlan(face.tables, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _redrawn(face: Face, glyphs: list[int], name: str) -> tuple[bytes, dict[int, int]]:
    """The same from CFF or variable outlines. As TrueType, one glyph can have several codes."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    fine = 2  # Twice the units, so that rounding the new control points does not show.
    drawn, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=1)
        for kind, at in face.outline(glyph):
            points = [(at[n] * fine, at[n + 1] * fine) for n in range(0, len(at), 2)]
            getattr(curves, _PEN_STEPS[kind])(*points)
        drawn[f"g{glyph}"], advances[f"g{glyph}"] = pen.glyph(), face.advance(glyph) * fine
    builder, out, extents = FontBuilder(EM * fine), BytesIO(), face.shaper.get_font_extents("ltr")
    builder.updateHead(created=0x80000000, modified=0x80000000)  # The clock must not reach the file.
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics({key: (advances[key], one.xMin) for key, one in drawn.items()})
    builder.setupHorizontalHeader(ascent=extents.ascender * fine, descent=extents.descender * fine)
    builder.setupNameTable({"psName": name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(out)
    return out.getvalue(), {glyph: n for n, glyph in enumerate(glyphs, 1)}


def _program(face: Face, glyphs: list[int], name: str) -> tuple[bytes, dict[int, int]]:
    if "glyf" in face.tables.table_tags and not face.tables.has_var_data and face.scale == EM:
        try:
            return _cut(face, glyphs)
        except (RuntimeError, hb.HarfBuzzError):  # A damaged table need not cost the outlines.
            pass
    return _redrawn(face, glyphs, name)


def _to_unicode(meanings: list[str]) -> str:
    pairs = [f"<{code:04x}><{chars.encode('utf-16-be').hex()}>" for code, chars in enumerate(meanings, 1)]
    blocks = (pairs[at : at + 100] for at in range(0, len(pairs), 100))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )


class Subset(dict[tuple[int, str], tuple[str, int]]):
    """Gives the code, escaped for a string, and the width of a glyph that stands for some characters."""

    def __init__(self, face: Face, name: str) -> None:
        self.face, self.name = face, name

    def __missing__(self, key: tuple[int, str]) -> tuple[str, int]:
        code = "".join(
            chr(byte) if byte < 128 and byte not in b"()\\\r\n" else f"\\{byte:03o}"
            for byte in (len(self) + 1).to_bytes(2)
        )
        self[key] = code, self.face.advance(key[0])
        return self[key]

    def embedded(self, document: Any) -> Any:
        def stream(data: bytes | str, **entries: int) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), data, [PDFZCompress]))

        def font(kind: str, **entries: Any) -> Any:
            named = {"Type": PDFName("Font"), "Subtype": PDFName(kind), "BaseFont": PDFName(name)}
            return document.Reference(PDFDictionary(named | entries))

        face, glyphs = self.face, sorted({glyph for glyph, _ in self})
        called = face.tables.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        called = re.sub("[^A-Za-z0-9-]", "", called)[:60] or face.name
        tag = "".join(chr(65 + byte % 26) for byte in sha256(f"{face.name}{glyphs}".encode()).digest()[:6])
        name, (program, numbers) = f"{tag}+{called}", _program(face, glyphs, called)
        box = struct.unpack(">4h", face.table("head")[36:44].ljust(8, b"\0"))
        descriptor = {
            "Type": PDFName("FontDescriptor"),
            "FontName": PDFName(name),
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([side * EM // face.tables.upem for side in box]),
            "ItalicAngle": round(face.shaper.get_style_value(hb.StyleTag.SLANT_ANGLE)),
            # Readers take these for the height of a line, and some fonts claim room for two.
            "Ascent": 750,
            "Descent": -250,
            "CapHeight": 650,
            "StemV": 80,
            "FontFile2": stream(program, Length1=len(program)),
        }
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyphs_by_code = [0, *(numbers.get(glyph, 0) for glyph, _ in self)]
        inner = font(
            "CIDFontType2",
            CIDSystemInfo=PDFDictionary(system),
            FontDescriptor=document.Reference(PDFDictionary(descriptor)),
            W=f"[1 [{' '.join(str(width) for _, width in self.values())}]]",
            CIDToGIDMap=stream(struct.pack(f">{len(glyphs_by_code)}H", *glyphs_by_code)),
        )
        return font(
            "Type0",
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([inner]),
            ToUnicode=stream(_to_unicode([chars for _, chars in self])),
        )
