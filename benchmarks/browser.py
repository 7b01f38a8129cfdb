"""Times a move in the browser, from the click to the frame that shows it. Exits 1 if a target is missed.

Run by hand, on a quiet machine: python -m benchmarks.browser [PYTHON]
With PYTHON, it times the Sunbright that is installed for that interpreter, such as an older release.
"""

import os
import platform
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium, is_over, press, server_process, settled, visit

GAMES = [("sunbright", 2), ("sunbright", 6), ("expedition", 6)]
MOVE_MS, NEW_MAP_MS = 77, 100
READING_MS = 400  # A quick player's look at the page between two clicks.
FALLING_MS = 1200  # The dice come to rest.
AIMING_MS = 250  # A hand stops before it lets go.
NEW_MAPS = 6

# The clock starts at the time stamp of the button's release. A message posted from the next animation
# frame is delivered once that frame has been laid out and painted.
STOPWATCH = """() => {
    window.times = [];
    let clicked = 0;
    addEventListener("pointerup", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        const from = clicked;
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => window.times.push(performance.now() - from);
            channel.port2.postMessage(0);
        });
    }).observe(document.body, { attributeFilter: ["data-revision"] });
}"""


def timed(page, address, setup, play):
    made = page.request.post(
        f"{address}api/journeys", data={"seed": "52"} | setup, headers={"Origin": address.rstrip("/")}
    )
    visit(page, address, made.json()["name"])
    page.evaluate(STOPWATCH)
    page.wait_for_timeout(FALLING_MS)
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
    for _ in range(NEW_MAPS):
        press(page, "Drop the dice again")
        page.wait_for_timeout(FALLING_MS)


def drag(page, aiming_ms):
    for n in range(NEW_MAPS):
        grip = page.locator(".grip").nth(n % 3).bounding_box()
        x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 30, y + (40 if y < 400 else -40) + aiming_ms / 25, steps=8)
        page.wait_for_timeout(aiming_ms)
        page.mouse.up()
        settled(page)
        page.wait_for_timeout(READING_MS)


ROWS = [
    *((f"{rules}, {n} Passages", {"rules": rules, "passages": n}, to_the_end, MOVE_MS) for rules, n in GAMES),
    ("dropping the dice again", {"rules": "rove"}, drop_again, NEW_MAP_MS),
    (
        "a die dragged and aimed",
        {"rules": "rove", "passages": 4},
        partial(drag, aiming_ms=AIMING_MS),
        NEW_MAP_MS,
    ),
    ("a die let go on the move", {"rules": "rove", "passages": 4}, partial(drag, aiming_ms=0), NEW_MAP_MS),
]


def main(python=sys.executable):
    missed = False
    with TemporaryDirectory() as home, server_process(home, python) as address, chromium() as browser:
        print(
            f"{platform.platform()}, {os.cpu_count()} cores, Chromium {browser.version}, 1440 x 900, no GPU"
        )
        print(f"{'ms':<26}{'moves':>6}{'median':>8}{'slowest':>9}{'target':>8}{'over':>6}")
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        for label, setup, play, target in ROWS:
            times = timed(page, address, setup, play)
            over = sum(ms > target for ms in times)
            print(f"{label:<26}{len(times):>6}{median(times):>8.0f}{max(times):>9.0f}{target:>8}{over:>6}")
            missed |= over > 0
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
