"""Shares work among processes, and gives the results back in order.

Each worker has a pipe of its own, so the death of either end is an end-of-file at the other.
`concurrent.futures` shares one queue: it can hang if a worker dies while writing to it, and its workers
outlive a parent that is killed.
"""

import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from sunbright.publish.rota import Preview, Rota
from sunbright.rules.errors import SunbrightError

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_BY_DEFAULT = 8
_SPREADS_TO_REPAY_A_WORKER = 12  # Starting one takes as long as several spreads.


def default_jobs(spreads: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, MOST_BY_DEFAULT, spreads // _SPREADS_TO_REPAY_A_WORKER))


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    gc.set_threshold(100_000)  # As the command does: a map makes many small objects, and few cycles.
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            work, task = pipe.recv()
            try:
                reply = work(task)
            except SunbrightError as error:
                reply = SunbrightError(str(error))
            except Exception:
                reply = RuntimeError(f"A worker failed:\n{traceback.format_exc()}")
            pipe.send(reply)


@contextmanager
def _console_ignored() -> Iterator[None]:
    """Windows cannot hold Ctrl-C, only ignore it. One already on its way comes afterwards."""
    import ctypes

    ignore = vars(ctypes)["windll"].kernel32.SetConsoleCtrlHandler
    heard: list[int] = []
    listens = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, lambda number, _: heard.append(number)) if listens else None
    ignore(None, True)
    try:
        yield
    finally:
        ignore(None, False)
        if listens:
            signal.signal(signal.SIGINT, before)
        if heard:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C cannot catch it half started. The parent's comes afterwards."""
    if sys.platform == "win32":
        with _console_ignored():
            yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # The first worker would start it, and that lifts the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _dismiss_tracker() -> None:
    """Spawning starts a helper process. Older Pythons let it outlive us, and have no public way to end it."""
    from multiprocessing import resource_tracker

    with suppress(AttributeError, KeyError, OSError):
        vars(resource_tracker)["_resource_tracker"]._stop()


def _gathered(pipes: Sequence[Any], rota: Rota[Task, Result]) -> Iterator[Result]:
    from multiprocessing.connection import wait

    idle = list(pipes)
    try:
        while not rota.finished:
            for pipe in [*idle]:
                if errand := rota.next_for(pipe):
                    pipe.send(errand)
                    idle.remove(pipe)
            yield from rota.results()
            ready: list[Any] = [] if rota.finished else wait([one for one in pipes if one not in idle])
            for pipe in ready:
                rota.take(pipe, pipe.recv())
                idle.append(pipe)
    except (EOFError, OSError) as error:
        raise SunbrightError(
            "A worker process died, perhaps for want of memory, so nothing was written. Try --jobs 1."
        ) from error


@contextmanager
def shared_out(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, preview: Preview[Task] | None = None
) -> Iterator[Iterator[Result]]:
    """The result of each task. One job needs no worker. However the block ends, no worker is left."""
    if min(jobs, len(tasks)) <= 1:
        yield map(work, map(preview.amended, tasks) if preview else tasks)
        return
    from multiprocessing import get_context

    # Spawned on every system, so that what is tested on one holds on the others.
    context = get_context("spawn")
    workers, pipes = [], []
    try:
        try:
            with _interrupts_held():
                for _ in range(min(jobs, len(tasks))):
                    ours, theirs = context.Pipe()
                    pipes.append(ours)
                    with theirs:
                        worker = context.Process(target=_serve, args=(theirs,), daemon=True)
                        worker.start()
                    workers.append(worker)
        except OSError as error:
            raise SunbrightError(f"Cannot start a worker process: {error.strerror}. Try --jobs 1.") from error
        yield _gathered(pipes, Rota(work, tasks, preview))
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()
        _dismiss_tracker()
