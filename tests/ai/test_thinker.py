import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from pathlib import Path

import pytest

from gops_arcade.ai import Mind, MindError, opponent
from gops_arcade.ai.thinker import InlineThinker, Thinker
from gops_arcade.rules import Match, Rules

PATIENCE = 60  # seconds; only a hang takes this long
VIEW = Match.deal(Rules(), 1).play((3, 9)).view(1)

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def pid_of(thinker):
    return thinker.submit(os.getpid).result(PATIENCE)


def test_one_process_starts_with_the_first_job_from_any_folder(thinker, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert thinker.worker_pid is None
    house = opponent("house")
    assert thinker.submit(house.think, VIEW).result(PATIENCE) == house.think(VIEW)
    assert pid_of(thinker) == pid_of(thinker) == thinker.worker_pid != os.getpid()


@pytest.mark.parametrize("kind", [Thinker, InlineThinker])
def test_an_error_reaches_the_future_and_work_goes_on(kind):
    thinker = kind()
    assert isinstance(thinker.submit(Mind, "bluff").exception(PATIENCE), MindError)
    assert thinker.submit(print, "noise").result(PATIENCE) is None
    assert thinker.submit(abs, -2).result(PATIENCE) == 2
    thinker.close()


def test_a_cancelled_job_is_skipped(thinker, tmp_path):
    gate = tmp_path / "gate"
    thinker.submit(
        exec, f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)"
    )
    assert thinker.submit(os.mkdir, tmp_path / "made").cancel()
    gate.touch()
    pid_of(thinker)
    assert not (tmp_path / "made").exists()


def test_closing_abandons_a_job_that_would_never_end(thinker):
    pid_of(thinker)
    endless, waiting = thinker.submit(time.sleep, 10_000), thinker.submit(abs, 1)
    while not endless.running():
        time.sleep(0.001)
    thinker.close()
    for future in (endless, waiting, thinker.submit(abs, 1)):
        with pytest.raises(CancelledError):
            future.result(PATIENCE)


@pytest.mark.parametrize("executable", ["no-such-python", None])
def test_jobs_run_in_a_thread_when_no_process_can_start(thinker, monkeypatch, executable):
    monkeypatch.setattr(sys, "executable", executable)
    house = opponent("house")
    assert thinker.submit(house.mix, VIEW).result(PATIENCE) == house.mix(VIEW)
    assert pid_of(thinker) == os.getpid()


@posix_only
def test_the_process_ignores_ctrl_c_and_its_death_loses_no_job(thinker):
    worker = pid_of(thinker)
    assert worker != os.getpid()
    os.kill(worker, signal.SIGINT)
    assert pid_of(thinker) == worker
    os.kill(worker, signal.SIGKILL)
    assert pid_of(thinker) == os.getpid()


@posix_only
def test_the_process_ends_with_the_game_even_in_mid_job(tmp_path):
    lifeline = tmp_path / "lifeline"
    os.mkfifo(lifeline)
    code = (
        "import os, time; from gops_arcade.ai.thinker import Thinker; thinker = Thinker()\n"
        f"thinker.submit(os.open, {str(lifeline)!r}, os.O_WRONLY).result()\n"
        "thinker.submit(time.sleep, 10_000); time.sleep(0.1); os._exit(0)"
    )
    root = Path(__file__).parent.parent.parent
    with subprocess.Popen([sys.executable, "-c", code], cwd=root):
        assert lifeline.read_bytes() == b""  # returns once the worker, its only writer, has gone
