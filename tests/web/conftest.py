"""A real Chromium and a running server, for the tests that ask for them."""

import os

import pytest

from sunbright.cli.serve import application
from sunbright.web.server import serving
from tests import browser as driver

REQUIRED = os.environ.get("SUNBRIGHT_REQUIRE_BROWSER") == "1"
PATIENCE_MS = 60_000
# With no GPU, painting the land and the desk takes most of a test's time, and no test looks at them.
UNPAINTED = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(`html { background: #222 !important }
    * { box-shadow: none !important; filter: none !important }
    .land svg > * { display: none }`);
document.adoptedStyleSheets = [sheet];
"""


@pytest.fixture(scope="session")
def tab():
    """One for all the tests, as a new one costs more than most of them do."""
    from playwright.sync_api import expect

    if not driver.chromium_path():
        (pytest.fail if REQUIRED else pytest.skip)(driver.NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    with driver.chromium() as running:
        tab, faults = running.new_page(), []
        tab.add_init_script(UNPAINTED)
        tab.set_default_timeout(PATIENCE_MS)
        tab.on("pageerror", faults.append)
        tab.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        tab.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield tab, faults


@pytest.fixture
def address():
    with serving(application()) as served:
        yield served


@pytest.fixture
def page(tab, address):
    """Any script error, blocked resource or call to another host fails the test."""
    page, faults = tab
    faults.clear()
    page.set_viewport_size({"width": 1100, "height": 700})
    page.emulate_media(reduced_motion="reduce")
    yield page
    # A later test may be given the same port, and so the same store.
    page.evaluate("localStorage.clear()")
    # Last in line, so that it undoes what the shelf remembers as it is left.
    page.evaluate("sessionStorage.clear(); addEventListener('pagehide', () => sessionStorage.clear())")
    page.goto("about:blank")
    assert faults == []
