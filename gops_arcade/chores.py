"""Work that can wait, such as loading what will soon be needed, done a little each frame."""

import importlib.util
import re
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

Steps = Iterator[object]  # each step is short, and ends in a yield

_SECONDS_A_FRAME = 0.002
_TOP_IMPORT = re.compile(r"^(?:from|import) ([\w.]+)(?= import |$)", re.MULTILINE)


class Chores:
    """A chore only fills caches, so nothing but speed depends on how far it has got."""

    def __init__(self) -> None:
        self.enabled = False  # until then, as in tests and tools, all is loaded when it is needed
        self._waiting: deque[Steps] = deque()

    @property
    def pending(self) -> bool:
        return bool(self._waiting)

    def add(self, steps: Iterable[object]) -> None:
        if self.enabled:
            self._waiting.append(iter(steps))

    def work(self) -> None:
        """At least one step, and more while the frame has time."""
        until = time.perf_counter() + _SECONDS_A_FRAME
        while self._waiting and time.perf_counter() < until:
            if next(self._waiting[0], self) is self:
                self._waiting.popleft()


def importing(name: str, seen: set[str] | None = None) -> Steps:
    """Import a module, after what it imports, one module a step."""
    seen = set() if seen is None else seen
    if package := name.rpartition(".")[0]:
        yield from importing(package, seen)
    if name in sys.modules or name in seen:
        return
    seen.add(name)
    if name.startswith(f"{__package__}."):
        for needed in _imports_of(name):
            yield from importing(needed, seen)
    yield importlib.import_module(name)


def _imports_of(name: str) -> list[str]:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None or not spec.origin.endswith(".py"):
        return []
    return _TOP_IMPORT.findall(Path(spec.origin).read_text("utf-8"))
