"""Puts journeys on the shelf, and gathers what the fronts need of it under one name."""

from contextlib import suppress
from pathlib import Path

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.rules.state import state_of
from sunbright.store.attachment import leads_to
from sunbright.store.files import numbered
from sunbright.store.folder import is_there, shelf_folder, shelf_journeys, shelf_name, unfinished_file
from sunbright.store.journey_file import (
    create_journey,
    holds_pdf,
    journey_from_bytes,
    read_journey,
    revision,
    update_journey,
    write_journey,
)
from sunbright.store.names import locate, name_of
from sunbright.store.stems import file_stem

__all__ = [
    "create_journey",
    "holds_pdf",
    "is_there",
    "journey_from_bytes",
    "locate",
    "name_of",
    "read_journey",
    "revision",
    "shelf_folder",
    "shelf_journeys",
    "shelf_name",
    "shelve",
    "shelve_once",
    "unfinished_file",
    "update_journey",
    "write_journey",
]


def shelve(journey: Journey) -> Path:
    """Save it under a new name, made from its title."""
    stem = file_stem(state_of(journey).label)
    return next(path for path in numbered(shelf_folder() / f"{stem}.json") if create_journey(path, journey))


def shelve_once(journey: Journey) -> Path:
    """Like `shelve`, unless the shelf has this journey already, at this point or further on."""
    for path in shelf_journeys():
        with suppress(SunbrightError):
            if leads_to(journey, read_journey(path)):
                return path
    return shelve(journey)
