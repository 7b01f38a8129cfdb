"""A real Chromium and a running server, for the tests that ask for them."""

import os
from threading import Condition

import pytest

from sunbright.cli.serve import application
from sunbright.web.server import serving
from tests import browser as driver

REQUIRED = os.environ.get("SUNBRIGHT_REQUIRE_BROWSER") == "1"
PATIENCE_MS = 60_000
# With no GPU, painting takes most of a test's time, and no test looks at it. The flat grounds are the
# lightest of the desk and the leaf's paper, as axe cannot judge contrast on a gradient.
UNPAINTED = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(`html { background: #3d332a !important }
    #leaf { background: var(--paper) !important }
    * { box-shadow: none !important; filter: none !important }
    #sheet, img { opacity: 0 }
    #sheet > * { will-change: auto !important }
    .land svg > * { display: none }`);
document.adoptedStyleSheets = [sheet];
"""
# The page stays for the next test to leave, as about:blank would cost that test a new process.
SILENCE = """() => {
    window.fetch = () => new Promise(() => {});
    document.documentElement.style.display = "none";
    // Last in line, so that it undoes what the page remembers as it is left.
    addEventListener("pagehide", () => [localStorage, sessionStorage].forEach((store) => store.clear()));
}"""


def missing(what):
    (pytest.fail if REQUIRED else pytest.skip)(what)


class Switchboard:
    """Gives each test's own application the same address, so that the browser keeps scripts and fonts."""

    def __init__(self):
        self.app, self.calls, self.quiet = None, 0, Condition()

    def __call__(self, environ, start_response):
        with self.quiet:
            app = self.app
            self.calls += 1
        try:
            if app:
                return app(environ, start_response)
            start_response("503 Between tests", [])
            return []
        finally:
            with self.quiet:
                self.calls -= 1
                self.quiet.notify()

    def hang_up(self):
        with self.quiet:
            self.app = None
            self.quiet.wait_for(lambda: not self.calls)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    board = Switchboard()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUNBRIGHT_HOME", str(tmp_path_factory.mktemp("server")))
        with serving(board) as served:
            patch.undo()
            yield board, served


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    if not driver.chromium_path():
        missing(driver.NO_BROWSER)
    expect.set_options(timeout=PATIENCE_MS)
    with driver.chromium() as running:
        yield running


def new_tab(browser, **kind):
    tab, faults = browser.new_page(**kind), []
    tab.add_init_script(UNPAINTED)
    tab.set_default_timeout(PATIENCE_MS)
    tab.on("pageerror", faults.append)
    tab.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    # The pages' policy reports any other call to another host, and hearing of every request is slow.
    tab.on("framenavigated", lambda frame: "//127.0.0.1:" in frame.url or faults.append(frame.url))
    return tab, faults


@pytest.fixture(scope="session")
def tab(browser):
    """One for all the tests, as a new one costs more than most of them do."""
    return new_tab(browser)


@pytest.fixture(scope="session")
def touch_tab(browser):
    return new_tab(browser, has_touch=True)


@pytest.fixture
def looking_ahead():
    """Without this, the server works out no move ahead. A test seldom waits long enough to gain by it."""


@pytest.fixture
def address(server, own_shelf, request):
    board, served = server
    app = application()
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600
    if "looking_ahead" not in request.fixturenames:
        app.view_functions["play.ahead"] = lambda name: {}
    board.app = app
    yield served
    board.hang_up()


def lent(tab, width, height):
    """Any script error, blocked resource or call to another host fails the test."""
    page, faults = tab
    faults.clear()
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(reduced_motion="reduce")
    yield page
    page.evaluate(SILENCE)
    assert faults == []


@pytest.fixture
def page(tab, address):
    yield from lent(tab, 1100, 700)


@pytest.fixture
def phone(touch_tab, address):
    """A second tab, which shares no store with the first."""
    yield from lent(touch_tab, 390, 750)
