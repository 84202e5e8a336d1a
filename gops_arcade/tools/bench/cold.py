"""Enters one mode in a fresh process, which must not have imported any scene to find its way."""

import json
import time
from pathlib import Path
from statistics import median

import pygame

from gops_arcade.app import FRAME_RATE, App, Launch
from gops_arcade.tools.bare import BareFrame

_LOOK, _GLANCE = 1.5, 0.25  # seconds


def enter(folder: str, row: int) -> None:
    """Prints the worst frame of the title and of the mode's first screen, in bare frames."""
    app = App(Launch(Path(folder), seed=1, fullscreen=False))
    app.settle_in()
    app.frame(0)  # the start has a measure of its own
    bare_frame, bare = BareFrame(), []

    def worst(key: int | None, seconds: float) -> float:
        for kind in (pygame.KEYDOWN, pygame.KEYUP) if key else ():
            pygame.event.post(pygame.Event(kind, key=key))
        costs = []
        for _ in range(round(seconds * FRAME_RATE)):
            started = time.process_time()
            app.frame(1 / FRAME_RATE)
            costs.append(time.process_time() - started)
            bare_frame.draw()
            bare.append(bare_frame.cpu_seconds(1))
        return max(costs)

    title = max([worst(None, _LOOK), *(worst(pygame.K_DOWN, _GLANCE) for _ in range(row))])
    inside = worst(pygame.K_RETURN, _LOOK)
    app.close()
    print(json.dumps([title / median(bare), inside / median(bare)]))
