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
from decimal import Decimal
from functools import partial
from math import fsum, isfinite
from numbers import Real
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
        hand = view.hand  # before the bot can tamper with its view
        return _legal(self._bot.mix(view), hand)

    def reply(self, call: Callable[[], object]) -> dict[str, object]:
        try:
            return {"answer": call()}
        except _MistakeError as mistake:
            return {"fault": str(mistake)}
        except BaseException as error:  # sys.exit() too
            return {"fault": self._told(error)}

    def _told(self, error: BaseException) -> str:
        """With the last line that it passed through in the bot's file, or in one beside it."""
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
            words = error.msg
        where = ""
        for file, line in places:
            if Path(file) == self._path:
                where = f" at line {line}"
            elif Path(file).parent == self._path.parent:
                where = f" at line {line} of {Path(file).name}"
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
        if not isinstance(chance, Real | Decimal) or not isfinite(chance) or chance < 0:
            raise _MistakeError(
                f"illegal mix: card {card!r} has a chance of {_short(repr(chance))}"
            )
        if chance and (isinstance(card, bool) or card not in hand):
            raise _MistakeError(f"illegal mix: card {_short(repr(card))} is not in its hand")
    total = fsum(mix.values())
    if abs(total - 1) > _SUM_TOLERANCE:
        raise _MistakeError(f"illegal mix: the chances add up to {total:g}, not 1")
    return [(int(card), float(chance) / total) for card, chance in mix.items() if chance]


def _short(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}..."
