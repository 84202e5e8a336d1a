"""Keeping memory level over a long evening."""

import gc
import sys

_MODULES_WORTH_FREEZING = 10


class Sweeper:
    """Collects garbage after each screen, whose pictures Python would hold on to for long.

    Loaded code never becomes garbage, so it is frozen, which keeps a collection cheap.
    """

    def __init__(self) -> None:
        self._discarded = 0
        self._freeze()

    def sweep(self, discarded: int) -> None:
        """`discarded` counts the screens that have been left so far."""
        if len(sys.modules) >= self._modules + _MODULES_WORTH_FREEZING:
            self._freeze()
        if discarded != self._discarded:
            self._discarded = discarded
            gc.collect()

    def _freeze(self) -> None:
        gc.freeze()
        self._modules = len(sys.modules)
