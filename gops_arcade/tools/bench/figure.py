"""One measured number, and the set-up that the measurements share."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gops_arcade.app import App, Launch
from gops_arcade.campaign.progress import Record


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


@contextlib.contextmanager
def app_with_tower_open() -> Iterator[App]:
    """The real game, with its thinking process, on a scratch slot that has reached the top."""
    with tempfile.TemporaryDirectory() as folder:
        app = App(Launch(Path(folder), seed=1, fullscreen=False))
        with contextlib.closing(app):
            app.keep_memory_flat()
            progress = app.game.store.progress(0)
            progress.seen |= {"opening", "tutorial", "ending", "after-hours:invitation"}
            for level in app.game.floors[:-1]:
                progress.records[level.id] = Record((True, False, False))
            yield app
