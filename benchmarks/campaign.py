"""Times the start of a campaign's 100th journey, whole process, in CPU time. Not on Windows.

Run by hand: python -m benchmarks.campaign
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from sunbright import autoplay
from sunbright.game.campaign_shelf import begin_next, find_campaign, open_campaign

JOURNEYS, SEEDS, RUNS = 100, ("1", "2", "3"), 3


def _start(name: str) -> float:
    """With the menu of where to go, and as far as the journey's first question."""
    before = os.times()
    command = [sys.executable, "-m", "sunbright", "play", "--campaign", name]
    subprocess.run(command, input=b"\n", capture_output=True, check=True)
    after = os.times()
    open_campaign(name).paths[JOURNEYS - 1].unlink()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["SUNBRIGHT_HOME"] = home
        for seed in SEEDS:
            for _ in range(JOURNEYS - 1):
                begin_next(find_campaign(seed), {"seed": seed}, then=autoplay)
            print(f"{median(_start(seed) for _ in range(RUNS)):.2f} s  seed {seed}")


if __name__ == "__main__":
    main()
