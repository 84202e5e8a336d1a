"""Opens every shipped file as the game would, to name those that are missing or damaged."""

import json
import tomllib
import wave
from collections.abc import Iterator
from pathlib import Path

import pygame

from gops_arcade.content.assets import shipped_files
from gops_arcade.paths import assets_dir

_OGG_PAGE, _OGG_FLAGS_AT, _OGG_HEADER, _OGG_LAST = b"OggS", 5, 27, 4


def asset_faults() -> Iterator[str]:
    """Music is decoded only if the mixer is open. The solver's tables have a check of their own."""
    for name in shipped_files():
        path = assets_dir() / name
        try:
            _open(path)
        except FileNotFoundError:
            yield f"{path} is missing"
        except (pygame.error, wave.Error, EOFError, OSError, ValueError) as error:
            yield f"{path} is damaged ({str(error) or 'cut short'})"


def _open(path: Path) -> None:
    content = path.read_bytes()
    if path.suffix == ".png":
        pygame.image.load(path)
    elif path.suffix == ".json":
        json.loads(content)
    elif path.suffix == ".toml":
        tomllib.loads(content.decode())
    elif path.suffix == ".wav":
        with wave.open(str(path)) as sound:
            frames, width = sound.getnframes(), sound.getsampwidth() * sound.getnchannels()
            if len(sound.readframes(frames)) < frames * width:
                raise ValueError("cut short")
    elif path.suffix == ".ogg":
        _check_ogg(content)
        if pygame.mixer.get_init():
            pygame.mixer.music.load(path)


def _check_ogg(content: bytes) -> None:
    """Its pages must run to the end of the file, and the last must say that it is the last."""
    at = flags = 0
    while content.startswith(_OGG_PAGE, at) and at + _OGG_HEADER <= len(content):
        flags, table = content[at + _OGG_FLAGS_AT], at + _OGG_HEADER
        segments = content[table - 1]
        at = table + segments + sum(content[table : table + segments])
    if at != len(content) or not flags & _OGG_LAST:
        raise ValueError("not a whole Ogg file")
