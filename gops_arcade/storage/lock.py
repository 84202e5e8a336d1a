"""Locks that the system holds, so that one left by a killed game blocks nothing."""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

_PLAYING, _SAVING = "playing.lock", "saving.lock"
_QUITTING_SECONDS, _SAVING_SECONDS = 2.0, 10.0
_POLL_SECONDS = 0.02


class BusyError(OSError):
    """Another copy of the game holds the lock."""


def sole_game(folder: Path) -> contextlib.AbstractContextManager[None]:
    """Held for as long as a game plays from the folder. One that is quitting is waited for."""
    return _locked(folder, _PLAYING, _QUITTING_SECONDS)


def sole_writer(folder: Path) -> contextlib.AbstractContextManager[None]:
    """Held while one file is compared and replaced. Only Windows cannot lock the folder itself."""
    return _locked(folder, _SAVING if sys.platform == "win32" else "", _SAVING_SECONDS)


@contextlib.contextmanager
def _locked(folder: Path, name: str, patience: float) -> Iterator[None]:
    """Where no lock can be had, as on a read-only disk, the work goes ahead without one."""
    with contextlib.ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder / name, os.O_RDONLY | (os.O_CREAT if name else 0), 0o666)
        except OSError:
            pass
        else:
            held.callback(os.close, descriptor)
            deadline = time.monotonic() + patience
            while _is_taken(descriptor):
                if time.monotonic() > deadline:
                    raise BusyError(errno.EBUSY, "another copy of the game is using it")
                time.sleep(_POLL_SECONDS)
        yield


def _is_taken(descriptor: int) -> bool:
    """Takes the lock, unless another holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in (errno.EAGAIN, errno.EACCES)
    return False
