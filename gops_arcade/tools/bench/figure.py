"""One measured number, and the set-up that the measurements share."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gops_arcade.ai.thinker import Thinker
from gops_arcade.app import App, Launch


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def met(self) -> bool:
        return self.limit is None or self.value <= self.limit


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def wait_for_thoughts(app: App) -> None:
    """Unpaced, a moment's thought would be thousands of frames with nothing to draw."""
    thinker = app.game.thinker
    while isinstance(thinker, Thinker) and thinker.is_busy:
        time.sleep(0.002)


@contextlib.contextmanager
def real_game(folder: Path) -> Iterator[App]:
    """As the launcher starts it, with its sound and its thinking process."""
    with contextlib.closing(App(Launch(folder, seed=1, fullscreen=False))) as app:
        app.settle_in()
        yield app
