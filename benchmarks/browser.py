"""Times a move in the browser, from the click to the frame that shows it.

Run by hand, on a quiet machine: python -m benchmarks.browser
"""

import os
import platform
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from sunbright import new_journey
from sunbright.store.shelf import shelve
from tests.browser import chromium, is_over, press, server_process, settled, visit

GAMES = [("sunbright", 2), ("sunbright", 4), ("sunbright", 6), ("expedition", 3), ("expedition", 6)]
TARGET_MS = 100
READING_MS = 600  # A player looks before clicking again, and the last move's flourishes end.

# The clock starts at the click's own time stamp. A message posted from the next animation frame
# is delivered once that frame has been laid out and painted.
STOPWATCH = """() => {
    window.times = [];
    let clicked = 0;
    addEventListener("click", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        const from = clicked;
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => window.times.push(performance.now() - from);
            channel.port2.postMessage(0);
        });
    }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""


def timed(page, address, journey, play):
    visit(page, address, shelve(journey).stem)
    page.evaluate(STOPWATCH)
    play(page)
    return page.evaluate("window.times")


def to_the_end(page):
    while not is_over(page):
        if page.locator("#prompt .idea").is_visible():
            page.locator("#prompt .idea").click()
            page.wait_for_timeout(READING_MS)
        page.locator("#prompt .suggested").click()
        settled(page)
        page.wait_for_timeout(READING_MS)


def drop_again(page):
    for _ in range(10):
        press(page, "Drop the dice again")
        page.wait_for_timeout(2 * READING_MS)


def report(label, times):
    slow = sum(ms >= TARGET_MS for ms in times)
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{label:<26}{len(times):>6}{median(times):>8.0f}{high:>8.0f}{max(times):>8.0f}{slow:>10}")


def main():
    with TemporaryDirectory() as home, server_process(home) as address, chromium() as browser:
        os.environ["SUNBRIGHT_HOME"] = home
        print(
            f"{platform.platform()}, {os.cpu_count()} cores, Chromium {browser.version}, 1440 x 900, no GPU"
        )
        print(f"{'ms':<26}{'moves':>6}{'median':>8}{'95%':>8}{'worst':>8}{f'>= {TARGET_MS}':>10}")
        page, every = browser.new_page(viewport={"width": 1440, "height": 900}), []
        for rules, passages in GAMES:
            times = timed(page, address, new_journey(seed="52", rules=rules, passages=passages), to_the_end)
            report(f"{rules}, {passages} Passages", times)
            every += times
        report("every move", every)
        report(
            "a new drop, with new land",
            timed(page, address, new_journey(seed="52", rules="rove"), drop_again),
        )


if __name__ == "__main__":
    main()
