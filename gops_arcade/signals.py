"""Turns every signal that would end the game into an orderly quit, which finishes its saves."""

import contextlib
import signal
import threading
from collections.abc import Iterator

_ENDING = (
    *("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGBREAK", "SIGUSR1", "SIGUSR2", "SIGALRM"),
    *("SIGVTALRM", "SIGPROF", "SIGXCPU", "SIGPWR", "SIGPOLL", "SIGSTKFLT"),
)


@contextlib.contextmanager
def caught_signals() -> Iterator[list[int]]:
    """The signals received so far. One that is ignored, as under nohup, or handled, stays so."""
    received: list[int] = []

    def note(number: int, _frame: object) -> None:
        if number == signal.SIGINT and number in received:
            raise KeyboardInterrupt  # a second Ctrl-C must stop even a game that has hung
        received.append(number)

    numbers = [getattr(signal, name) for name in _ENDING if hasattr(signal, name)]
    numbers += range(getattr(signal, "SIGRTMIN", 1), getattr(signal, "SIGRTMAX", 0) + 1)
    with contextlib.ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                    undo.callback(signal.signal, number, signal.signal(number, note))
        yield received
