"""Keeping memory level over a long evening."""

import gc
import sys

_MODULES_WORTH_FREEZING = 10
_MOST_DELAYS = 3


class Sweeper:
    """Collects garbage after each screen, whose pictures Python would hold on to for long.

    Loaded code never becomes garbage, so it is frozen, which keeps a collection cheap.
    """

    def __init__(self) -> None:
        self._discarded = self._delays = 0
        self._freeze()

    def sweep(self, discarded: int, is_busy: bool = False) -> None:
        """`discarded` counts the screens that have been left so far. A busy frame is spared."""
        if len(sys.modules) >= self._modules + _MODULES_WORTH_FREEZING:
            self._freeze()
        if discarded == self._discarded:
            return
        if is_busy and self._delays < _MOST_DELAYS:
            self._delays += 1
        else:
            self._discarded, self._delays = discarded, 0
            gc.collect()

    def _freeze(self) -> None:
        gc.freeze()
        self._modules = len(sys.modules)
