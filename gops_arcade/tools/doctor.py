"""`doctor`: what the game finds on this machine, and what to do about what it does not."""

import argparse
import os
import platform
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from gops_arcade import __version__
from gops_arcade.ai import TableError, check_tables
from gops_arcade.audio.mixer import BUFFER_SAMPLES, start_mixer
from gops_arcade.campaign import load_custom
from gops_arcade.controls import Action, Controls, Pad
from gops_arcade.graphics.display import (
    UNSEEN_DRIVERS,
    DisplayError,
    is_raspberry_pi,
    start_video,
)
from gops_arcade.storage import default_data_dir
from gops_arcade.tools.asset_check import asset_faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the data folder to check")


def run(args: argparse.Namespace) -> int:
    folder = args.data_dir or default_data_dir()
    try:
        for section in (_versions(), _video(), _audio(), _files(folder), _assets(), _controllers()):
            print("\n".join(section))
    finally:
        pygame.quit()
    return 0


def _versions() -> Iterator[str]:
    yield f"GOPS Arcade  {__version__}"
    yield f"Python       {platform.python_version()} at {sys.executable}"
    yield f"pygame-ce    {pygame.version.ver}, SDL {'.'.join(map(str, pygame.get_sdl_version()))}"
    board = ", a Raspberry Pi" if is_raspberry_pi() else ""
    yield f"System       {platform.system()} {platform.release()} on {platform.machine()}{board}"


def _video() -> Iterator[str]:
    try:
        start_video()
    except DisplayError as error:
        yield "Video        none. " + str(error).replace("\n", "\n" + " " * 13)
        os.environ["SDL_VIDEODRIVER"] = "dummy"  # controllers can still be listed
        pygame.display.init()
        return
    driver = pygame.display.get_driver()
    sizes = ", ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())
    unseen = " (shows nothing: unset SDL_VIDEODRIVER)" if driver in UNSEEN_DRIVERS else ""
    yield f"Video        {driver}, {sizes}{unseen}"


def _audio() -> Iterator[str]:
    if problem := start_mixer():
        yield f"Audio        none, so the game plays silently ({problem})"
        return
    rate, _, channels = pygame.mixer.get_init() or (0, 0, 0)
    driver = pygame.mixer.get_driver()
    yield f"Audio        {driver}, {rate} Hz, {channels} channels, buffer {BUFFER_SAMPLES}"


def _files(folder: Path) -> Iterator[str]:
    existing = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    writable = existing.is_dir() and os.access(existing, os.W_OK)
    yield f"Data folder  {folder}" + ("" if writable else " (not writable: try --data-dir)")
    levels, errors = load_custom(folder / "levels")
    yield f"Own levels   {len(levels)} good, {len(errors)} bad"
    yield from (f"             {error}" for error in errors)
    try:
        check_tables()
    except TableError as error:
        yield f"Tables       {error}"
    else:
        yield "Tables       good"


def _assets() -> Iterator[str]:
    faults = list(asset_faults())
    yield "Assets       " + (f"{len(faults)} bad: install the game again" if faults else "good")
    yield from (f"             {fault}" for fault in faults)


def _controllers() -> Iterator[str]:
    controls = Controls({})
    yield f"Controllers  {len(controls.pads)}"
    for pad in controls.pads:
        yield from _describe(pad)
    controls.close()


def _describe(pad: Pad) -> Iterator[str]:
    stick = pad.joystick
    yield f"  {pad.name} ({pad.family.value}), GUID {stick.get_guid()}"
    if pad.port:
        yield f"    port {pad.port}"
    axes, buttons, hats = stick.get_numaxes(), stick.get_numbuttons(), stick.get_numhats()
    yield f"    {axes} axes, {buttons} buttons, {hats} hats"
    if pad.controller is None:
        yield "    SDL mapping: none. If the defaults are wrong, use Options > Controls."
    else:
        mapping = pad.controller.get_mapping()
        yield "    SDL mapping: " + ",".join(f"{name}:{raw}" for name, raw in mapping.items())
    for action in Action:
        if sources := [source for source, bound in pad.defaults.items() if bound is action]:
            yield f"    {action.value:8} {', '.join(sources)}"
