"""Gaps between frames at 60 a second, while the last boss thinks and a slow disk saves."""

import os
import tempfile
import time
from itertools import pairwise
from statistics import median
from unittest import mock

from gops_arcade.app import FRAME_RATE, App, Pacer
from gops_arcade.controls import Action
from gops_arcade.scenes.match.scene import MatchScene
from gops_arcade.tools.bench.figure import Figure, percentile, real_game
from gops_arcade.tools.bench.folder import fill
from gops_arcade.tools.pilot import Pilot, above_prize

_SYNC_SECONDS = 0.2


class _RealTime(Pilot):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[tuple[float, bool, bool]] = []  # when; thinking; syncing
        self.syncing = False
        self._pacer = Pacer()

    def frame(self) -> None:
        self.app.frame(self._pacer.tick())
        scene = self.scene
        thinking = isinstance(scene, MatchScene) and scene.is_thinking
        self.frames.append((time.perf_counter(), thinking, self.syncing))


def measure() -> list[Figure]:
    real_sync = os.fsync
    with tempfile.TemporaryDirectory() as folder, real_game(fill(folder)) as app:
        pilot = _RealTime(app)

        def slow_sync(descriptor: int) -> None:
            pilot.syncing = True
            time.sleep(_SYNC_SECONDS)
            real_sync(descriptor)
            pilot.syncing = False

        app.game.settings.speed = "fast"
        with mock.patch("os.fsync", slow_sync):
            play_the_last_boss(pilot)
    figures = []
    for name, flag in (("the last boss thinks", 1), ("a slow disk saves", 2)):
        gaps = [1000 * (b[0] - a[0]) for a, b in pairwise(pilot.frames) if a[flag] or b[flag]]
        figures += [
            Figure(f"frames while {name}", len(gaps), ""),
            Figure("  gap, median", median(gaps), "ms", 17.5),
            Figure("  gap, 99th percentile", percentile(gaps, 0.99), "ms", 2000 / FRAME_RATE),
        ]
    return figures


def play_the_last_boss(pilot: Pilot) -> None:
    """Two matches of its series, from the title."""

    def go_on() -> bool:
        pilot.wait(1)
        pilot.press(Action.CONFIRM)
        return isinstance(pilot.scene, MatchScene)

    pilot.choose("campaign", "play", "play")
    for _ in range(2):
        pilot.until(go_on)
        pilot.play_match(above_prize(1))
