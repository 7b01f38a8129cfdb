"""Runs the zine command, and reads its PDFs as a person would."""

import os
import re
import shlex
from io import BytesIO
from pathlib import Path

from click.testing import CliRunner
from pypdf import PdfReader

from sunbright.cli.main import cli
from sunbright.rules.shell import unnumbered


def words_of(command):
    if os.name == "nt":  # A backslash between two folders is no escape.
        command = re.sub(r"\\(?=[\w.])", r"\\\\", command)
    return [unnumbered(word) for word in shlex.split(command)]


def run(command):
    """What it said. A refusal is raised."""
    result = CliRunner().invoke(cli, words_of(command), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def zine(flags, name="zine.pdf"):
    """With no land unless it is asked for, as that is most of the time."""
    run(f"zine {flags} {'' if '--land' in flags else '--land none'} -o {name}")
    return Path(name).read_bytes()


def words(pdf):
    """Each page's text, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def bookmarks(pdf):
    """Titles, and their pages counted from 1."""
    reader = PdfReader(BytesIO(pdf))
    return [(entry.title, reader.get_destination_page_number(entry) + 1) for entry in reader.outline]


def command_on(pdf):
    """The command in its metadata, without its first word."""
    return PdfReader(BytesIO(pdf)).metadata["/Keywords"].removeprefix("sunbright ")
