"""Times the start of a campaign's 100th journey, and its atlas, whole process, in CPU time. For Linux.

Run by hand: python -m benchmarks.campaign
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from sunbright import autoplay
from sunbright.game.campaign_shelf import begin_next, find_campaign, open_campaign

JOURNEYS, FEW, SEEDS, RUNS = 100, 10, ("1", "2", "3"), 3


def _start(name: str) -> float:
    """With the menu of where to go, and as far as the journey's first question."""
    before = os.times()
    command = [sys.executable, "-m", "sunbright", "play", "--campaign", name]
    subprocess.run(command, input=b"\n", capture_output=True, check=True)
    after = os.times()
    open_campaign(name).paths[JOURNEYS - 1].unlink()
    return after.children_user + after.children_system - before.children_user - before.children_system


def _atlas(name: str, folder: str) -> tuple[float, float]:
    """Seconds, and the most megabytes resident."""
    command = [sys.executable, "-m", "sunbright", "atlas", name, "-o", f"{folder}/atlas.pdf"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, child.returncode, used = os.wait4(child.pid, 0)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1000


def _travel(seed: str, journeys: int) -> None:
    for _ in range(journeys):
        begin_next(find_campaign(seed), {"seed": seed}, then=autoplay)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["SUNBRIGHT_HOME"] = home
        for seed in SEEDS:
            _travel(seed, FEW)
            small, _ = _atlas(seed, home)
            _travel(seed, JOURNEYS - FEW - 1)
            start = median(_start(seed) for _ in range(RUNS))
            _travel(seed, 1)
            large, megabytes = _atlas(seed, home)
            atlas = f"{large:.1f} s, {large / small:.1f}x that of {FEW}, in {megabytes:.0f} MB"
            print(f"seed {seed}: start {start:.2f} s; atlas {atlas}")


if __name__ == "__main__":
    main()
