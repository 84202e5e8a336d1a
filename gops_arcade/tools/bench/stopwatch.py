"""A pilot that times each frame, with a bare frame after every real one."""

import time
from collections import defaultdict
from statistics import median

from gops_arcade.app import App
from gops_arcade.tools.bare import BareFrame
from gops_arcade.tools.bench.figure import wait_for_thoughts
from gops_arcade.tools.screenshots.camera import Camera

_GLANCE_SECONDS = 0.25


class Stopwatch(Camera):
    """Process time, so the threads that mix sound and save count too. It takes no pictures."""

    def __init__(self, app: App, frame_rate: int) -> None:
        super().__init__(app, frame_rate)
        self._costs: defaultdict[str, list[float]] = defaultdict(list)
        self._bare: list[float] = []
        self._bare_frame = BareFrame()

    @property
    def bare_seconds(self) -> float:
        return median(self._bare)

    def costs(self) -> dict[str, list[float]]:
        """In bare frames, by what was on screen."""
        bare = self.bare_seconds
        return {name: [cost / bare for cost in costs] for name, costs in self._costs.items()}

    def on_screen(self) -> str:
        return type(self.scene).__name__

    def frame(self) -> None:
        started = time.process_time()
        self.app.frame(self.frame_seconds)
        middle = time.process_time()
        self._bare_frame.draw()  # untimed: a bare loop would find the caches warm
        self._bare.append(self._bare_frame.cpu_seconds(1))
        self._costs[self.on_screen()].append(middle - started)
        wait_for_thoughts(self.app)

    def shoot(self, name: str, after: float = 0.6) -> None:
        self.wait(after)

    def choose(self, *labels: str) -> None:
        """A person sees the row before pressing."""
        for label in labels:
            self.focus(label)
            self.wait(_GLANCE_SECONDS)
            super().choose(label)
