"""Writes a player's file, and reads it back in a form that is short to compare."""

from pathlib import Path

import pytest

from sunbright import SunbrightError
from sunbright.tables.overlay import survey
from sunbright.tables.pack_file import read_pack
from sunbright.tables.ranges import spelt
from sunbright.tables.table_file import read_tables


def written(name, text):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def tables_in(name, text, said=None):
    """Each table as `1-2 Rain; 3 Fog`, by its name. A fault is raised, as it is for a table in use."""
    found = read_tables(written(name, text), ([] if said is None else said).append)
    survey(found, lambda line: None)
    for table in found:
        if table.fault:
            raise SunbrightError(table.fault)
    return {one.name: "; ".join(f"{spelt(r.low, r.high)} {r.drawn}" for r in one.rows) for one in found}


def pack_in(name, text, said=None):
    """The pack as `torch ×2: sound; rope: frayed`."""
    items = read_pack(written(name, text), ([] if said is None else said).append)
    return "; ".join(f"{item.label}: {item.condition}" for item in items)


def refusal(read, *arguments):
    with pytest.raises(SunbrightError) as caught:
        read(*arguments)
    assert "\n" not in str(caught.value)
    return str(caught.value)
