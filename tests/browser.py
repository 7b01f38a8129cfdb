"""Drives the game in Chromium, for the tests, the benchmark and the README's picture."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

MOST_MOVES = 200
NO_BROWSER = "there is no chromium on PATH; install it, or set SUNBRIGHT_CHROMIUM"
# Without these Chromium calls home, and stalls where it cannot.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A locator would sleep for up to half a second between looks.
_SETTLED = """() => new Promise((done, fail) => {
    const look = () => (document.querySelector("#table[aria-busy=false]") ? done() : setTimeout(look, 10));
    setTimeout(() => fail(new Error("The page never settled.")), 60_000);
    look();
})"""


def chromium_path():
    """The headless shell is preferred, as it plays a game in two thirds of the time."""
    if chosen := os.environ.get("SUNBRIGHT_CHROMIUM"):
        return shutil.which(chosen)
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    if not chromium_path():
        raise RuntimeError(NO_BROWSER)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)
        yield browser
        browser.close()


@contextmanager
def server_process(home, python=sys.executable):
    """The real command, and its address. It ends as in a power cut, with no chance to tidy up."""
    command = [python, "-P", "-m", "sunbright", "serve", "--no-open"]
    env = os.environ | {"SUNBRIGHT_HOME": str(home)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def settled(page):
    """Waits until the page shows the answer to whatever was last sent."""
    from playwright.sync_api import Error

    try:
        page.evaluate(_SETTLED)
    except Error as error:
        if "navigation" not in error.message:
            raise
        settled(page)


@contextmanager
def held_back(page, ending):
    """The next request to an address that ends so is not sent until the block ends."""
    hold = """ending => {
        const send = window.fetch;
        window.fetch = (address, options) => {
            if (!String(address).endsWith(ending)) return send(address, options);
            window.fetch = send;
            document.documentElement.dataset.held = "";
            return new Promise(go => { window.letGo = go; }).then(() => send(address, options));
        };
    }"""
    page.evaluate(hold, ending)
    yield
    page.locator("html[data-held]").wait_for(state="attached")
    page.evaluate("() => { delete document.documentElement.dataset.held; window.letGo(); }")


def visit(page, address, name):
    page.goto(f"{address}journey/{name}")
    settled(page)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    settled(page)


def on_map(page, x, y):
    """The screen position of a point on the spread, given in mm."""
    box = page.locator("#sheet").bounding_box()
    return box["x"] + box["width"] * x / 210, box["y"] + box["height"] * y / 148


def box(page):
    return page.locator("#prompt textarea")


def write(page, words):
    box(page).fill(words)
    press(page, "Write it down")


def click_to_the_end(page):
    """Takes what is suggested, and returns the words written."""
    written = []
    for n in range(MOST_MOVES):
        if box(page).count():
            written.append(f"Note{n}")
            box(page).fill(written[-1])
        elif page.locator("#leaf[data-stage=tally]").count():
            return written
        page.locator("#prompt .suggested").click()
        settled(page)
    raise AssertionError("The journey never ended.")


def start(page, address, rules, seed, passages):
    """Fills in the form for a new journey, and leaves it open."""
    page.goto(address)
    page.get_by_role("button", name="Start a new journey").click()
    page.locator(f"[name=rules][value={rules}]").check()
    page.get_by_label("Passages").select_option(passages)
    page.get_by_text("Title, seed and your own files").click()
    page.get_by_label("Seed").fill(seed)


def is_over(page):
    return page.locator("#leaf[data-stage=tally]").count() > 0 and not box(page).count()
