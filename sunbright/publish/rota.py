"""Decides which worker does what next, and puts the results back in order."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_PREVIEWED = 4  # By one worker, and not yet finished. It remembers only its last few maps.


class Preview(Struct, Generic[Task], frozen=True):
    """For tasks that depend on those before them.

    A worker takes a `look` at a task; the parent then uses what it saw to `amend` the tasks, in their order.
    The same worker goes on to do the task, so whatever its look left in a cache is not worked out twice.
    """

    look: Callable[[Task], Any]
    amend: Callable[[Task, Any], Task]

    def amended(self, task: Task) -> Task:
        return self.amend(task, self.look(task))


class Rota(Generic[Task, Result]):
    def __init__(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], preview: Preview[Task] | None
    ) -> None:
        self._work, self._tasks, self._preview = work, tasks, preview
        self._begun = self._amended = self._given = 0
        self._held: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        self._looking: dict[Hashable, int] = {}
        self._seen: dict[int, Any] = {}
        self._ready: dict[int, Task] = {}
        self._done: dict[int, Result | Exception] = {}

    @property
    def finished(self) -> bool:
        return self._given == len(self._tasks)

    def next_for(self, worker: Hashable) -> tuple[Callable[[Task], Any], Task] | None:
        """What an idle worker should call, and with what; or None while it has to wait for another."""
        held = self._held[worker]
        if held and held[0] in self._ready:
            return self._work, self._ready.pop(held[0])
        if self._begun == len(self._tasks) or len(held) == _MOST_PREVIEWED:
            return None
        held.append(self._begun)
        self._begun += 1
        if self._preview:
            self._looking[worker] = held[-1]
        return self._preview.look if self._preview else self._work, self._tasks[held[-1]]

    def take(self, worker: Hashable, reply: Any) -> None:
        if not self._preview or worker not in self._looking:
            self._done[self._held[worker].popleft()] = reply
            return
        self._seen[self._looking.pop(worker)] = reply
        while (turn := self._amended) in self._seen:
            if isinstance(seen := self._seen.pop(turn), Exception):
                self._done[turn] = seen
                return
            self._ready[turn] = self._preview.amend(self._tasks[turn], seen)
            self._amended += 1

    def results(self) -> Iterator[Result]:
        """Those whose turn has come. A worker's error is raised in its turn too."""
        while self._given in self._done:
            if isinstance(result := self._done.pop(self._given), Exception):
                raise result
            self._given += 1
            yield result
