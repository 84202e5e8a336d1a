"""Work that can wait, such as loading what will soon be needed, done a little each frame."""

import importlib.util
import re
import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from gops_arcade import lazy

Steps = Iterator[object]  # each step is short, and ends in a yield

Result = TypeVar("Result")
Work = Generator[None, None, Result]  # steps that end in a result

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


def finished(work: Work[Result]) -> Result:
    """Do the rest of it now."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def importing(name: str) -> Steps:
    """Import a module, after what it imports, one module a step."""
    return _importing(name, set())


def _importing(name: str, seen: set[str]) -> Steps:
    if name in seen:
        return
    seen.add(name)
    is_ours = name.startswith(f"{__package__}.")
    if package := name.rpartition(".")[0]:
        yield from _importing(package, seen)
    if name not in sys.modules:
        for needed in _imports_of(name) if is_ours else ():
            yield from _importing(needed, seen)
        yield importlib.import_module(name)
    if is_ours and "__getattr__" in vars(sys.modules[name]):
        for home in lazy.homes(name).values():
            yield from _importing(home, seen)


def _imports_of(name: str) -> list[str]:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None or not spec.origin.endswith(".py"):
        return []
    return _TOP_IMPORT.findall(Path(spec.origin).read_text("utf-8"))
