"""A journey as JSON that a person can read, and back."""

import json
from functools import lru_cache, partial
from typing import Any

import msgspec

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.text import tidy
from sunbright.store.check import flaw_in
from sunbright.store.versions import check_version

FORMAT = "sunbright-journey"
VERSION = 2
MOST_BYTES = 32_000_000
MOST_ENTRIES = 50_000
_COLUMNS = 100
_UNREAD = ('"drawings": ', '"lore": ')  # A setting's bulk. Laying it out would slow every move.
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def encode(journey: Journey) -> bytes:
    """Refuses a journey that `decode` would, so that no save is written that cannot be opened."""
    tree = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(journey)}
    data = f"{_laid_out(tree, '', 0)}\n".encode(errors="backslashreplace")
    if len(data) > MOST_BYTES or len(journey.log) + len(journey.undone) > MOST_ENTRIES:
        raise SunbrightError(
            f"A save holds at most {MOST_BYTES // 10**6} MB and {MOST_ENTRIES:,} actions, and this would be"
            " more. Carry on in a new journey."
        )
    return data


def _laid_out(value: Any, indent: str, used: int) -> str:
    """Whatever fits on one line stays on one, so that a roll or a die reads at a glance."""
    line = _as_json(value)
    if not value or not isinstance(value, dict | list | tuple) or len(indent) + used + len(line) <= _COLUMNS:
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        keys = [f"{_as_json(key)}: " for key in value]
        parts = [
            key + (_as_json(one) if key in _UNREAD else _laid_out(one, inner, len(key)))
            for key, one in zip(keys, value.values(), strict=True)
        ]
    else:
        parts = [_laid_out(one, inner, 0) for one in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{line[-1]}"


def too_large(source_name: str) -> SunbrightError:
    return SunbrightError(
        f"{source_name} is too large: a journey is at most {MOST_BYTES // 10**6} MB and {MOST_ENTRIES:,}"
        " actions. Check that it is the right file."
    )


def _damaged(source_name: str, cause: str) -> SunbrightError:
    return SunbrightError(
        f"{source_name} is damaged: {tidy(cause)[:300]}. Mend it in a text editor, or open a copy or its PDF."
    )


def _foreign(source_name: str, cause: str) -> SunbrightError:
    return SunbrightError(
        f"{source_name} is not a Sunbright journey: {cause}.",
        "Give a save, or a PDF made by play or render.",
        field="journey",
    )


@lru_cache(maxsize=1)  # A move in the browser reads the same save several times.
def decode(data: bytes, source_name: str) -> Journey:
    if len(data) > MOST_BYTES:
        raise too_large(source_name)
    tree = _parsed(data, source_name)
    if not isinstance(tree, dict) or tree.pop("format", None) != FORMAT:
        raise _foreign(source_name, f'it has no "format": "{FORMAT}"')
    check_version(tree.pop("version", None), VERSION, "save", source_name, partial(_damaged, source_name))
    if sum(len(tree[key]) for key in ("log", "undone") if isinstance(tree.get(key), list)) > MOST_ENTRIES:
        raise too_large(source_name)
    try:
        journey = msgspec.convert(_printable(tree), Journey)
    except RecursionError:
        raise _damaged(source_name, "it is nested too deeply") from None
    except msgspec.ValidationError as error:
        raise _damaged(source_name, str(error).replace("`", "").replace(" - at $.", " at ")) from None
    if flaw := flaw_in(journey):
        raise _damaged(source_name, flaw)
    return journey


def _parsed(data: bytes, source_name: str) -> Any:
    if not data.strip():
        raise _damaged(source_name, "it is empty")
    # Notepad may add a byte-order mark, or save as UTF-16.
    encoding = json.detect_encoding(data)
    try:
        return json.loads(data.decode(encoding), strict=False)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start:,} is not UTF-8 text, which is how it must be saved"
    except json.JSONDecodeError as error:
        cause = f"its JSON breaks off or goes wrong at line {error.lineno}, column {error.colno}"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "it holds a number that is far too long"
    start = data[:400].decode(encoding, errors="ignore").lstrip()
    ours = FORMAT in start or f'{{"format":"{FORMAT}'.startswith("".join(start.split()))
    if ours:
        raise _damaged(source_name, cause)
    meant_as_json = start.startswith(("{", "[")) and not source_name.lower().endswith(".md")
    raise _foreign(source_name, cause if meant_as_json else _what_it_is(data, start, source_name))


def _what_it_is(data: bytes, start: str, source_name: str) -> str:
    """For a file that was never meant as JSON, where a line and a column would only mislead."""
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff")) or "<svg" in start:
        return "it is a picture, which carries no save"
    if data.startswith(b"PK"):
        return "it is a zip archive or a document"
    if start.startswith("#") or source_name.lower().endswith(".md"):
        return "it is Markdown, which has a journey's words but not its save"
    return "it is not JSON, as a save is"


def _printable(value: Any) -> Any:
    """A file from elsewhere may hold control codes, which a terminal would obey."""
    if isinstance(value, str):
        return value if value.isprintable() else tidy(value)
    if isinstance(value, list):
        return [_printable(one) for one in value]
    if isinstance(value, dict):
        return {_printable(key): _printable(one) for key, one in value.items()}
    return value
