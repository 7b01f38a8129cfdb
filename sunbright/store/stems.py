"""Makes file names that any system takes out of titles and typed names."""

import os
import re
import unicodedata
from collections.abc import Iterable
from hashlib import sha256

from sunbright.rules.text import one_line
from sunbright.store.windows import is_device

_BARRED_ON_WINDOWS = "<>|*"
_LONGEST_NAME_BYTES = 120
_DIGEST_LENGTH = 8


def file_stem(title: str, fallback: str = "journey") -> str:
    """`The "Salt" Road: 1/2?` becomes `the-salt-road-1-2`. Vowel signs stay with their letters."""
    kept = [" "]
    for sign in re.sub("['’\ufe00-\ufe0f]", "", one_line(title).lower()):
        on_a_letter = kept[-1] != " " and unicodedata.category(sign).startswith("M")
        kept.append(sign if sign.isalnum() or on_a_letter else " ")
    return _joined("".join(kept).split(), fallback)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]


def _joined(words: Iterable[str], fallback: str = "journey") -> str:
    stem = "-".join(words).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip("-") or fallback
    try:
        os.fsencode(stem)
    except UnicodeEncodeError:  # This locale cannot spell it.
        return f"{fallback}-{_digest(stem)}"
    return f"{stem}-{fallback}" if is_device(stem) else stem


def note_stem(title: str, fallback: str) -> str:
    """As near to the title as a file's name and a [[link]] can both be, for the player's own links."""
    bare = re.sub(r"""[<>:"/\\|?*#^\[\]`%$\ufffd]|\.(?! )|[=~_]{2,}""", " ", one_line(title))
    seen = "".join(sign for sign in bare if unicodedata.category(sign) != "Cf" or sign in "\u200c\u200d")
    stem = " ".join(seen.split()).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ")
    try:
        os.fsencode(stem)
    except UnicodeEncodeError:
        return f"{fallback} {_digest(stem)}"
    if is_device(stem):
        return f"{fallback} {stem}"
    return stem or fallback


def _tells_apart(sign: str) -> bool:
    """Letters, vowel signs, figures, symbols, and emoji too new for this Python to know."""
    kind = unicodedata.category(sign)
    return (
        kind[0] in "LMNS" or kind in ("Cn", "Co") or sign in "#%&*@" or "\U000e0020" <= sign <= "\U000e007f"
    )


def as_text(name: str) -> str:
    """Bytes of a name that the locale could not read, taken as UTF-8 or else Latin-1."""
    try:
        raw = name.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return name
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("latin-1")


def name_stem(name: str) -> str:
    """Two names share a stem only if they differ in nothing but case, spacing and punctuation."""
    plain = re.sub("['’\ufe00-\ufe0f]", "", one_line(as_text(name)).lower())
    whole = "-".join("".join(sign if _tells_apart(sign) else " " for sign in plain).split())
    safe = "".join(sign for sign in whole if sign not in _BARRED_ON_WINDOWS)
    if whole and safe == whole and len(whole.encode()) <= _LONGEST_NAME_BYTES:
        return _joined([whole])
    return f"{_joined([safe])}-{_digest(whole or plain)}"


def first_release_stem(name: str) -> str:
    """It kept only letters and figures, so many names came to one file."""
    return _joined(re.findall(r"[^\W_]+", re.sub("['’]", "", one_line(name).lower())))
