"""The thinking process, and the messages that it trades with the game over its pipes."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

READY = b"ready"

_LENGTH_BYTES = 4
_NICENESS = 10
_JOBS_A_SWEEP = 20


def send(pipe: IO[bytes], message: bytes) -> None:
    unsent = memoryview(len(message).to_bytes(_LENGTH_BYTES, "little") + message)
    while unsent:
        unsent = unsent[pipe.write(unsent) :]


def receive(pipe: IO[bytes]) -> bytes:
    return _read(pipe, int.from_bytes(_read(pipe, _LENGTH_BYTES), "little"))


def serve() -> None:
    """Answer pickled jobs from standard input until it closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to handle
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a job that prints must not garble a reply
    jobs: SimpleQueue[bytes] = SimpleQueue()
    requests = os.fdopen(sys.stdin.fileno(), "rb", buffering=0)
    threading.Thread(target=listen, args=(requests, jobs), daemon=True).start()
    send(replies, READY)
    while True:
        for _ in range(_JOBS_A_SWEEP):
            send(replies, _answer(jobs.get()))
        gc.collect()  # also empties Python's free lists, which would grow by megabytes


def listen(requests: IO[bytes], jobs: "SimpleQueue[bytes]") -> None:
    """Has a thread of its own so that the game's end is noticed in the middle of a job."""
    with suppress(EOFError, OSError):
        while True:
            jobs.put(receive(requests))
    os._exit(0)


def _answer(job: bytes) -> bytes:
    """A pickled (result, error). A job that cannot be unpickled here ends the process."""
    function, args = pickle.loads(job)
    try:
        return pickle.dumps((function(*args), None))
    except Exception as error:
        error.add_note(f"In the thinking process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _read(pipe: IO[bytes], size: int) -> bytes:
    content = b""
    while len(content) < size:
        part = pipe.read(size - len(content))
        if not part:
            raise EOFError("the other process has gone")
        content += part
    return content
