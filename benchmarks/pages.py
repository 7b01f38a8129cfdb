"""Speed, memory and size against their targets. Run by hand on a quiet machine:

    pip install -e ".[bench]"
    python -m benchmarks.pages                 every figure, in several minutes
    python -m benchmarks.pages spread size     only these
    python -m benchmarks.pages --quick --cpu   100 spreads at most, in CPU time, for a busy machine

The peer is mapwright's 60 x 40 regional map. The exit status is 1 if any figure misses its target.
"""

import compileall
import os
import platform
import subprocess
import sys
import time
from collections import namedtuple
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import psutil

import sunbright
from sunbright.game.campaign_shelf import begin_next, find_campaign
from sunbright.game.turn import take
from sunbright.rules.choice import Answer
from sunbright.rules.state import state_of

PEER = """
from mapwright import RegionalSVGRenderer, RegionalTerrainGenerator, SeededRNG
def draw(n):
    terrain = RegionalTerrainGenerator(SeededRNG(n)).generate(width=60, height=40)
    return RegionalSVGRenderer().render(terrain, [])
"""
SUNBRIGHT = [sys.executable, "-m", "sunbright"]
KINDS = ("--played", "--journal", "--rules expedition", "--rules expedition --played")

Run = namedtuple("Run", "seconds wall megabytes size digest")
Figure = namedtuple("Figure", "what value target met detail")


def at_most(what, value, limit, unit, detail):
    return Figure(what, f"{value:.2f}{unit}", f"at most {limit}{unit}", value <= limit, detail)


def untargeted(what, ratio, detail):
    return Figure(what, f"{ratio:.2f}x", "none", None, detail)


def under(what, value, limit, unit, detail):
    return Figure(what, f"{value:.0f} {unit}", f"under {limit} {unit}", value < limit, detail)


def _megabytes(process):
    """Resident memory of a process and its workers. Shared libraries count for each, so it overstates."""
    total = 0
    with suppress(psutil.Error):
        for one in (process, *process.children(recursive=True)):
            total += one.memory_info().rss
    return total / 1e6


class Bench:
    def __init__(self, folder, quick, cpu):
        self.folder, self.cpu = folder, cpu
        self.few, self.many, self.pairs = (10, 100, 5) if quick else (100, 1000, 15)
        self.clock = time.process_time if cpu else time.perf_counter
        self.zine = cache(self._zine)

    def process(self, command, watch=False):
        """Seconds from start to exit, the same on the clock, and peak megabytes if it is watched."""
        start, used, peak = time.perf_counter(), sum(os.times()[2:4]), 0.0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
            process = psutil.Process(child.pid)
            while watch and child.poll() is None:
                peak = max(peak, _megabytes(process))
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.25)  # Looking more often would take time from the workers.
        if child.returncode:
            raise click.ClickException(f"{' '.join(command)} failed")
        wall = time.perf_counter() - start
        return sum(os.times()[2:4]) - used if self.cpu else wall, wall, peak

    def _zine(self, count, jobs, *more):
        path = self.folder / "zine.pdf"
        flags = ["--seed", "bench", "--count", str(count), "--jobs", str(jobs), "-o", str(path), *more]
        measured = self.process([*SUNBRIGHT, "zine", *flags], watch=jobs > 1)
        return Run(*measured, path.stat().st_size, sha256(path.read_bytes()).digest())

    def timed(self, work, *arguments):
        start = self.clock()
        work(*arguments)
        return self.clock() - start

    def beside_the_peer(self, work):
        """The seconds that `work` gives, and those of the peer's mean map just before and after, warm."""
        peer = {}
        exec(PEER, peer)
        peer["draw"](0)
        maps = [self.timed(peer["draw"], n) for n in range(self.pairs)]
        ours = work()
        maps += [self.timed(peer["draw"], n + self.pairs) for n in range(self.pairs)]
        return ours, sum(maps) / len(maps)

    def _each(self, *flags):
        """Ours is the whole process, with start-up and covers; the peer's has neither."""
        ours, theirs = self.beside_the_peer(lambda: self.zine(100, 1, *flags).seconds / 100)
        return ours / theirs, f"{ours * 1000:.0f} ms a journey; the peer, {theirs * 1000:.0f} ms a map"

    def spread(self):
        ratio, detail = self._each()
        yield at_most("A spread in a zine of 100, one core", ratio, 0.33, "x", detail)

    def kinds(self):
        for flags in KINDS:
            ratio, detail = self._each(*flags.split())
            yield untargeted(f"The same with `{flags}`", ratio, detail)

    def atlas(self):
        for _ in range(30):
            begin_next(find_campaign("bench"), {"seed": "bench"}, then=sunbright.autoplay)
        command = [*SUNBRIGHT, "atlas", "bench", "-o", str(self.folder / "atlas.pdf")]
        ours, theirs = self.beside_the_peer(lambda: median(self.process(command)[0] for _ in range(3)))
        detail = f"{ours:.2f} s in all; the peer, {theirs * 1000:.0f} ms a map"
        yield untargeted("A journey in an atlas of 30", ours / 30 / theirs, detail)

    def notes(self):
        journey = sunbright.autoplay(sunbright.new_journey(seed="bench", passages=3))
        words = " ".join(note.text for note in state_of(journey).notes) + " "
        for passage in range(3):
            journey = take(journey, "note", Answer(pick=passage, text=(words * 2000)[:199_000]))
        sunbright.save(journey, save := self.folder / "long.json")
        command = [*SUNBRIGHT, "render", str(save), "-o", str(self.folder / "long.png")]
        seconds, _, peak = self.process(command, watch=True)
        detail = f"{len(list(self.folder.glob('long*.png')))} spreads in {seconds:.0f} s"
        yield under("Three notes of 199,000 characters to PNG", peak, 400, "MB", detail)

    def start(self):
        ours, theirs = [], []
        for n in range(self.pairs + 1):
            spread = ["spread", "--seed", f"bench-{n}", "-o", str(self.folder / "spread.pdf")]
            ours.append(self.process([*SUNBRIGHT, *spread])[0])
            peer = f"{PEER}\nopen({str(self.folder / 'peer.svg')!r}, 'w', encoding='utf-8').write(draw({n}))"
            theirs.append(self.process([sys.executable, "-c", peer])[0])
        # The first pair only warms the disk's cache.
        ours, theirs = median(ours[1:]), median(theirs[1:])
        detail = f"{ours:.2f} s; the peer, {theirs:.2f} s (medians of {self.pairs})"
        yield at_most("sunbright spread, whole process", ours / theirs, 1.0, "x", detail)

    def slowest(self):
        from sunbright.export.plate import engrave
        from sunbright.pages.journey import journey_scenes
        from sunbright.pages.style import PageStyle
        from sunbright.scene.typeset import Typesetter

        def make(seed):
            for scene in journey_scenes(sunbright.new_journey(seed=seed), PageStyle(), Typesetter()):
                engrave(scene)

        for n in range(10):  # Fonts and symbols are made once, by whichever seed comes first.
            make(f"warm-{n}")
        times = {f"bench-{n}": self.timed(make, f"bench-{n}") for n in range(1, self.many + 1)}
        worst, middle = max(times, key=times.get), median(times.values())
        detail = f"{times[worst] * 1000:.0f} ms for {worst}; the median, {middle * 1000:.0f} ms"
        yield at_most(f"Slowest of {self.many} seeds", times[worst] / middle, 4, "x", detail)

    def cores(self):
        # More cores save time on the clock, not CPU time.
        one, two = self.zine(self.many, 1), self.zine(self.many, 2)
        gain, same = one.wall / two.wall, one.digest == two.digest
        detail = f"{one.wall:.1f} s and {two.wall:.1f} s; {'the same' if same else 'DIFFERENT'} bytes"
        what = f"Two cores against one, {self.many} spreads"
        yield Figure(what, f"{gain:.2f}x", "at least 1.6x, same bytes", gain >= 1.6 and same, detail)

    def scaling(self):
        few, many = self.zine(self.few, 1).seconds, self.zine(self.many, 1).seconds
        what = f"{self.many} spreads against {self.few}, one core"
        yield at_most(what, many / few, 11, "x", f"{many:.1f} s and {few:.1f} s")

    def memory(self):
        peak = self.zine(self.many, 2).megabytes
        yield under(f"Memory, {self.many} spreads, two workers", peak, 500, "MB", "resident, in all")

    def size(self):
        size = self.zine(100, 1).size
        yield under(
            "Size of a spread in a zine of 100", size / 100 / 1000, 100, "kB", f"{size / 1e6:.1f} MB in all"
        )


FIGURES = ("spread", "kinds", "atlas", "start", "slowest", "cores", "scaling", "memory", "size", "notes")


@click.command(help="\b\n" + __doc__.replace("\n\n", "\n\n\b\n"))
@click.argument("figures", nargs=-1, type=click.Choice(FIGURES))
@click.option("--quick", is_flag=True, help="100 spreads in place of 1,000, so start-up weighs more.")
@click.option("--cpu", is_flag=True, help="CPU time, not time on the clock. Not on Windows.")
def main(figures, quick, cpu):
    # Both sides get one maths thread and compiled bytecode.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    compileall.compile_dir(Path(sunbright.__file__).parent, quiet=1)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"{machine}, Python {platform.python_version()}, mapwright {version('mapwright')}\n")
    click.echo("| Figure | Measured | Target | Met | Detail |\n|---|---|---|---|---|")
    missed = False
    with TemporaryDirectory() as folder:
        os.environ["SUNBRIGHT_HOME"] = folder
        bench = Bench(Path(folder), quick, cpu)
        for name in figures or FIGURES:
            for figure in getattr(bench, name)():
                missed |= figure.met is False
                met = {True: "yes", False: "NO", None: ""}[figure.met]
                click.echo(f"| {' | '.join(figure._replace(met=met))} |")
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
