"""Code and art are loaded only when they are near, and loading ahead changes nothing."""

import gc
import importlib
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from gops_arcade.memory import Sweeper
from gops_arcade.scenes.title.loading import load_ahead
from gops_arcade.scenes.title.modes import MODES
from gops_arcade.tools.pilot import lowest

ROOT = Path(__file__).parent.parent
AT_THE_TITLE = """
import sys
from pathlib import Path
import gops_arcade.launcher
from gops_arcade.app import App, Launch

def loaded():
    print(*(name.removeprefix("gops_arcade.") for name in sys.modules))

app = App(Launch(Path(sys.argv[1]), mute=True))
app.settle_in()
loaded()
app.frame(0)
while app.game.chores.pending:
    app.frame(0)
loaded()
app.close()
"""


def test_the_title_needs_no_mode_and_loads_ahead_only_what_is_near(tmp_path):
    command = [sys.executable, "-c", AT_THE_TITLE, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    at_first, later = (set(line.split()) for line in done.stdout.splitlines())
    assert at_first.isdisjoint({"ai.bot", "campaign.level", "play.loop", "scenes.flow"})
    assert {"scenes.flow", "scenes.tower.map"} <= later
    assert later.isdisjoint({"arcade.run", "party.people", "scenes.study.hub"})


@pytest.mark.parametrize("package", ["ai", "arcade", "campaign", "party", "play"])
def test_a_lazy_package_gives_all_that_it_lists_and_nothing_else(package):
    module = importlib.import_module(f"gops_arcade.{package}")
    assert not any(isinstance(getattr(module, name), type(sys)) for name in module.__all__)
    assert not hasattr(module, "no_such_name")


def test_a_lazy_package_lists_its_names_before_any_is_used():
    code = (
        "from gops_arcade import ai, arcade, campaign, party, play\n"
        "for package in ai, arcade, campaign, party, play:\n"
        "    assert set(package.__all__) < set(dir(package))"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_loading_every_mode_ahead_changes_no_match(start, tmp_path):
    def played(folder, ahead):
        player = start(data_dir=tmp_path / folder, speed="instant", frame_rate=10)
        game = player.game
        game.chores.enabled = ahead
        for steps in (load_ahead(game), *(mode.load_ahead(game) for mode in MODES)):
            game.chores.add(steps)
        while game.chores.pending:
            game.chores.work()
        player.quick_match(cards="4")
        player.play_match(lowest)
        return player.match, player.picture()

    assert played("one", ahead=True) == played("other", ahead=False)


def test_long_frames_put_off_a_new_screen_only_while_the_wipe_hides_it(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr("gops_arcade.app._LONG_FRAME_SECONDS", -1)

    def entering(folder, is_settled):
        player = start(data_dir=tmp_path / folder, frame_rate=60)
        player.game.chores.enabled = is_settled
        player.focus("study")
        player.wait(0.5)
        player.scene.menu.selected.act()
        player.scene.draw = mock.Mock(wraps=player.scene.draw)
        for _ in range(3):
            player.frame()
        return player.scene.draw.call_count, player.picture()

    (hurried, picture), (unhurried, same) = entering("one", True), entering("other", False)
    assert (hurried, unhurried) == (2, 3)
    assert picture == same


@pytest.mark.parametrize(("is_busy", "frame"), [(False, 0), (True, 3)])
def test_garbage_waits_for_a_quiet_frame_but_not_for_long(monkeypatch, is_busy, frame):
    collected = []
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "collect", lambda: collected.append(number))
    sweeper = Sweeper()
    for number in range(10):  # noqa: B007
        sweeper.sweep(1, is_busy)
    assert collected == [frame]
