"""`bench`: the game's costs, as multiples of a bare pygame-ce program measured in the same run."""

import argparse
import importlib
import json
import os
import platform
from typing import TYPE_CHECKING

import pygame

from gops_arcade.tools.progress import tracked

if TYPE_CHECKING:
    from gops_arcade.tools.bench.figure import Figure

# Each is a module here with a measure(), imported when it is run so that none carries the others.
_PARTS = ("frames", "screens", "pacing", "startup", "memory", "resting")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=_PARTS, action="append", help="measure just this part")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    # The game's own work is measured, without a GPU's or a sound card's.
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    parts = tracked("measuring", args.only or _PARTS)
    modules = (importlib.import_module(f"{__name__}.{part}") for part in parts)
    figures: list[Figure] = [figure for module in modules for figure in module.measure()]
    if args.json:
        print(json.dumps([figure._asdict() | {"met": figure.met} for figure in figures], indent=1))
        return 0
    print(
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.machine()}"
    )
    for figure in figures:
        print(_row(figure))
    return 0


def _row(figure: "Figure") -> str:
    row = f"{figure.name:48} {figure.value:8.2f} {figure.unit:12}"
    if figure.limit is None:
        return row.rstrip()
    return f"{row} at most {figure.limit:<6.4g} {'ok' if figure.met else 'MISSED'}"
