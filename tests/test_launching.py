"""The program as a user starts it: in a process of its own."""

import argparse
import importlib.metadata
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from virtual_pad import VirtualPad

from gops_arcade import __version__, cli, launcher
from gops_arcade.app import App
from gops_arcade.audio import Audio
from gops_arcade.scenes.title.scene import TitleScene
from gops_arcade.storage import Store
from gops_arcade.storage.lock import BusyError

ROOT = Path(__file__).parent.parent
# Runs the real loop for a few frames, and then closes the window.
BRIEFLY = """
import sys, pygame
pygame.display.init()
pygame.time.set_timer(pygame.QUIT, 300)
import gops_arcade.cli
print(gops_arcade.cli.__file__)
sys.exit(gops_arcade.cli.main())
"""


def python(*arguments, cwd=ROOT, **environment):
    merged = {name: value for name, value in (os.environ | environment).items() if value}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=merged, capture_output=True, text=True, timeout=900)


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "my games" / "gops"
    for name in ("gops_arcade", "assets", "levels"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "main.py", folder)
    return folder


@pytest.fixture
def wheelhouse(tmp_path):
    """The installed pygame-ce packed up again, so that pip needs no network."""
    installed = importlib.metadata.distribution("pygame-ce")
    (tmp_path / "wheels").mkdir()
    wheel_path = tmp_path / "wheels" / f"pygame_ce-{installed.version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel_path, "w") as wheel:
        for file in installed.files:
            if not {"..", "__pycache__", "docs", "examples", "tests"} & set(file.parts):
                wheel.write(file.locate(), file)
    return wheel_path.parent


def test_the_wrong_pygame_and_a_failed_first_try_still_end_in_a_working_venv(clone, wheelhouse):
    original = clone.parent / "site"
    (original / "pygame").mkdir(parents=True)
    (original / "pygame" / "__init__.py").touch()
    (clone / ".venv" / "bin").mkdir(parents=True)  # half made
    offline = {"PYTHONPATH": str(original), "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}

    failed = python("main.py", "doctor", cwd=clone, PIP_FIND_LINKS="", **offline)
    assert failed.returncode == 1
    assert "This is pygame, not pygame-ce" in failed.stderr
    assert "No matching distribution" in failed.stderr
    assert "-m pip install pygame-ce" in failed.stderr

    second = python("main.py", "doctor", cwd=clone, PIP_FIND_LINKS=str(wheelhouse), **offline)
    assert (second.returncode, len(second.stderr.splitlines())) == (0, 1)
    assert str(clone / ".venv") in second.stdout

    third = python("-S", "main.py", "doctor", cwd=clone, PIP_NO_INDEX="1")
    assert (third.returncode, third.stderr) == (0, "")


def test_a_folder_that_cannot_hold_a_venv_gets_the_cause_and_the_commands(clone):
    (clone / ".venv").touch()
    done = python("-S", "main.py", cwd=clone)
    assert done.returncode == 1
    assert re.search(
        r"(?s)not installed.*Could not set up.*\.venv.*-m venv.*main\.py'", done.stderr
    )


def test_commands_that_draw_nothing_need_no_pygame():
    done = python("-S", "main.py", "check", ROOT / "levels" / "03-reyna.toml")
    assert (done.returncode, done.stderr) == (0, "")


def test_playing_writes_nothing_in_the_games_own_folder(clone, tmp_path):
    before = sorted(clone.rglob("*"))
    done = python("-B", "-c", BRIEFLY, "--data-dir", tmp_path / "data", "--versus", cwd=clone)
    assert (done.returncode, done.stderr) == (0, "")
    assert sorted(clone.rglob("*")) == before


def test_the_wheel_plays_from_any_folder(tmp_path):
    assert python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path).returncode == 0
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert "gops-arcade = gops_arcade.cli:main" in next(site.glob("*/entry_points.txt")).read_text()
    level = site / "gops_arcade" / "levels" / "12-the-house.toml"
    arguments = ("--data-dir", "data", "--level", level)
    done = python("-c", BRIEFLY, *arguments, cwd=tmp_path, PYTHONPATH=str(site))
    assert (done.returncode, done.stderr) == (0, "")
    assert str(site) in done.stdout


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/dri").exists(), reason="has a screen")
def test_with_no_display_it_says_so_and_fails(tmp_path):
    unset = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"), "")
    done = python("main.py", "--data-dir", tmp_path, **unset)
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_with_no_sound_device_it_plays_silently(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    player = start(mute=False, speed="instant")
    player.quick_match(cards="3")
    player.play_match(lambda view: view.hand[0])
    assert not player.game.audio.audible


def test_the_sound_buffer_is_large_enough_for_a_pi(monkeypatch):
    opened, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *args: (opened.append(args), init(*args)))
    assert Audio().audible
    pygame.mixer.quit()
    assert opened[0][3] >= 1024


def test_a_crash_keeps_the_save_gives_the_display_back_and_names_its_log(
    tmp_path, monkeypatch, capsys
):
    def crash(scene, seconds):
        scene.game.store.progress(0).seen.add("opening")
        scene.game.store.save_slot(0)
        raise ValueError("the lift is stuck")

    monkeypatch.setattr(TitleScene, "update", crash)
    assert cli.main(["--data-dir", str(tmp_path), "--mute"]) == 1
    assert str(tmp_path / "crash.log") in capsys.readouterr().err
    assert "ValueError: the lift is stuck" in (tmp_path / "crash.log").read_text()
    assert not pygame.display.get_init()
    assert Store(tmp_path).progress(0).seen == {"opening"}


def test_flags_reach_the_game(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.append(app.game))
    assert cli.main(["--data-dir", str(tmp_path), "--seed", "8", "--mute", "--fullscreen"]) == 0
    (game,) = seen
    assert (game.seed, game.store.folder) == (8, tmp_path)
    assert (game.audio.audible, game.display.mode.fullscreen) == (False, True)


def test_a_bad_level_file_is_named_before_any_window_opens(tmp_path, capsys):
    assert cli.main(["--level", str(tmp_path / "gone.toml")]) == 1
    assert "gone.toml" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [["--version"], ["--help"], *([c, "-h"] for c in cli._COMMANDS)]
)
def test_help_and_version(arguments, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(arguments)
    assert re.match(rf"usage: gops-arcade|GOPS Arcade {__version__}", capsys.readouterr().out)


def test_doctor_lists_each_controller_with_its_mapping(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pygame, "quit", lambda: None)  # virtual pads must be unplugged first
    pygame.init()
    with VirtualPad.gamepad("Known pad"), VirtualPad.generic("Odd pad"):
        assert cli.main(["--data-dir", str(tmp_path), "doctor"]) == 0
    monkeypatch.undo()
    pygame.quit()
    report = capsys.readouterr().out
    assert re.search(r"(?s)Known pad \(xbox\).*a:b0.*Odd pad \(unmapped\).*mapping: none", report)
    assert str(tmp_path) in report


def test_a_second_copy_with_no_terminal_says_so_on_the_desktop(tmp_path, monkeypatch, capsys):
    def busy(launch):
        raise BusyError

    shown = []
    monkeypatch.setattr(launcher, "play", busy)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words: shown.append(words))
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    unset = dict.fromkeys(("level", "bot", "seed", "versus", "fullscreen", "mute", "arcade"))
    assert launcher.run(argparse.Namespace(data_dir=tmp_path, **unset)) == 1
    assert "already running" in shown[0]
    assert "already running" in capsys.readouterr().err
