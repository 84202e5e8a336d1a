"""The worst frame of every screen: through the whole tour, and into each mode from a cold start."""

import json
import tempfile

from gops_arcade.scenes.title.modes import MODES
from gops_arcade.tools.bench.figure import Figure, real_game
from gops_arcade.tools.bench.folder import fill
from gops_arcade.tools.bench.startup import run_python
from gops_arcade.tools.bench.stopwatch import Stopwatch
from gops_arcade.tools.screenshots import tour

_MOST, _LISTED, _FRAME_RATE = 100, 6, 30


def measure() -> list[Figure]:
    worst: dict[str, float] = {}
    for row, mode in enumerate(MODES):
        with tempfile.TemporaryDirectory() as folder:
            code = f"from {__package__}.cold import enter; enter({str(fill(folder))!r}, {row})"
            done = run_python(code)
        if done.returncode:
            raise ChildProcessError(done.stderr)
        title, worst[f"{mode.label}, from a cold start"] = json.loads(done.stdout.splitlines()[-1])
        worst["the title, loading ahead"] = max(title, worst.get("the title, loading ahead", 0))
    with tempfile.TemporaryDirectory() as folder, real_game(fill(folder)) as app:
        watch = Stopwatch(app, _FRAME_RATE)
        app.game.settings.speed = "fast"
        app.game.store.erase_slot(0)  # the tour starts as a new player
        watch.wait(3)
        for chapter in tour.CHAPTERS:
            chapter(watch)
    worst |= {name: max(costs) for name, costs in watch.costs().items()}
    ranked = sorted(worst.items(), key=lambda pair: -pair[1])
    listed = [pair for place, pair in enumerate(ranked) if place < _LISTED or pair[1] > _MOST]
    return [
        Figure("screens and ways in", len(worst), ""),
        *(Figure(f"worst frame: {name}", cost, "bare frames", _MOST) for name, cost in listed),
    ]
