"""Small facts about words: tidying what a player typed, and spelling numbers."""

import re
import unicodedata

NUMERALS = ("I", "II", "III", "IV", "V", "VI")
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven")

# Controls, lone surrogates and direction overrides: no page or terminal should obey them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def tidy(text: str) -> str:
    """Keep every word and line break, in a form that saves, prints and shows safely."""
    lines = (_UNPRINTABLE.sub("\ufffd", line.replace("\t", " ")).rstrip() for line in text.splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
