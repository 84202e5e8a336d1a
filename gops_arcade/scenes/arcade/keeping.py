"""Saving a run, and finding it again. It is all in Arcade's file; Continue only keeps its turn."""

import contextlib

from gops_arcade.arcade import Run
from gops_arcade.play import Series, decode_series, encode_series
from gops_arcade.storage import Store
from gops_arcade.storage.arcade import arcade_file

MODE = "arcade"


def saved_run(store: Store) -> Run | None:
    return arcade_file(store).value.run


def save(store: Store, run: Run, series: Series | None = None) -> None:
    """`series` is the table in play, or a finished one whose unmasking has not been left."""
    file = arcade_file(store)
    file.value.run = run
    file.value.series = encode_series(series) if series else None
    file.save()
    store.waiting.put(MODE, {}, series.key if series else "")


def saved_series(store: Store, run: Run) -> Series | None:
    """The run's table with its signs and its place in the archive."""
    saved = arcade_file(store).value.series
    if saved and run.table:
        with contextlib.suppress(ValueError, KeyError):
            series = decode_series(saved)
            if series.match == run.match:
                return series
    return None


def begin(store: Store) -> None:
    """Make way for a new run. The one that it ends keeps its score."""
    cabinet = arcade_file(store).value
    if cabinet.run:
        cabinet.finish(cabinet.run.give_up())
    cabinet.runs_begun += 1


def is_newcomer(store: Store) -> bool:
    """Until a run has ended with a score, there may be something left to explain."""
    return not arcade_file(store).value.scores
