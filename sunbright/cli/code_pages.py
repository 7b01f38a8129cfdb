"""Windows has two old encodings at once: cmd.exe pipes the console's, and other programs write their own."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

_USUAL_SIGNS = "‘’“”„«»–—…•·°£€¡¿§\xa0"


def system_pages() -> list[str]:
    if sys.platform == "win32":
        from ctypes import windll

        system = windll.kernel32
        return [f"cp{system.GetACP()}", f"cp{system.GetConsoleOutputCP() or system.GetOEMCP()}"]
    return []


def _oddness(text: str) -> int:
    """In the wrong code page, words have signs, capitals or other alphabets in their midst."""
    odd = sum(not (sign.isascii() or sign.isalpha() or sign in _USUAL_SIGNS) for sign in text)
    odd += len(re.findall(r"\w[‘“”„«»•·°£€¡¿§]\w|\w[‘„•£¡¿§\xa0](?![!?:;»])|(?<!\S)[”…]\w", text))
    for one, other in re.findall(r"(?=([^\W\d_])([^\W\d_]))", text):
        if not (one + other).isascii():
            scripts = {unicodedata.name(letter, " ").partition(" ")[0] for letter in (one, other)}
            odd += len(scripts) > 1 or (one.islower() and other.isupper())
    return odd


def likeliest(data: bytes, pages: Sequence[str]) -> list[str]:
    """The best reading, or all of those that are as good as each other."""
    readings: dict[str, int] = {}
    for page in pages:
        with suppress(UnicodeError, LookupError):
            text = data.decode(page)
            readings[text] = _oddness(text)
    return [text for text, odd in readings.items() if odd == min(readings.values())]
