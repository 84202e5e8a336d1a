"""The real game is killed between two of its writes, and started again.

It may ask for the last bid again and no other, and must end with what a game that was left alone
ends with. GOPS_KILLS=N sets the number of kills, which the modes share; each has at least one.
"""

import contextlib
import itertools
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import doomed
import pytest

from gops_arcade.storage import Store

KILLS = int(os.environ.get("GOPS_KILLS", len(doomed.MODES)))
ROOT = Path(__file__).resolve().parent.parent
SERIES_KEY = re.compile(r"\b\d{6}-[0-9a-f]{4}\b")
TIMES = re.compile(r'"(played_at|last_played)": ?("[^"]*"|\d+)')


def fresh_folder(folder, mode):
    if mode == "arcade":
        store = Store(folder)
        doomed.plant_arcade(store)
        store.flush()
    return folder


def play_to_the_end(folder, mode, disk="quick"):
    """Gives the positions in which the player had to bid."""
    player = doomed.Player(folder, disk)
    with contextlib.closing(player.app):
        player.play(mode)
    assert [player.app.notices.showing, *player.game.store.notices] == [None]
    assert player.game.store.latest_game() is None
    return player.faced


def contents(folder):
    """What is kept for good, without times and the keys of series. Every file must be whole."""
    found = []
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.suffix not in (".tmp", ".lock"):
            text = path.read_text("utf-8")
            json.loads(text)
            if path.suffix != ".bak" and path.name not in ("settings.json", "waiting.json"):
                data = json.loads(SERIES_KEY.sub("KEY", TIMES.sub(r'"\1": 0', text)))
                found.append((SERIES_KEY.sub("KEY", path.name), data))
    return found


def play_undisturbed(folder, mode, disk):
    """Gives the positions, and the names of the files in the order that they were replaced."""
    renamed, replace = [], os.replace
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "replace", lambda a, b: (renamed.append(Path(b).name), replace(a, b)))
        return play_to_the_end(folder, mode, disk), renamed


def kill(folder, mode, disk, rename):
    """Gives the number of bids that had been made."""
    command = [sys.executable, doomed.__file__, str(folder), mode, disk, str(rename)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **pipes) as game:
        try:
            return int(game.stdout.readline())
        finally:
            game.kill()


def moments(renames, count):
    """The last first, since most files change as a match ends, and then others by chance."""
    every = [
        (name.endswith(".bak"), len(names) - number, disk, number)
        for disk, names in renames.items()
        for number, name in enumerate(names, 1)
    ]
    every.sort()
    last, others = every[: 1 + count // 3], every[1 + count // 3 :]
    random.Random(0).shuffle(others)
    return [moment[2:] for moment in itertools.islice(itertools.cycle(last + others), count)]


def share_of(mode):
    return max(1, len(range(list(doomed.MODES).index(mode), KILLS, len(doomed.MODES))))


@pytest.mark.parametrize("mode", doomed.MODES)
def test_a_killed_game_loses_at_most_the_round_in_hand(tmp_path, mode):
    renames = {}
    for disk in doomed.DISKS[: share_of(mode)]:
        whole = fresh_folder(tmp_path / disk, mode)
        faced, renames[disk] = play_undisturbed(whole, mode, disk)
    for number, (disk, rename) in enumerate(moments(renames, share_of(mode))):
        where = f"killed before rename {rename}, of {renames[disk][rename - 1]}, on a {disk} disk"
        folder = fresh_folder(tmp_path / str(number), mode)
        bids = kill(folder, mode, disk, rename)
        contents(folder)  # before a restart can mend anything
        assert play_to_the_end(folder, mode) in (faced[bids:], faced[max(0, bids - 1) :]), where
        assert contents(folder) == contents(whole), where
