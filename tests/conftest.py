import gc
import os
from functools import lru_cache

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Many tests start the real command, which would compile every module each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has its own test to run.


def pytest_addoption(parser):
    parser.addoption("--refresh-golden", action="store_true", help="Redraw the pages in tests/pages/golden.")


def pytest_collection_finish():
    # Every full collection would otherwise walk all the tests, tables and fonts.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True, scope="session")
def long_memory():
    """The tests come back to the same few maps, after more others than the game remembers."""
    from sunbright.pages import journey, survey

    for module, name in ((survey, "_discovered"), (survey, "_plan"), (journey, "_land")):
        setattr(module, name, lru_cache(maxsize=160)(getattr(module, name).__wrapped__))


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The tests of syncing put their own function here."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture(autouse=True)
def own_shelf(tmp_path, monkeypatch):
    """No test may touch the real shelf, or leave pages in the checkout."""
    monkeypatch.setenv("SUNBRIGHT_HOME", str(tmp_path / "shelf"))
    monkeypatch.chdir(tmp_path)
