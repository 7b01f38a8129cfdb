"""What some systems cannot do."""

import os
from contextlib import suppress

import pytest

posix_only = pytest.mark.skipif(
    os.name != "posix", reason="needs POSIX signals, or names that Windows forbids"
)


def link(path, to):
    """Windows lets few users make one, and Wine only says that it has."""
    with suppress(OSError):
        path.symlink_to(to)
    if not path.is_symlink():
        assert os.name == "nt"
        pytest.skip("needs symbolic links")
