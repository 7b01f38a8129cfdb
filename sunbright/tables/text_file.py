"""Opens a player's file as text, however it was saved."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import one_line

Say = Callable[[str], None]

MOST_MEGABYTES = 20
DEEPEST_NESTING = 40

# UTF-32 comes first, as its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook, document or archive",
    b"\xd0\xcf\x11\xe0": "a workbook or document",
    b"SQLite format 3": "a database",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp(hei|avif)", re.DOTALL
)
# What other code pages look like when read as Windows-1252: "Áîëîòî" for Болото, "cafŽ" for a Mac's café.
_GARBLED = re.compile(
    r"[¡-ÿŒœŠšŽžŸƒ†‡ˆ‰˜]{4}|[a-z][À-ÖØ-ÞŒŠŽŸ]|[^\W\d_][ƒ†‡ˆ‰˜¡¢£¤¥¦§¨¬¯±³¸¹¼½¾¿‚„][^\W\d_]",
)
# A mark, an accent or curly punctuation. Other pairs, such as ß“, are valid UTF-8 only by chance.
_SURELY_UTF8 = re.compile(rb"^\xef\xbb\xbf|[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_SAVE_AGAIN = "Save it again as UTF-8."


def silent(line: str) -> None:
    """For callers who do not want to be told how a file was read."""


def at(path: Path, line: int) -> str:
    return f"{path}, line {line}"


def shown(text: str) -> str:
    """A player's words, quoted and short enough for a message."""
    text = one_line(text)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:59]}…"'


def line_of(text: str, position: int) -> int:
    return len(re.findall(r"\r\n?|\n", text[:position])) + 1


def _bytes_of(path: Path) -> bytes:
    if path.is_dir():
        raise SunbrightError(f"{path} is a folder. Give a file.")
    try:
        with path.open("rb") as file:
            data = file.read(MOST_MEGABYTES * 1_000_000 + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SunbrightError(f"Cannot read {path}: {cause}. Check the file's name and folder.") from error
    if len(data) > MOST_MEGABYTES * 1_000_000:
        raise SunbrightError(f"{path} is over the limit of {MOST_MEGABYTES} MB. Keep only the part you need.")
    return data


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of every space, digit and line end.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) / 40, 4 * min(even, odd), 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _as_windows_1252(data: bytes, path: Path, first_odd_byte: int) -> str:
    text = data.decode("cp1252", errors="replace")
    if _SURELY_UTF8.search(data):
        where = at(path, line_of(text, first_odd_byte))
        raise SunbrightError(f"{where}: this is not UTF-8, but other parts of the file are. {_SAVE_AGAIN}")
    if garbled := re.search("\ufffd", text) or _GARBLED.search(text):
        where = at(path, line_of(text, garbled.start()))
        raise SunbrightError(f"{where}: this is not UTF-8, UTF-16 or Windows-1252 text. {_SAVE_AGAIN}")
    return text


def decoded(data: bytes, path: Path) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise SunbrightError(f"{path} is {kind}, not plain text. Export it as CSV or text.")
    if _PICTURE.match(data):
        raise SunbrightError(f"{path} is a picture, not plain text. Choose a text, CSV or Markdown file.")
    encoding = wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if not encoding:
            return _as_windows_1252(data, path, error.start)
        before = data[: error.start].decode(encoding, errors="replace")
        where = at(path, line_of(before, len(before)))
        raise SunbrightError(f"{where}: the {encoding.upper()} text is damaged. {_SAVE_AGAIN}") from error


def read_text(path: Path) -> str:
    """The file's text, with `\\n` line ends and every line where an editor shows it."""
    text = decoded(_bytes_of(path), path).removesuffix("\x1a")
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"\x1b\[[0-9;]{0,20}m|[\ufeff\u200b]", "", text)
    if control := re.search(r"[\x00-\x08\x0e-\x1f]", text):
        where = at(path, line_of(text, control.start()))
        raise SunbrightError(
            f"{where}: there is a control character, so this is not plain text. {_SAVE_AGAIN}"
        )
    if not text.strip():
        raise SunbrightError(f"{path} is empty. Check that it was saved.")
    # Text copied from a chat or a wiki often comes inside a code fence.
    lines = text.rstrip().split("\n")
    fences = [n for n, line in enumerate(lines) if line.startswith("```")]
    if len(fences) == 2 and fences[1] == len(lines) - 1 and not "".join(lines[: fences[0]]).strip():
        lines[fences[0]] = lines[-1] = ""
    return "\n".join(lines) + "\n"
