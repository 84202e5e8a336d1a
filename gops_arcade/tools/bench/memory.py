"""Peak memory over 200 campaign matches, the thinking process included. Linux only."""

import json
import re
import tempfile
import time
from pathlib import Path

from gops_arcade.ai.thinker import Thinker
from gops_arcade.controls import Action
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.results.scene import ResultsScene
from gops_arcade.scenes.tower.entrance import EntranceScene
from gops_arcade.scenes.tower.map import TowerScene
from gops_arcade.tools.bench.figure import Figure, real_game, wait_for_thoughts
from gops_arcade.tools.pilot import Pilot, above_prize

_EARLY, _LATE = 20, 200
_STATUS = "/proc/{}/status"


class _Hasty(Pilot):
    """Long frames, and a nap in place of those that would only wait for the thinker."""

    def frame(self) -> None:
        super().frame()
        wait_for_thoughts(self.app)


def _peak_megabytes(status: str) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def measure() -> list[Figure]:
    from gops_arcade.tools.bench.folder import fill  # not for the measured process to carry
    from gops_arcade.tools.bench.startup import BARE, run_python

    if not Path(_STATUS.format("self")).exists():
        return []
    bare = _peak_megabytes(run_python(f"{BARE}; print(open('/proc/self/status').read())").stdout)
    with tempfile.TemporaryDirectory() as folder:
        code = f"from {__name__} import play_campaigns; play_campaigns({str(fill(folder))!r})"
        done = run_python(code)
    if done.returncode:
        raise ChildProcessError(done.stderr)
    early, late = json.loads(done.stdout.splitlines()[-1])
    return [
        Figure("peak memory of the bare program", bare, "MB"),
        Figure(f"peak after {_EARLY} matches, with the worker", early, "MB"),
        Figure(f"peak after {_LATE} matches, with the worker", late, "MB", early * 1.01),
        Figure("peak over the campaign", late / bare, "times bare", 3.5),
    ]


def play_campaigns(folder: str) -> None:
    """Round and round the tower, a match a floor, printing the peaks as JSON."""
    peaks = []
    with real_game(Path(folder)) as app:
        pilot = _Hasty(app, frame_rate=10)
        pilot.patience = 36000
        pilot.choose("campaign", "play")
        for number in range(_LATE):
            _play_floor(pilot, number % len(app.game.floors) + 1, margin=number % 3)
            if number + 1 in (_EARLY, _LATE):
                thinker = app.game.thinker
                processes = ["self", thinker.worker_pid if isinstance(thinker, Thinker) else None]
                statuses = (Path(_STATUS.format(pid)).read_text() for pid in processes if pid)
                peaks.append(sum(map(_peak_megabytes, statuses)))
    print(json.dumps(peaks))


def _play_floor(pilot: Pilot, floor: int, margin: int) -> None:
    tower = pilot.expect(TowerScene)
    while tower.stop != floor:
        pilot.press(Action.UP if tower.stop < floor else Action.DOWN)
    pilot.game.store.progress(0).attempt = None  # an unfinished series would ask a question
    pilot.press(Action.CONFIRM)
    if isinstance(pilot.scene, Dialogue):
        pilot.choose("help me")
    if isinstance(pilot.scene, EntranceScene):
        pilot.press(Action.CONFIRM)
    pilot.press(Action.CONFIRM)
    analysis = pilot.play_match(above_prize(margin)).analysis
    while analysis and not analysis.finished:
        time.sleep(0.002)
        pilot.frame()
    pilot.expect(ResultsScene)
    pilot.choose("tower")
