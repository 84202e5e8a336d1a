"""Damaged files, lost sound devices, and set-ups left half done."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gops_arcade import bootstrap

ROOT = Path(__file__).parent.parent
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX layout")
BRIEFLY = """
import sys
from gops_arcade import app, cli
frame, frames = app.App.frame, iter(range(3))

def brief_frame(self, seconds):
    self.game.audio.play("confirm")
    self.game.audio.play_music("house")
    print(*self.game.store.notices)
    frame(self, seconds)
    if next(frames) == 2:
        self.game.stack.clear()

app.App.frame = brief_frame
sys.exit(cli.main())
"""


def test_damaged_and_missing_assets_are_named(tmp_path):
    def run(*arguments):
        command = [sys.executable, *arguments, "--data-dir", "data"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)

    def cut(name, length):
        path = tmp_path / "assets" / name
        path.write_bytes(path.read_bytes()[:length])

    for name in ("gops_arcade", "assets", "levels"):
        shutil.copytree(ROOT / name, tmp_path / name)
    cut("sounds/confirm.wav", 20)
    (tmp_path / "assets" / "music" / "house.ogg").unlink()
    played = run("-c", BRIEFLY, "--level", "levels/12-the-house.toml")
    assert (played.returncode, played.stderr) == (0, "")
    assert "confirm.wav is damaged" in played.stdout
    assert "house.ogg is missing" in played.stdout

    for name in ("sprites/ui.png", "sounds/notice.wav", "music/title.ogg", "fonts/bold.json"):
        cut(name, (ROOT / "assets" / name).stat().st_size // 2)
    stopped = run("-c", BRIEFLY)
    assert (stopped.returncode, "ui.png is damaged" in stopped.stderr) == (1, True)
    named = re.findall(
        r"(\w+\.\w+) is (?:missing|damaged)", run("-m", "gops_arcade", "doctor").stdout
    )
    assert named == ["bold.json", "house.ogg", "title.ogg", "confirm.wav", "notice.wav", "ui.png"]


def test_the_list_of_assets_names_only_files_that_ship():
    listed = (ROOT / "assets" / "contents.txt").read_text().split()
    assert [name for name in listed if not (ROOT / "assets" / name).is_file()] == []


def test_sound_comes_back_with_its_device(start, monkeypatch):
    player = start(mute=False, frame_rate=10)
    volume = pygame.mixer.music.get_volume()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    player.key(pygame.K_DOWN)
    player.wait(2.5)
    assert not player.game.audio.audible
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.wait(2.5)
    assert (pygame.mixer.music.get_busy(), pygame.mixer.music.get_volume()) == (True, volume)


def test_a_hidden_game_draws_nothing_and_pauses_its_music(start, monkeypatch):
    player, flips = start(mute=False), []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    for kind, active in ((pygame.WINDOWMINIMIZED, False), (pygame.WINDOWRESTORED, True)):
        pygame.event.post(pygame.Event(kind))
        player.frame()
        assert (bool(flips), pygame.mixer.music.get_busy()) == (active, active)


@pytest.mark.parametrize("page", ["options", "controls"])
def test_nothing_of_the_screen_beneath_shows_around_the_options(start, page):
    pictures = set()
    for colour in ("red", "white"):
        player = start()
        player.game.settings.reduced_motion = True
        player.scene.draw = lambda canvas, colour=colour: canvas.fill(colour)
        player.choose(*dict.fromkeys(("options", page)))
        pictures.add(player.picture())
    assert len(pictures) == 1


@posix
def test_a_venv_with_no_pip_and_a_dead_python_is_repaired_and_keeps_its_packages(tmp_path):
    venv = tmp_path / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (next(venv.glob("lib/*/site-packages")) / "their_own.py").touch()
    for link in (venv / "bin").glob("python*"):
        link.unlink()
        link.symlink_to(tmp_path / "upgraded-away")
    python = bootstrap.ensure_venv(venv)
    assert subprocess.run([python, "-c", "import their_own, pip"]).returncode == 0


@posix
def test_the_pi_recipes_start_the_game_where_no_venv_was_ever_made(tmp_path):
    manual = (ROOT / "docs" / "raspberry-pi.md").read_text()
    (service,) = re.findall(r"(?m)^ExecStart=(.*)$", manual)
    (port,) = re.findall(r"(?m)^exec (.*)$", manual)
    (tmp_path / "gops-arcade").mkdir()
    for name in ("main.py", "gops_arcade"):
        (tmp_path / "gops-arcade" / name).symlink_to(ROOT / name)
    for command in (service, port):
        command = re.sub("~|/home/pi", str(tmp_path), command)
        command = command.replace("/usr/bin/python3", sys.executable)
        done = subprocess.run([*command.split(), "--version"], capture_output=True, text=True)
        assert done.stdout.startswith("GOPS Arcade")
    assert "OnSuccess=getty@tty1.service" in manual
