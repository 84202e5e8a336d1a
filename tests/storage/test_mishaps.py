"""Nothing earned is lost to another copy of the game, a failed write or a signal."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from gops_arcade.campaign.progress import Record
from gops_arcade.formats import Format
from gops_arcade.storage import Store

ROOT = Path(__file__).parent.parent.parent
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def earn(store, level, **record):
    store.progress(0).records[level] = Record(**record)
    store.save_slot(0)
    store.flush()


def saved(folder):
    return Store(folder).progress(0).records


class Disk:
    def __init__(self, monkeypatch):
        self.full = False
        monkeypatch.setattr(os, "fsync", self._sync)

    def _sync(self, descriptor):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_an_older_copy_never_erases_what_another_has_saved(tmp_path, disk):
    earn(Store(tmp_path), "echo", stars=(True, False, False), wins=1)
    older, newer = Store(tmp_path), Store(tmp_path)
    older.progress(0)
    earn(newer, "reyna", wins=1)
    earn(newer, "echo", stars=(True, True, False), wins=2)
    earn(older, "echo", stars=(True, False, True), wins=2)
    earn(older, "tally", losses=1)
    newer.settings.speed, older.settings.coach = "fast", True
    for store in (newer, older):
        store.save_settings()
        store.flush()
    assert saved(tmp_path) == {
        "echo": Record((True, True, True), wins=3),
        "reyna": Record(wins=1),
        "tally": Record(losses=1),
    }
    assert "reyna" in (tmp_path / "slot-1.json.bak").read_text()
    assert (Store(tmp_path).settings.speed, Store(tmp_path).settings.coach) == ("fast", True)
    assert not older.notices


def test_copies_that_save_at_the_same_moment_lose_nothing(tmp_path, disk):
    def play(name):
        store = Store(tmp_path)
        for wins in range(1, 21):
            earn(store, name, wins=wins)
        notices.extend(store.notices)

    notices, copies = [], [threading.Thread(target=play, args=(name,)) for name in "abc"]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert (saved(tmp_path), notices) == (dict.fromkeys("abc", Record(wins=20)), [])


def test_a_modes_own_file_is_joined_and_what_cannot_be_is_kept_beside_it(tmp_path, disk):
    form = Format(1, dict, lambda data: {key: data[key] for key in ("scores", "run")})
    stores = Store(tmp_path), Store(tmp_path)
    files = [store.file("mode.json", form, lambda: {"scores": [], "run": None}) for store in stores]
    for seed, (store, kept) in enumerate(zip(stores, files, strict=True)):
        kept.value = {"scores": [{"score": seed}], "run": {"seed": seed}}
        kept.save()
        store.flush()
    joined = json.loads((tmp_path / "mode.json").read_text())
    assert (joined["scores"], joined["run"]) == ([{"score": 0}, {"score": 1}], {"seed": 1})
    assert json.loads((tmp_path / "mode.json.other-1").read_text())["run"] == {"seed": 0}
    assert "mode.json.other-1" in stores[1].notices[0]


def test_a_file_that_a_newer_version_has_saved_meanwhile_is_left_alone(tmp_path, disk):
    store = Store(tmp_path)
    earn(store, "echo", wins=1)
    (tmp_path / "slot-1.json").write_text('{"version": 99}')
    earn(store, "echo", wins=2)
    assert (tmp_path / "slot-1.json").read_text() == '{"version": 99}'


def test_every_spell_of_failure_is_told_and_the_work_is_saved_on_quitting(tmp_path, disk):
    store = Store(tmp_path)
    for wins, disk.full in enumerate((True, False, True, True)):
        earn(store, "echo", wins=wins)
    assert ["No space left" in notice for notice in store.notices] == [True, True]
    assert list(tmp_path.glob("*.tmp")) == []
    disk.full = False
    store.flush()
    assert (saved(tmp_path)["echo"].wins, store.failed_to_save) == (3, False)


def test_the_running_game_tries_a_failed_save_again_by_itself(start, disk):
    player = start(frame_rate=10)
    disk.full = True
    earn(player.game.store, "echo", wins=1)
    disk.full = False
    player.wait(5.5)
    for thread in threading.enumerate():
        if thread.name == "saving":
            thread.join()
    assert saved(player.game.store.folder) == {"echo": Record(wins=1)}


def test_a_matchs_record_survives_a_full_disk(start, disk):
    player = start(speed="instant", frame_rate=10)
    store, disk.full = player.game.store, True
    player.quick_match(cards="3")
    player.play_match(lambda view: view.hand[0])
    store.flush()
    disk.full = False
    store.flush()
    (name,) = store.matches.names()
    assert Store(store.folder).matches.load(name).match.is_over


# The real game, which earns something on its first frame, and whose disk takes it only once the
# game has begun to close.
EARNING = """
import os, sys, threading
from gops_arcade import app, cli
closing, frame, close = threading.Event(), app.App.frame, app.App.close
os.fsync = lambda descriptor: closing.wait(100)

def first_frame(self, seconds):
    app.App.frame = frame
    self.game.store.progress(0).seen.add("opening")
    self.game.store.save_slot(0)
    print("playing", flush=True)

app.App.frame, app.App.close = first_frame, lambda self: (closing.set(), close(self))
sys.exit(cli.main(["--mute", "--data-dir", sys.argv[1]]))
"""


@contextmanager
def game(folder):
    def as_from_a_terminal():
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(
        [sys.executable, "-c", EARNING, folder],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=as_from_a_terminal,
    ) as process:
        try:
            yield process, process.stdout.readline()
        finally:
            process.kill()


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 0), ("SIGQUIT", 0), ("SIGINT", 130)])
def test_a_signal_ends_the_game_after_its_last_save(tmp_path, name, status):
    with game(tmp_path) as (process, _):
        process.send_signal(getattr(signal, name))
        assert process.wait(100) == status
    assert Store(tmp_path).progress(0).seen == {"opening"}


@posix
def test_a_second_game_is_turned_away_but_a_killed_one_blocks_nothing(tmp_path):
    with game(tmp_path), game(tmp_path) as (second, said):
        assert "already running" in said
        assert second.wait(100) == 1
    with game(tmp_path) as (_, said):
        assert said == "playing\n"
