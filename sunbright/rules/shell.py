"""Words as they must be typed at this system's prompt."""

import re
import sys

ON_WINDOWS = sys.platform == "win32"
# No quoting gets these through cmd.exe and both PowerShells alike, so they go by number, as in {U+0022}.
_UNQUOTABLE = re.compile(r'["“”„$`]|%(?=\w)|\\\Z|\{(?=U\+)')
_NUMBERED = re.compile(r"\{U\+(002[245]|005C|0060|007B|201[CDE])\}")


def quoted(word: str) -> str:
    """Only if it needs it. Most words come out the same on every system."""
    return _for_windows(word) if ON_WINDOWS else _for_posix(word)


def _for_posix(word: str) -> str:
    if re.fullmatch(r"[\w.,/+:=@-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'


def _for_windows(word: str) -> str:
    # PowerShell takes a leading @ for a variable and a loose comma for a list, and splits -a.b in two.
    if re.fullmatch(r"(?![@,]|-.*[.:])[\w.,/+:=@-]+(?<!,)", word):
        return word
    # The older one drops an empty word. To the game, a blank is the same.
    return '"' + _UNQUOTABLE.sub(lambda sign: f"{{U+{ord(sign[0]):04X}}}", word or " ") + '"'


def unnumbered(argument: str) -> str:
    """With the signs that `quoted` gave by number put back."""
    return _NUMBERED.sub(lambda number: chr(int(number[1], 16)), argument)
