"""CPU while the window is minimised, beside what it is while visible. In real time."""

import tempfile
import time
from pathlib import Path

import pygame

from gops_arcade.app import App
from gops_arcade.tools.bench.figure import Figure, real_game

_SECONDS = 5


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder, real_game(Path(folder)) as app:
        _cpu_share(app, 2)  # while it loads ahead
        visible = _cpu_share(app, _SECONDS)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        _cpu_share(app, 1)
        hidden = _cpu_share(app, _SECONDS)
    return [
        Figure("CPU on the title", 100 * visible, "% of a core"),
        Figure("CPU while minimised", hidden / visible, "of that", 0.1),
    ]


def _cpu_share(app: App, seconds: float) -> float:
    started, used = time.perf_counter(), time.process_time()
    app.run(until=lambda: time.perf_counter() - started > seconds)
    return (time.process_time() - used) / (time.perf_counter() - started)
