"""The process in which a player's own bot runs. `botfile` starts it, and says what it is for."""

import json
import os
import pickle
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from math import fsum, isfinite
from numbers import Integral, Real
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any

from gops_arcade.ai import worker
from gops_arcade.rules import View

_MODULE = "gops_player_bot"
_SUM_TOLERANCE = 1e-3
_LONGEST_QUOTE = 80


class _MistakeError(Exception):
    """Something that the bot got wrong without raising, in words for its author."""


class _Host:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self._bot: Any = None

    def load(self, seed: int) -> None:
        random.seed(seed)  # so that a seed repeats a bot that draws on `random`
        sys.path.insert(0, str(self._path.parent))  # as if it were run as a script
        self._module.__file__ = str(self._path)
        exec(compile(self._path.read_bytes(), self._path, "exec"), vars(self._module))
        if not callable(getattr(self._module, "Bot", None)):
            raise _MistakeError("it has no class called Bot")
        self.forget(None)

    def forget(self, _: None) -> None:
        self._bot = self._module.Bot()
        if not callable(getattr(self._bot, "mix", None)):
            raise _MistakeError("its Bot has no method mix(self, view)")

    def remember(self, view: View) -> None:
        if hasattr(self._bot, "remember"):
            self._bot.remember(view)

    def mix(self, view: View) -> list[tuple[int, float]]:
        return _legal(self._bot.mix(view), view.hand)

    def reply(self, call: Callable[[], object]) -> dict[str, object]:
        try:
            return {"answer": call()}
        except _MistakeError as mistake:
            return {"fault": str(mistake)}
        except BaseException as error:  # sys.exit() too
            return {"fault": self._told(error)}

    def _told(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(self._path):
            lines, words = [error.lineno], error.msg
        where = f" at line {lines[-1]}" if lines else ""
        return f"{type(error).__name__}{where}{': ' if words else ''}{_short(words)}"


def serve() -> None:
    """Answer requests, each a method of `_Host` and its argument, until the game hangs up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to handle
    # The bot gets standard streams of its own, so that print() and input() cannot garble ours.
    requests = os.fdopen(os.dup(0), "rb", buffering=0)
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=worker.listen, args=(requests, waiting), daemon=True).start()
    host = _Host(Path(sys.argv.pop()))
    del sys.argv[1:]
    while True:
        method, argument = pickle.loads(waiting.get())
        reply = host.reply(partial(getattr(host, method), argument))
        worker.send(replies, json.dumps(reply).encode())


def _legal(mix: object, hand: tuple[int, ...]) -> list[tuple[int, float]]:
    if not isinstance(mix, Mapping):
        raise _MistakeError(f"mix gave {_short(repr(mix))}, not a dict of card: chance")
    for card, chance in mix.items():
        if not isinstance(chance, Real) or not isfinite(chance) or chance < 0:
            raise _MistakeError(
                f"illegal mix: card {card!r} has a chance of {_short(repr(chance))}"
            )
        is_held = isinstance(card, Integral) and not isinstance(card, bool) and int(card) in hand
        if chance and not is_held:
            raise _MistakeError(f"illegal mix: card {_short(repr(card))} is not in its hand")
    total = fsum(mix.values())
    if abs(total - 1) > _SUM_TOLERANCE:
        raise _MistakeError(f"illegal mix: the chances add up to {total:g}, not 1")
    return [(int(card), float(chance) / total) for card, chance in mix.items() if chance]


def _short(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}..."
