"""Reads a PDF as a press would, through Ghostscript. It is a tool of the tests alone."""

import re
import subprocess
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

DPI = 75
MM = DPI / 25.4


def _drawn(pdf, device, ending):
    with TemporaryDirectory() as folder:
        command = [
            "gs",
            "-q",
            f"-sDEVICE={device}",
            f"-r{DPI}",
            "-o",
            f"{folder}/%03d.{ending}",
            "-",
        ]
        done = subprocess.run(command, input=pdf, capture_output=True, check=True)
        assert done.stdout + done.stderr == b""
        return {path.name: np.asarray(Image.open(path)) for path in sorted(Path(folder).iterdir())}


def separations(pdf):
    """For each page, each ink's cover from 0 to 1."""
    pages = {}
    for name, pixels in _drawn(pdf, "tiffsep", "tif").items():
        if plate := re.fullmatch(r"(\d+)\((.*)\)\.tif", name):
            pages.setdefault(plate[1], {})[plate[2]] = 1 - pixels / 255
    return list(pages.values())


@cache
def colours(pdf):
    """Each page's red, green and blue, from 0 to 1."""
    return [pixels / 255 for pixels in _drawn(pdf, "png16m", "png").values()]


def spaces(pdf):
    """The operators that set a colour anywhere in it, and the colour spaces of its pictures."""
    reader, found, seen = PdfReader(BytesIO(pdf)), set(), set()

    def visit(contents, resources):
        operators = {name.decode() for _, name in ContentStream(contents, reader).operations}
        found.update({name.lower() for name in operators} & {"g", "rg", "k", "cs", "gs", "sh"})
        for name, one in resources.get("/XObject", {}).items():
            one = one.get_object()
            if one["/Subtype"] == "/Image":
                found.update([one["/ColorSpace"], *one.keys() & {"/SMask", "/Mask"}])
            elif name not in seen:
                seen.add(name)
                visit(one, one["/Resources"])

    for page in reader.pages:
        visit(page["/Contents"].get_object(), page["/Resources"])
    return found
