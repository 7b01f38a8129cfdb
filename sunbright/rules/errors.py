"""The one error that every front door catches."""


class SunbrightError(Exception):
    """Bad input. The message names the cause and the mend."""
