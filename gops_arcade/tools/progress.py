"""A progress line for long commands. It shows only on a terminal, and leaves nothing behind."""

import shutil
import sys
import time
from collections.abc import Collection, Iterator
from typing import TextIO, TypeVar

Item = TypeVar("Item")

_BAR_WIDTH = 20
_REDRAW_SECONDS = 0.1


class ProgressBar:
    """`with ProgressBar("solving", total) as bar:`, then `bar.advance()` for each step."""

    def __init__(self, label: str, total: int, stream: TextIO | None = None) -> None:
        self._label = label
        self._total = max(1, total)
        self._done = 0
        self._stream = stream or sys.stderr
        self._started = self._drawn = time.monotonic()
        self._width = 0

    def __enter__(self) -> "ProgressBar":
        self._show(self._line())
        return self

    def __exit__(self, *error: object) -> None:
        self._show("")

    def advance(self, steps: int = 1) -> None:
        self._done = min(self._total, self._done + steps)
        if time.monotonic() - self._drawn >= _REDRAW_SECONDS:
            self._show(self._line())

    def _line(self) -> str:
        share = self._done / self._total
        bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
        line = f"{self._label} [{bar}] {share:4.0%}"
        if 0 < share < 1:
            left = (time.monotonic() - self._started) * (1 - share) / share
            line += "  {}:{:02} left".format(*divmod(round(left), 60))
        return line

    def _show(self, line: str) -> None:
        self._drawn = time.monotonic()
        if self._stream.isatty():
            line = line[: shutil.get_terminal_size().columns - 1]  # a wrapped line cannot be erased
            self._stream.write(f"\r{line.ljust(self._width)}\r")
            self._stream.flush()
            self._width = len(line)


def tracked(label: str, items: Collection[Item]) -> Iterator[Item]:
    """`items`, with a progress line while they are gone through."""
    with ProgressBar(label, len(items)) as progress:
        for item in items:
            yield item
            progress.advance()
