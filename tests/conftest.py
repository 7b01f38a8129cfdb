import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Many tests start the real command, which would compile every module each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--refresh-golden", action="store_true", help="Redraw the pages in tests/pages/golden.")


def pytest_collection_finish():
    # Every full collection would otherwise walk all the tests, tables and fonts.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The tests of syncing put their own function here."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture(autouse=True)
def own_shelf(tmp_path, monkeypatch):
    """No test may touch the real shelf, or leave pages in the checkout."""
    monkeypatch.setenv("SUNBRIGHT_HOME", str(tmp_path / "shelf"))
    monkeypatch.chdir(tmp_path)
