import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sunbright.publish import workers
from sunbright.publish.workers import default_jobs, shared_out
from sunbright.rules.errors import SunbrightError

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals")


def process_of(task):
    return task, os.getpid()


def troubled(task):
    if task == "die":
        os._exit(9)
    if task == "refuse":
        raise SunbrightError("No such thing.")
    return 1 / task


def test_results_come_in_order_from_other_processes():
    with shared_out(process_of, range(40), 2) as results:
        tasks, processes = zip(*results, strict=True)
    assert tasks == tuple(range(40))
    assert len(set(processes) - {os.getpid()}) == 2
    assert multiprocessing.active_children() == []


def test_one_job_starts_no_worker():
    with shared_out(process_of, range(3), 1) as results:
        assert {process for _, process in results} == {os.getpid()}


@pytest.mark.parametrize(
    ("task", "kind", "says"),
    [
        ("die", SunbrightError, "worker process died"),
        ("refuse", SunbrightError, "^No such thing.$"),
        (0, RuntimeError, "ZeroDivisionError"),
    ],
)
def test_a_workers_trouble_reaches_the_parent_and_leaves_no_process(task, kind, says):
    with pytest.raises(kind, match=says), shared_out(troubled, [1, task, 2, 3], 2) as results:
        list(results)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("cores", "spreads", "jobs"), [(64, 7, 1), (64, 2000, 8), (2, 100, 2), (1, 100, 1)])
def test_default_jobs(monkeypatch, cores, spreads, jobs):
    monkeypatch.setattr(workers.os, "sched_getaffinity", lambda _: range(cores), raising=False)
    assert default_jobs(spreads) == jobs


@posix_only
def test_workers_end_when_their_parent_is_killed():
    script = (
        "import time; from sunbright.publish.workers import shared_out\n"
        "with shared_out(abs, [1, 2], 2) as results: print(list(results), flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]
    ) as parent:
        assert parent.stdout.readline().strip() == b"[1, 2]"
        parent.send_signal(signal.SIGKILL)
        # The workers hold the same pipe, so it ends only when they all have.
        assert parent.communicate(timeout=50)[0] == b""
