import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--refresh-golden", action="store_true", help="Redraw the pages in tests/pages/golden.")


@pytest.fixture(autouse=True)
def own_shelf(tmp_path, monkeypatch):
    """No test may touch the real shelf, or leave pages in the checkout."""
    monkeypatch.setenv("SUNBRIGHT_HOME", str(tmp_path / "shelf"))
    monkeypatch.chdir(tmp_path)
