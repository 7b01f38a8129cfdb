"""The names that Windows will not give a file, and its way of refusing one that is open elsewhere."""

import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePath
from typing import BinaryIO, TypeVar

from sunbright.rules.errors import SunbrightError

Result = TypeVar("Result")

ON_WINDOWS = sys.platform == "win32"
_DEVICE = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_WAITS = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0)  # Seconds.


def is_device(name: str) -> bool:
    """Whatever its ending: nul.json swallows all that is written to it, and con.json waits for keys."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0].partition(":")[0].strip()))


def fault_in_name(path: PurePath) -> str:
    """Nothing, on any other system."""
    for part in path.parts[bool(path.anchor) :] if ON_WINDOWS else ():
        if is_device(part):
            return f"Windows keeps the name {part.partition('.')[0].strip()} for a device"
        # After a colon, it would write to a hidden stream of another file.
        if barred := re.search(r'[<>:"|?*]', part):
            return f"Windows allows no {barred[0]} in a name"
        if part != ".." and part.endswith((".", " ")):
            return "Windows drops a dot or space from the end of a name"
    return ""


def check_name(path: PurePath) -> None:
    if fault := fault_in_name(path):
        raise SunbrightError(f"Cannot use {path}: {fault}. Give another name.")


def patiently(act: Callable[[], Result]) -> Result:
    """Windows refuses for as long as a virus scanner, a sync tool or another game has the file open."""
    for wait in _WAITS:
        with suppress(PermissionError):
            return act()
        time.sleep(wait)
    return act()


def opened(path: Path) -> BinaryIO:
    """To read. Only on Windows does a refusal pass, once another game has finished replacing the file."""
    return patiently(lambda: path.open("rb")) if ON_WINDOWS else path.open("rb")
