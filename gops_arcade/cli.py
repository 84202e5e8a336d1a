"""The command line. Each command's module is imported only when that command is used."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gops_arcade import __version__


class _Command(NamedTuple):
    help: str
    needs_pygame: bool = False


# Each is a module of gops_arcade.tools with add_arguments(parser) and run(args).
_COMMANDS = {
    "check": _Command("validate level files"),
    "arena": _Command("play two opponents against each other"),
    "review": _Command("go through a saved match, or a game played with real cards"),
    "ladder": _Command("measure every floor of the campaign"),
    "runs": _Command("measure Arcade with whole simulated runs, and each charm's worth"),
    "strength": _Command("measure the opponents against their targets", needs_pygame=True),
    "puzzles": _Command("find endgame puzzles in simulated matches"),
    "tables": _Command("solve the game and write the solver's tables"),
    "bench": _Command("measure frame, start-up, memory and thinking costs", needs_pygame=True),
    "screenshots": _Command("save every screen from scripted play", needs_pygame=True),
    "doctor": _Command("list versions, drivers and controllers", needs_pygame=True),
}


def main(argv: Sequence[str] | None = None, clone_script: str | None = None) -> int:
    """`clone_script` is main.py's path, beside which a missing pygame-ce may be set up."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    argv = sys.argv[1:] if argv is None else argv
    try:
        parser, commands = _parser()
        args, _ = parser.parse_known_args(argv)
        if args.command is None or _COMMANDS[args.command].needs_pygame:
            _require_pygame(clone_script)
        if args.command is None:
            module = importlib.import_module("gops_arcade.launcher")
        else:
            module = importlib.import_module(f"gops_arcade.tools.{args.command}")
            command = commands[args.command]
            command.add_argument("-h", "--help", action="help", help="show this help and exit")
            module.add_arguments(command)
        given = {name: value for name, value in vars(args).items() if value is not None}
        args = parser.parse_args(argv)
        vars(args).update(_before_the_command(given))
        if getattr(args, "screen", False):
            args.review = module.read(args)  # first, so that a bad file opens no window
            _require_pygame(clone_script)
            module = importlib.import_module("gops_arcade.launcher")
        return int(module.run(args))
    except (ValueError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _before_the_command(given: dict[str, object]) -> dict[str, object]:
    """A command's own defaults must not undo a --seed or --data-dir typed before its name."""
    return {name: given[name] for name in ("seed", "data_dir") if name in given}


def _parser() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = argparse.ArgumentParser(
        prog="gops-arcade", description="GOPS Arcade. With no command, it plays."
    )
    parser.add_argument("--version", action="version", version=f"GOPS Arcade {__version__}")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--level", type=Path, metavar="FILE", help="play this level at once")
    start.add_argument("--versus", action="store_true", help="start a two-player match at once")
    start.add_argument("--arcade", action="store_true", help="start an Arcade run at once")
    start.add_argument("--bot", type=Path, metavar="FILE.py", help="play against this file's Bot")
    parser.add_argument("--seed", type=int, metavar="N", help="fix decks, opponents and effects")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="where saves, settings and your levels live"
    )
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen.add_argument(
        "--windowed", dest="fullscreen", action="store_const", const=False, help="use a window"
    )
    parser.add_argument("--mute", action="store_true", help="play without sound")
    subparsers = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    commands = {
        name: subparsers.add_parser(name, help=help, description=help, add_help=False)
        for name, (help, _) in _COMMANDS.items()
    }
    return parser, commands


def _require_pygame(clone_script: str | None) -> None:
    try:
        import pygame
    except Exception:  # a broken install can fail in any way
        problem = "pygame-ce is not installed"
    else:
        if getattr(pygame, "IS_CE", False) and pygame.version.vernum >= (2, 5, 5):
            return
        is_old = hasattr(pygame, "IS_CE")
        problem = "This pygame-ce is too old" if is_old else "This is pygame, not pygame-ce"
    from gops_arcade.bootstrap import REQUIREMENT, restart_in_venv

    if clone_script:
        restart_in_venv(Path(clone_script), problem)
    sys.exit(
        f"{problem}. In the game's environment, run:\n"
        f'  pip uninstall pygame\n  pip install --force-reinstall "{REQUIREMENT}"'
    )
