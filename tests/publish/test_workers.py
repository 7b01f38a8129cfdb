import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sunbright.pages.style import PageStyle
from sunbright.publish import workers
from sunbright.publish.contents import from_seed
from sunbright.publish.loose import write_loose
from sunbright.publish.output import Output
from sunbright.publish.rota import Preview
from sunbright.publish.workers import default_jobs, shared_out
from sunbright.publish.zine import Press, Zine
from sunbright.rules.errors import SunbrightError
from tests.systems import posix_only
from tests.zines import zine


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


def slowly_at_first(task):
    time.sleep(0.05 * (task == 0))
    return os.getpid()


@pytest.mark.parametrize("jobs", [1, 2])
def test_tasks_are_amended_in_order_and_done_by_the_worker_that_looked_at_them(jobs):
    turns = iter(range(100))
    preview = Preview(slowly_at_first, lambda task, looker: (task, next(turns), looker))
    with shared_out(process_of, range(30), jobs, preview) as results:
        found = [(task, turn, looker == worker) for (task, turn, looker), worker in results]
    assert found == [(n, n, True) for n in range(30)]


def test_trouble_in_a_preview_is_raised_after_the_results_before_it():
    preview, given = Preview(troubled, lambda task, _: task), []
    with (
        pytest.raises(SunbrightError, match="No such"),
        shared_out(abs, [1, 2, "refuse", 3], 2, preview) as results,
    ):
        given.extend(results)
    assert given == [1, 2]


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


def test_workers_end_when_their_parent_is_killed():
    script = (
        "import time; from sunbright.publish.workers import shared_out\n"
        "with shared_out(abs, [1, 2], 2) as results: print(list(results), flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as parent:
        assert parent.stdout.readline().strip() == b"[1, 2]"
        parent.kill()
        # The workers hold the same pipe, so it ends only when they all have.
        assert parent.communicate(timeout=50)[0] == b""


def test_any_number_of_jobs_gives_the_same_bytes():
    flags = "--seed jobs --count 4 --played --traveller Ζωή --land full"
    assert zine(f"{flags} --jobs 1") == zine(f"{flags} --jobs 2")


def test_a_worker_killed_half_way_leaves_no_file_and_no_process():
    made = []

    def kill_after_two():
        made.append(len(list(Path().glob("maps/.*.part"))))
        if len(made) == 2:
            multiprocessing.active_children()[0].kill()

    press = Press(pytest.fail, 2, kill_after_two)
    zine = Zine(style=PageStyle(land="none"))
    contents = from_seed({"seed": 1, "passages": 1, "unnamed": True}, 50)
    with pytest.raises(SunbrightError, match="worker process died"):
        write_loose(zine, contents, Path("maps/sheet.png"), "svg", press, Output(pytest.fail))
    assert made[1] == 1
    assert list(Path().iterdir()) == [] and multiprocessing.active_children() == []


@posix_only
def test_ctrl_c_leaves_no_file_no_process_and_no_traceback():
    command = [sys.executable, "-m", "sunbright", "zine", "--count", "80", "--jobs", "2", "-o", "maps/"]
    command.append("--unnamed")  # Names are dealt before any worker starts.
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment,
        start_new_session=True,
        # A test run in the background ignores Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        while parent.poll() is None and not any(Path().glob("maps/.*.part")):
            time.sleep(0.02)
        os.killpg(parent.pid, signal.SIGINT)  # A terminal sends it to the workers too.
        out, err = parent.communicate(timeout=50)
    assert (parent.returncode, out, err.strip()) == (130, b"", b"Stopped.")
    assert list(Path().iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.killpg(parent.pid, 0)


HALF_STARTED = """
import ctypes, multiprocessing, os, signal, time
from sunbright.publish.workers import shared_out

def ctrl_c_after(step):
    while not os.path.exists(step):
        time.sleep(0.01)
    ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0) if os.name == "nt" else os.killpg(0, signal.SIGINT)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with shared_out(abs, [1, 2], 2) as results:
            try:
                os.mkdir("started")
                ctrl_c_after("sent")  # Under Wine, only the sender hears it.
                time.sleep(60)
            except KeyboardInterrupt:
                print(list(results), end=" ")  # So both workers lived through it.
                raise
    except KeyboardInterrupt:
        print(multiprocessing.active_children(), end="")
elif multiprocessing.current_process().name.endswith("2"):  # A worker, still importing.
    ctrl_c_after("started")
    try:
        time.sleep(0.2)
    finally:
        os.mkdir("sent")
"""


def test_ctrl_c_while_a_worker_starts_is_heard_by_the_parent_alone():
    Path("zine.py").write_text(HALF_STARTED)
    apart = {"creationflags": subprocess.CREATE_NO_WINDOW} if os.name == "nt" else {"start_new_session": True}
    done = subprocess.run([sys.executable, "zine.py"], capture_output=True, timeout=100, **apart)
    assert (done.stdout, done.stderr) == (b"[1, 2] []", b"")
