"""A desktop of its own for a test: Xvfb, with Openbox, and the real game in another process."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

TOOLS = ("Xvfb", "openbox", "xdotool", "wmctrl", "setxkbmap", "xprop", "xwininfo")
MISSING = [tool for tool in TOOLS if not shutil.which(tool)]
ROOT = Path(__file__).parent.parent.parent
PATIENCE = 90

# The game as `main.py` starts it, but for a report of its state after each frame.
WATCHED = """
import json, os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame
from gops_arcade import app, cli
from gops_arcade.controls import Action
app.FRAME_RATE = 15  # there is no GPU here
report, frame, flip = sys.argv.pop(1), app.App.frame, pygame.display.flip
state = {"frames": 0, "flips": 0, "switches": 0}

def counted_flip():
    state["flips"] += 1
    flip()

def watched_frame(self, seconds):
    was_fullscreen = self.game.display.mode.fullscreen
    frame(self, seconds)
    if self.running:
        top, mode = self.game.stack.top, self.game.display.mode
        state.update(
            frames=state["frames"] + 1,
            switches=state["switches"] + (mode.fullscreen != was_fullscreen),
            scene=type(top).__name__,
            clock=top.clock,
            row=top.menu.selected.label if getattr(top, "menu", None) else None,
            scanlines=mode.scanlines,
            left_keys=self.game.controls.keyboards[0].caption,
        )
        with open(report + ".new", "w") as file:
            json.dump(state, file)
        os.replace(report + ".new", report)

app.App.frame, pygame.display.flip = watched_frame, counted_flip
sys.exit(cli.main())
"""


def until(probe, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Desktop(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.report = folder / "state.json"
        self.errors = folder / "errors.txt"
        self.environment = os.environ | {"HOME": str(folder), "SDL_VIDEODRIVER": "x11"}
        self.environment |= {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.game = None

    def open(self, size, managed=True):
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]
        server = self._start([*command, f"{size}x24"], stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        if managed:
            ready = self.folder / "ready"
            self._start(["openbox", "--sm-disable", "--startup", f"touch '{ready}'"])
            # Openbox can sit on events that came while it was starting, until another arrives.
            until(lambda: self.nudge() or ready.exists(), "the window manager")
        return self

    def play(self, *arguments):
        self.report.unlink(missing_ok=True)
        command = [sys.executable, "-c", WATCHED, self.report, "--mute", *arguments]
        errors = self.enter_context(self.errors.open("w"))
        self.game = self._start([*command, "--data-dir", self.folder / "data"], stderr=errors)
        self.expect(scene="TitleScene")
        self.frames(3)

    def quit(self):
        self.game.terminate()
        assert self.game.wait(PATIENCE) == 0

    def run(self, *command):
        done = subprocess.run(
            list(map(str, command)),
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        return done.stdout

    def nudge(self):
        self.run("xprop", "-root", "-f", "NUDGE", "8s", "-set", "NUDGE", "1")

    @property
    def state(self):
        assert self.game.poll() is None, self.errors.read_text()
        return json.loads(self.report.read_text()) if self.report.exists() else {}

    def expect(self, **wanted):
        until(lambda: wanted.items() <= self.state.items() or self.nudge(), wanted)

    def frames(self, count):
        last = self.state["frames"] + count
        until(lambda: self.state["frames"] >= last, "more frames")

    def key(self, key):
        self.run("xdotool", "key", key)
        self.frames(2)

    def choose_row(self, label):
        while (row := self.state["row"]) != label:
            self.key("Up")
            until(lambda: self.state["row"] != row, "the next row")

    @property
    def window(self):
        tree = self.run("xwininfo", "-root", "-tree")
        return str(int(re.search(r'(0x\w+) "GOPS Arcade"', tree)[1], 16))

    @property
    def place(self):
        facts = self.run("xwininfo", "-id", self.window)
        found = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", facts)
        return tuple(map(int, found))

    def await_focus(self):
        until(lambda: self.run("xdotool", "getwindowfocus").strip() == self.window, "the focus")
        self.frames(2)

    def _start(self, command, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(command, env=self.environment, cwd=ROOT, **options)
        self.enter_context(process)
        self.callback(_stop, process)
        return process


def _stop(process):
    process.terminate()  # so that Xvfb removes its socket
    try:
        process.wait(20)
    except subprocess.TimeoutExpired:
        process.kill()
