"""Thinking in another process, so that it never holds up a frame."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

import gops_arcade
from gops_arcade.ai import worker

Result = TypeVar("Result")

# Last on the path, so that in a wheel nothing in site-packages can hide the standard library.
_START = (
    "import sys; sys.path.append(sys.argv[1]); from gops_arcade.ai.worker import serve; serve()"
)


class _Job(NamedTuple):
    future: Future[Any]
    pickled: bytes


class InlineThinker:
    """Runs each job at once, in the caller's thread."""

    def submit(self, function: Callable[..., Result], *args: object) -> Future[Result]:
        future: Future[Result] = Future()
        settle(future, partial(function, *args))
        return future

    def close(self) -> None:
        """There is nothing to stop."""


class Thinker:
    """Runs picklable jobs, in order, in one low-priority process that starts with the first job.

    If that process cannot start, or dies, the jobs carry on in a thread with the same results.
    """

    def __init__(self) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="thinker", daemon=True)
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._latest: Future[Any] | None = None

    @property
    def worker_pid(self) -> int | None:
        """The id of the thinking process, while there is one."""
        process = self._process
        return process.pid if process else None

    @property
    def is_busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def submit(self, function: Callable[..., Result], *args: object) -> Future[Result]:
        """The arguments are copied now, so the caller is free to change them afterwards."""
        future: Future[Result] = Future()
        if self._closed:
            future.cancel()
            return future
        self._latest = future
        self._jobs.put(_Job(future, pickle.dumps((function, args))))
        if self._thread.ident is None:
            self._thread.start()
        return future

    def close(self) -> None:
        """Abandon every unfinished job, without waiting."""
        self._closed = True
        self._jobs.put(None)
        if process := self._process:
            process.kill()

    def _work(self) -> None:
        self._start_process()
        while job := self._jobs.get():
            if self._closed:
                job.future.cancel()
            if job.future.set_running_or_notify_cancel():
                settle(job.future, partial(self._run, job.pickled))
        self._stop_process()

    def _run(self, job: bytes) -> object:
        reply = self._ask_process(job)
        if self._closed:
            raise CancelledError
        if reply is None:
            function, args = pickle.loads(job)
            return function(*args)
        result, error = pickle.loads(reply)
        if error is not None:
            raise error
        return result

    def _start_process(self) -> None:
        package_home = Path(gops_arcade.__file__).resolve().parent.parent
        with suppress(OSError, EOFError):
            self._process = process = subprocess.Popen(
                # Isolated and without site-packages: the game's own copy is the only one in reach.
                [sys.executable or "", "-I", "-S", "-c", _START, str(package_home)],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            if process.stdout and worker.receive(process.stdout) == worker.READY:
                return
        self._stop_process()

    def _ask_process(self, job: bytes) -> bytes | None:
        process = self._process
        if process and process.stdin and process.stdout and not self._closed:
            with suppress(OSError, EOFError):
                worker.send(process.stdin, job)
                return worker.receive(process.stdout)
        self._stop_process()
        return None

    def _stop_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:  # closes the pipes and waits
                process.kill()


def settle(future: Future[Result], job: Callable[[], Result]) -> None:
    try:
        result = job()
    except Exception as error:
        future.set_exception(error)
    else:
        future.set_result(result)
