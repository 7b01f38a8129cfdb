"""Times a shelf of 2,000 finished journeys, in CPU time. Not on Windows.

Run by hand: python -m benchmarks.shelf
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sunbright import autoplay, new_journey
from sunbright.store.save import encode
from sunbright.web.app import create_app

JOURNEYS, DIFFERENT, RUNS = 2000, 50, 5


def _cpu_seconds(work: Callable[[], object]) -> float:
    def so_far() -> float:
        return time.process_time() + os.times().children_user + os.times().children_system

    before = so_far()
    work()
    return so_far() - before


def _listing(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "sunbright", "list", *words], capture_output=True, check=True)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["SUNBRIGHT_HOME"] = home
        saves = [encode(autoplay(new_journey(seed=n))) for n in range(DIFFERENT)]
        for n in range(JOURNEYS):
            Path(home, f"journey-{n}.json").write_bytes(saves[n % DIFFERENT])
        client = create_app().test_client()
        print(f"{_cpu_seconds(_listing):.2f} s  list, with no index yet")
        for label, work in (
            ("list", _listing),
            ("list the --sort title", lambda: _listing("the", "--sort", "title")),
            ("the browser's cards", lambda: client.get("/api/journeys")),
        ):
            print(f"{median(_cpu_seconds(work) for _ in range(RUNS)):.2f} s  {label}")


if __name__ == "__main__":
    main()
