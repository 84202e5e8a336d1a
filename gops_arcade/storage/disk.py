"""Writing that survives a power cut, on a thread so that a slow card never holds up a frame."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from gops_arcade.storage.lock import sole_writer

Job = Callable[[], None]

_DRAFTS = ("*.json*.[0-9]*.tmp", "matches/*.json.[0-9]*.tmp")
_STALE_SECONDS = 600


def write_whole(path: Path, content: bytes, backup: Path | None = None) -> None:
    """After a crash at any moment, `path` holds either its old content or all of the new.

    `backup` takes over the old content, which must be there.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft_of(path) as draft:
        with open(draft, "wb") as file:  # noqa: PTH123
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if backup:
            _duplicate(path, backup)


def _duplicate(path: Path, copy: Path) -> None:
    """By a second name where the disk allows one, which spares a memory card a write and a sync."""
    try:
        if not path.is_symlink():
            with _draft_of(copy) as draft:
                os.link(path, draft)
            _remove(draft)  # a rename onto another name of one file does nothing
            return
    except OSError:
        pass
    write_whole(copy, path.read_bytes())


@contextlib.contextmanager
def _draft_of(path: Path) -> Iterator[str]:
    """A name to make the file under, which takes the place of `path` if all goes well.

    It is no `Path`, since pathlib interns every name, and each of these is new.
    """
    draft = f"{path}.{os.getpid()}-{threading.get_native_id()}.tmp"
    try:
        yield draft
        os.replace(draft, path)  # noqa: PTH105
    except OSError:
        _remove(draft)
        raise


def _remove(draft: str) -> None:
    with contextlib.suppress(OSError):
        os.unlink(draft)  # noqa: PTH108


def sync_folder(folder: Path) -> None:
    """Make renames durable, on the systems that can."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


class Writer:
    """Runs a data folder's writes in the background, each under the folder's lock.

    Jobs are taken up in batches, with one job, the latest, for each file. One that fails is kept,
    and is tried again with the next save, on `retry` and on `flush`. `on_error` hears of each new
    spell of failures, but not of every attempt within it.
    """

    def __init__(self, folder: Path, on_error: Callable[[Exception], None]) -> None:
        self._folder = folder
        self._on_error = on_error
        self._waiting: dict[Path, Job] = {}
        self._batch: dict[Path, Job] = {}
        self._bookmarks: set[Path] = set()
        self._failed: dict[Path, Job] = {}
        self._failing: set[Path] = set()  # until it is written, even while it is being retried
        self._told = False
        self._swept = False
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @property
    def unsaved(self) -> list[Path]:
        with self._lock:
            return sorted(self._failing)

    def submit(self, path: Path, write: Job, is_bookmark: bool = False) -> None:
        """A bookmark says where a game goes on from, and never overtakes an earlier job.

        So a round that a kill leaves half saved is played again, and nothing of it is missed.
        """
        with self._lock:
            if is_bookmark:
                self._bookmarks.add(path)
            self._failed.pop(path, None)
            self._waiting.pop(path, None)
            self._waiting[path] = write
        self.retry()

    def write(self, path: Path, content: bytes) -> None:
        self.submit(path, partial(write_whole, path, content))

    def delete(self, path: Path) -> None:
        self.submit(path, partial(path.unlink, missing_ok=True))

    def retry(self) -> None:
        with self._lock:
            self._waiting = self._failed | self._waiting
            self._failed = {}
            if self._waiting and self._thread is None:
                self._thread = threading.Thread(target=self._work, name="saving")
                self._thread.start()

    def flush(self) -> None:
        """Wait for every job, and give those that failed one more try."""
        self._join()
        self.retry()
        self._join()

    def _join(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while job := self._next_job():
            path, write = job
            try:
                with sole_writer(self._folder):
                    self._sweep()
                    write()
            except Exception as error:  # whatever it is, the other files must still be saved
                self._fail(path, write, error)
            else:
                with self._lock:
                    self._failing.discard(path)
                    self._told = False

    def _next_job(self) -> tuple[Path, Job] | None:
        with self._lock:
            if not self._batch:
                in_order = sorted(self._waiting, key=self._bookmarks.__contains__)
                self._batch = {path: self._waiting.pop(path) for path in in_order}
            if self._batch:
                path = next(iter(self._batch))
                return path, self._batch.pop(path)
            self._thread = None
            return None

    def _fail(self, path: Path, write: Job, error: Exception) -> None:
        with self._lock:
            is_news = not self._told and path not in self._failing
            self._told |= is_news
            self._failing.add(path)
            if path not in self._waiting:
                self._failed[path] = write
        if is_news:
            self._on_error(error)

    def _sweep(self) -> None:
        """Remove the drafts that killed games left."""
        if not self._swept:
            self._swept = True
            with contextlib.suppress(OSError):
                for draft in (path for pattern in _DRAFTS for path in self._folder.glob(pattern)):
                    if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                        draft.unlink()
