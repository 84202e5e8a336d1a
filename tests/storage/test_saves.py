import json
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from gops_arcade.campaign.progress import Progress, Record
from gops_arcade.rules import Round, Rules
from gops_arcade.storage import Settings, Store

TESTS = Path(__file__).parent.parent
VERSION_1 = TESTS / "data" / "version-1"


def save_wins(folder, *counts):
    store = Store(folder)
    for wins in counts:
        store.progress(0).records["echo"] = Record(wins=wins)
        store.save_slot(0)
        store.flush()
    return store


def wins(store):
    return store.progress(0).records["echo"].wins


def test_version_1_files_open_whole(tmp_path):
    """These files are never edited: every later version must read them as they are."""
    store = Store(shutil.copytree(VERSION_1, tmp_path / "data"))
    progress = store.progress(0)
    assert progress.seen == {"opening", "tutorial"}
    assert progress.records["reyna"] == Record((True, False, True), 2, 4, 3)
    assert progress.records["a-level-that-has-gone"].cleared
    attempt = progress.attempt
    assert (attempt.level_id, attempt.assisted, attempt.series.length) == ("lord-hoard", True, 3)
    assert attempt.series.rules == Rules(5, ties="random")
    assert [match.prizes for match in attempt.series.matches] == [(2, 1, 5, 4, 3), (2, 3, 4, 5, 1)]
    assert attempt.series.match.history == (
        Round(prize=2, bids=(3, 3), winner=0, awarded=2),
        Round(prize=3, bids=(1, 5), winner=1, awarded=3),
    )
    assert store.settings == Settings(
        "fast", 3, 10, True, False, True, True, True, False, 2, {"keyboard-left": {"key:105": "up"}}
    )
    assert not store.notices
    store.save_slot(0)
    store.flush()
    assert Store(store.folder).progress(0) == progress


def test_a_write_is_synced_before_it_is_renamed(tmp_path, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append("sync"))
    monkeypatch.setattr(os, "replace", lambda a, b: (steps.append(Path(b).name), replace(a, b)))
    save_wins(tmp_path, 1)
    assert steps == ["sync", "slot-1.json", "sync", "slot-1.json.bak", "sync"]
    steps.clear()
    save_wins(tmp_path, 2)
    assert steps == ["sync", "slot-1.json.bak", "slot-1.json", "sync"]


@pytest.mark.parametrize("has_links", [True, False], ids=["ext4", "FAT"])
def test_the_backup_is_the_version_before_in_a_file_of_its_own(tmp_path, monkeypatch, has_links):
    def refuse(source, name):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    save_wins(tmp_path, 1, 2, 3)
    assert sorted(path.name for path in tmp_path.glob("slot*")) == [
        "slot-1.json",
        "slot-1.json.bak",
    ]
    (tmp_path / "slot-1.json").write_text("scribbled on")
    assert wins(Store(tmp_path)) == 2


def test_a_kill_between_the_backup_and_the_save_leaves_nothing_behind(tmp_path):
    save_wins(tmp_path, 1)
    (tmp_path / "slot-1.json.bak").unlink()
    os.link(tmp_path / "slot-1.json", tmp_path / "slot-1.json.bak")
    assert wins(Store(save_wins(tmp_path, 2).folder)) == 2
    assert not list(tmp_path.glob("*.tmp"))


def test_a_bookmark_never_overtakes_what_was_saved_before_it(tmp_path):
    writer, done = Store(tmp_path).writer, []
    is_busy, is_free = threading.Event(), threading.Event()
    writer.submit(tmp_path / "slow", lambda: (is_busy.set(), is_free.wait()))
    is_busy.wait()
    for name in ("waiting", "tally", "slot", "waiting", "tally"):
        writer.submit(tmp_path / name, lambda name=name: done.append(name), name != "tally")
    is_free.set()
    writer.flush()
    assert done == ["tally", "slot", "waiting"]


def test_saving_does_not_wait_for_the_disk(tmp_path, monkeypatch):
    disk_ready = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk_ready.wait(10))
    store = Store(tmp_path)
    for count in range(5):
        store.progress(0).records["echo"] = Record(wins=count)
        store.save_slot(0)
    assert not (tmp_path / "slot-1.json").exists()
    disk_ready.set()
    store.flush()
    assert wins(Store(tmp_path)) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: good[: len(good) // 2],
        lambda good: b"",
        lambda good: bytes(len(good)),
        lambda good: b"[]",
        lambda good: b"[" * 100_000,
        lambda good: good.replace(b'"wins": 2', b'"wins": "2"'),
        lambda good: good.replace(b'"attempt": null', b'"attempt": {"level": 3}'),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_backup_used(tmp_path, damage):
    save_wins(tmp_path, 1, 2)
    damaged = damage((tmp_path / "slot-1.json").read_bytes())
    for number in (1, 2):
        (tmp_path / "slot-1.json").write_bytes(damaged)
        store = Store(tmp_path)
        assert wins(store) == 1
        assert f"slot-1.json.damaged-{number}. The backup is used" in store.notices[0]
    save_wins(tmp_path, 7)
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [damaged] * 2


def test_no_mangled_value_gets_an_exception_past_the_store(tmp_path):
    def mangled(value):
        yield from (None, -1, "x", [[]], {"x": 1})
        keys = (
            value
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        )
        for key in keys:
            for inner in mangled(value[key]):
                copy = value.copy()
                copy[key] = inner
                yield copy

    refused = 0
    for path in VERSION_1.iterdir():
        for data in mangled(json.loads(path.read_bytes())):
            shutil.rmtree(tmp_path)
            tmp_path.mkdir()
            (tmp_path / path.name).write_text(json.dumps(data))
            store = Store(tmp_path)
            assert isinstance(store.progress(0), Progress)
            refused += bool(store.notices)
    assert refused > 200


def test_a_file_from_a_newer_version_is_left_untouched(tmp_path):
    newer = b'{"version": 99, "anything": "at all"}'
    for name in ("slot-1.json", "settings.json"):
        (tmp_path / name).write_bytes(newer)
    store = save_wins(tmp_path, 3)
    store.save_settings()
    store.flush()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [newer] * 2
    assert store.is_protected(0)
    assert all("newer version" in notice for notice in store.notices)


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    (tmp_path / "file").touch()
    store = save_wins(tmp_path / "file" / "data", 1, 2)
    assert wins(store) == 2
    assert ["cannot save" in notice for notice in store.notices] == [True]


SAVE_FOR_EVER = """
import itertools, pathlib, sys
from gops_arcade.campaign.progress import Record
from gops_arcade.storage import Store
store = Store(pathlib.Path(sys.argv[1]))
records = store.progress(0).records
for wins in itertools.count(records["echo"].wins + 1):
    records.update({str(level): Record(wins=wins) for level in ("echo", *range(300))})
    store.save_slot(0)
    store.flush()
    print(wins, flush=True)
"""


def test_a_process_killed_while_it_saves_loses_nothing_that_it_had_saved(tmp_path):
    chance = random.Random(4)
    save_wins(tmp_path, 0)
    for _ in range(15):
        command = [sys.executable, "-c", SAVE_FOR_EVER, tmp_path]
        with subprocess.Popen(command, cwd=TESTS.parent, stdout=subprocess.PIPE) as saver:
            first = saver.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            saver.kill()
            confirmed = int((first + saver.stdout.read()).split()[-1])
        store = Store(tmp_path)
        assert wins(store) in (confirmed, confirmed + 1)
        assert {record.wins for record in store.progress(0).records.values()} == {wins(store)}
        assert not store.notices
