"""Starts the game from the command line, and ends it decently whatever happens."""

import argparse
import contextlib
import os
import signal
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path

import pygame

from gops_arcade import __version__
from gops_arcade.app import App, Launch
from gops_arcade.graphics.display import DisplayError
from gops_arcade.graphics.sprites import AssetError
from gops_arcade.signals import caught_signals
from gops_arcade.storage import default_data_dir
from gops_arcade.storage.lock import BusyError, sole_game

CRASH_LOG = "crash.log"
_INTERRUPTED = 130


def run(args: argparse.Namespace) -> int:
    data_dir = args.data_dir or default_data_dir()
    level = bot = None
    if args.level:
        from gops_arcade.campaign import load_level

        level = load_level(args.level)
    if args.bot:
        from gops_arcade.ai.botfile import FileBot

        bot = FileBot(args.bot, print, args.seed or 0)
        bot.load()  # before there is a window, so that a mistake in it is told in the terminal
    try:
        launch = Launch(
            data_dir, args.seed, level, args.versus, args.fullscreen, args.mute, args.arcade, bot
        )
        launch = replace(launch, review=getattr(args, "review", None))
        return play(launch)
    except BusyError:
        message = (
            f"GOPS Arcade is already running, with its saves in {data_dir}\n"
            "Close that copy first, or give this one another folder with --data-dir."
        )
        _say(message)
        _show_on_desktop("GOPS Arcade is already running. Look for its window, or close it first.")
        return 1
    except Exception as error:
        message = _explain(error, data_dir)
    pygame.quit()
    _say(message)
    return 1


def play(launch: Launch) -> int:
    """Run the only game on a data folder until it is quit or signalled. Returns the exit status."""
    with caught_signals() as signals, sole_game(launch.data_dir):
        with contextlib.closing(App(launch)) as app:
            app.settle_in()
            app.must_quit = lambda: bool(signals)
            app.run()
        if unsaved := app.game.store.writer.unsaved:
            names = ", ".join(path.name for path in unsaved)
            _say(f"The game cannot save in {launch.data_dir}. Changes to {names} are lost.")
    return _INTERRUPTED if signal.SIGINT in signals else 0


def _explain(error: Exception, data_dir: Path) -> str:
    from gops_arcade.ai import TableError
    from gops_arcade.campaign import LevelError

    if isinstance(error, AssetError | DisplayError | LevelError | TableError):
        return str(error)
    return (
        f"GOPS Arcade stopped on an unexpected error: {error!r}\n"
        f"Your last save is kept. {_write_log(data_dir)}"
    )


def _say(message: str) -> None:
    with contextlib.suppress(OSError):  # the terminal may be what has gone
        print(message, file=sys.stderr)


def _show_on_desktop(message: str) -> None:
    """A game that was started from an icon has no terminal to speak in."""
    unseen = os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen")
    if not unseen and not (sys.stderr and sys.stderr.isatty()):
        with contextlib.suppress(pygame.error):  # there may be no desktop either
            pygame.display.message_box("GOPS Arcade", message)


def _write_log(data_dir: Path) -> str:
    """Log the exception being handled, and say where."""
    import tempfile

    report = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')} GOPS Arcade {__version__}, "
        f"pygame-ce {pygame.version.ver}, Python {sys.version.split()[0]} on {sys.platform}\n"
        f"{traceback.format_exc()}\n"
    )
    with contextlib.suppress(OSError):
        data_dir.mkdir(parents=True, exist_ok=True)
        with (data_dir / CRASH_LOG).open("a", encoding="utf-8") as log:
            log.write(report)
        return f"The details are in {data_dir / CRASH_LOG}"
    with contextlib.suppress(OSError):
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", prefix="gops-arcade-", suffix=".log", delete=False
        ) as spare:
            spare.write(report)
        return f"The details are in {spare.name}"
    return f"No log could be written, so here it is:\n{report}"
