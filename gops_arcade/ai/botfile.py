"""A player's own bot: the `Bot` of a Python file that was named on the command line.

It runs in a process of its own, so that nothing that goes wrong in it can stop the game. That is
no sandbox: the file can do whatever its user can.
"""

import json
import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple

import gops_arcade
from gops_arcade.ai import worker
from gops_arcade.ai.mixes import Mix, uniform
from gops_arcade.rules import View

SECONDS_TO_THINK = 3.0
SECONDS_TO_LOAD = 15.0
MOST_BREAKDOWNS = 3  # stalls and crashes, after which it is asked no more

_START = (
    "import sys; sys.path.append(sys.argv[1]); from gops_arcade.ai.bothost import serve; serve()"
)


class BotError(ValueError):
    """A file that gives no bot to play against."""


class Fault(NamedTuple):
    file: str
    round: int  # from 1
    cause: str
    is_last: bool = False  # the bot is asked no more

    def __str__(self) -> str:
        return f"{self.file}, round {self.round}: {self.cause}"


class _FailedError(Exception):
    """The cause of a request's getting no good answer."""


class FileBot:
    """In a round in which the file's bot fails, `on_fault` is told, and any card is played.

    Only `load` and `mix` wait for the bot, and one thread at a time may call them.
    """

    def __init__(self, path: Path, on_fault: Callable[[Fault], None], seed: int = 0) -> None:
        self.path = path
        self.on_fault = on_fault
        self._seed = seed
        self._process: _Process | None = None
        self._earlier: list[View] = []
        self._told = 0  # how many of those the running bot has been given
        self._must_forget = False
        self._breakdowns = 0
        self._closed = False

    def load(self) -> None:
        """Start the bot now and not at its first bid. Raises `BotError` if it cannot start."""
        if not self.path.is_file():
            raise BotError(f"{self.path}: there is no such file")
        try:
            self._running()
        except _FailedError as cause:
            raise BotError(f"{self.path}: {cause}") from None

    def mix(self, view: View) -> Mix:
        if self._is_given_up or self._closed:
            return uniform(view.hand)
        try:
            process = self._running()
            self._catch_up(process, view)
            return dict(process.ask("mix", view, SECONDS_TO_THINK))
        except _FailedError as cause:
            if not (self._process and self._process.is_running):
                self._breakdowns += 1
            when = "from now on" if self._is_given_up else "instead"
            self._report(view, f"{str(cause).removesuffix('.')}. It bids at random {when}.")
            return uniform(view.hand)

    def remember(self, view: View) -> None:
        self._earlier.append(view)

    def forget(self) -> None:
        """The next bid comes from a new `Bot()`, which has seen nothing."""
        self._earlier, self._told, self._must_forget = [], 0, True

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.stop()

    @property
    def _is_given_up(self) -> bool:
        return self._breakdowns >= MOST_BREAKDOWNS

    def _running(self) -> "_Process":
        if not (self._process and self._process.is_running):
            self._process = _Process(self.path)
            self._told, self._must_forget = 0, False
            try:
                self._process.ask("load", self._seed + self._breakdowns, SECONDS_TO_LOAD)
            except _FailedError:
                self._process.stop()
                raise
        return self._process

    def _catch_up(self, process: "_Process", view: View) -> None:
        if self._must_forget:
            self._must_forget = False
            process.ask("forget", None, SECONDS_TO_LOAD)
        while self._told < len(self._earlier):
            try:
                process.ask("remember", self._earlier[self._told], SECONDS_TO_THINK)
            except _FailedError as cause:
                del self._earlier[self._told]  # a restarted bot need not trip on it again
                if not process.is_running:
                    raise _FailedError(f"in remember, {cause}") from None
                self._report(view, f"in remember, {cause}")
            else:
                self._told += 1

    def _report(self, view: View, cause: str) -> None:
        if not self._closed:
            self.on_fault(Fault(self.path.name, len(view.history) + 1, cause, self._is_given_up))


class _Process:
    """It ends when it is stopped, or dropped, or when the game ends."""

    def __init__(self, path: Path) -> None:
        package_home = Path(gops_arcade.__file__).resolve().parent.parent
        command = [sys.executable, "-P", "-u", "-c", _START, str(package_home), str(path.resolve())]
        try:
            self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={"PYTHONHASHSEED": "0", **os.environ},  # so that a set's order repeats too
            )
        except OSError as error:
            raise _FailedError(f"Python could not be started: {error.strerror}") from None
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()
        self.stop = weakref.finalize(self, _end, self._child)
        threading.Thread(
            target=_pass_on, args=(self._child.stdout, self._replies), daemon=True
        ).start()

    @property
    def is_running(self) -> bool:
        return self.stop.alive

    def ask(self, method: str, argument: object, seconds: float) -> Any:
        if self._child.stdin:
            with suppress(OSError, ValueError):  # if it has gone, the lack of a reply says so
                worker.send(self._child.stdin, pickle.dumps((method, argument)))
        try:
            message = self._replies.get(timeout=seconds)
        except Empty:
            self.stop()
            raise _FailedError(f"it stalled, with no answer in {seconds:g} seconds") from None
        if message is None:
            self.stop()
            raise _FailedError("its process ended without an answer")
        reply = json.loads(message)
        if "fault" in reply:
            raise _FailedError(reply["fault"])
        return reply["answer"]


def _pass_on(pipe: IO[bytes], replies: "SimpleQueue[bytes | None]") -> None:
    with pipe, suppress(EOFError, OSError):
        while True:
            replies.put(worker.receive(pipe))
    replies.put(None)


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.kill()
    child.wait()
    if child.stdin:
        child.stdin.close()
