"""The folder of match records."""

import os
import re
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from gops_arcade.play import MatchRecord, RecordError, Series, Summary, load_match
from gops_arcade.play.record import encode_record, load_summary
from gops_arcade.storage.disk import Writer, write_whole

MOST_KEPT = 500  # beside those that are starred, or waiting to be resumed
_GIVEN_NAME = re.compile(r"\d{6}-[0-9a-f]{4}-\d+")


def record_name(series: Series) -> str:
    """Of the series' latest match."""
    return f"{series.key}-{series.number + 1:02}"


class Archive:
    """A record goes by its file's stem. What was saved is answered from memory, not the disk."""

    def __init__(
        self,
        folder: Path,
        writer: Writer,
        tell: Callable[[str], None],
        waiting_keys: Callable[[], Collection[str]],
    ) -> None:
        self.folder = folder
        self._writer = writer
        self._tell = tell
        self._waiting_keys = waiting_keys
        self._last_count = 0  # of the keys given out, some of which have no record yet
        self._unwritten: dict[str, MatchRecord] = {}
        self._written: deque[tuple[str, MatchRecord]] = deque()  # word from the writer's thread
        self._summaries: dict[str, Summary | None] = {}  # None for a damaged file

    def names(self) -> list[str]:
        """Newest first."""
        return sorted(self._names, reverse=True)

    def new_key(self) -> str:
        """For a series. Keys count up, since a Pi's clock may not."""
        counts = (name.partition("-")[0] for name in self._names)
        last = max((int(n) for n in counts if len(n) == 6 and n.isdecimal()), default=0)
        self._last_count = max(last, self._last_count) + 1
        return f"{self._last_count:06}-{os.urandom(2).hex()}"

    def summary(self, name: str) -> Summary | None:
        """None for a damaged record, of which the player is told once."""
        if name not in self._summaries:
            try:
                self._summaries[name] = load_summary(self.path(name))
            except RecordError as error:
                self._skip(name, error)
        return self._summaries[name]

    def load(self, name: str) -> MatchRecord | None:
        if record := self._unwritten.get(name):
            return record
        try:
            return load_match(self.path(name)) if self._summaries.get(name, True) else None
        except RecordError as error:
            self._skip(name, error)
            return None

    def save(self, name: str, record: MatchRecord) -> None:
        self._forget_written()
        self._unwritten[name], self._summaries[name] = record, Summary.of(record)
        self._writer.submit(self.path(name), lambda: self._write(name, record))
        if name not in self._names:
            self._names.add(name)
            self._prune()

    def star(self, name: str, starred: bool = True) -> None:
        if record := self.load(name):
            self.save(name, replace(record, starred=starred))

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    @cached_property
    def _names(self) -> set[str]:
        try:
            files = os.listdir(self.folder)  # noqa: PTH208 (ten times quicker than paths)
        except OSError:
            return set()
        return {f.removesuffix(".json") for f in files if f.endswith(".json") and f[0] != "."}

    def _write(self, name: str, record: MatchRecord) -> None:
        write_whole(self.path(name), encode_record(record))
        self._written.append((name, record))

    def _forget_written(self) -> None:
        while self._written:
            name, record = self._written.popleft()
            if self._unwritten.get(name) is record:
                del self._unwritten[name]

    def _prune(self) -> None:
        """A file that is not understood, or that the player has named, is never deleted."""
        oldest = list(filter(_GIVEN_NAME.fullmatch, self.names()))[MOST_KEPT:]
        waiting = self._waiting_keys() if oldest else ()
        for name in oldest:
            summary = self.summary(name)
            if summary and not summary.starred and name.rpartition("-")[0] not in waiting:
                self._names.remove(name)
                del self._summaries[name]
                self._unwritten.pop(name, None)
                self._writer.delete(self.path(name))

    def _skip(self, name: str, error: RecordError) -> None:
        self._summaries[name] = None
        self._tell(f"The match {error}. It is skipped.")
