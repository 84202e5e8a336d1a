"""From starting Python to the first frame, for the game and for the bare program."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import gops_arcade
from gops_arcade.tools.bench.figure import Figure
from gops_arcade.tools.bench.folder import fill

_RUNS = 15
# Either program is stopped at its first flip, so that neither is charged for shutting down.
_STOPPED = 42
_STOP = f"import os, sys, pygame; pygame.display.flip = lambda: os._exit({_STOPPED}); "
BARE = "from gops_arcade.tools.bare import main; main()"
_GAME = "from gops_arcade.cli import main; main(['--windowed', '--data-dir', sys.argv[1]])"


def run_python(code: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    """In a fresh interpreter that imports this copy of the game, and keeps its bytecode."""
    home = Path(gops_arcade.__file__).parent.parent
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)


def _seconds_to_first_frame(program: str, folder: str) -> float:
    started = time.perf_counter()
    done = run_python(_STOP + program, folder)
    if done.returncode != _STOPPED:
        raise ChildProcessError(f"it never drew a frame:\n{done.stderr}")
    return time.perf_counter() - started


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        fill(folder)
        runs = [[_seconds_to_first_frame(p, folder) for p in (BARE, _GAME)] for _ in range(_RUNS)]
    bare, game = map(median, zip(*runs, strict=True))
    return [
        Figure("start of the bare program", bare * 1000, "ms"),
        Figure("start to the first title frame", game / bare, "times bare", 2),
    ]
