"""Traces the built-in worlds' SVG files ahead of time, which spares each run their parsing."""

import msgspec

from sunbright.tables.svg_file import read_svg
from sunbright.tables.worlds import FOLDER, TRACED, traced_key

if __name__ == "__main__":
    drawings = {traced_key(path): read_svg(path) for path in sorted(FOLDER.rglob("*.svg"))}
    lines = (b'"%s":%s' % (key.encode(), msgspec.json.encode(one)) for key, one in drawings.items())
    TRACED.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")
