"""Where the shipped files are: inside the package in a wheel, beside it in a clone."""

import functools
from pathlib import Path

_PACKAGE = Path(__file__).parent


def assets_dir() -> Path:
    return _shipped("assets")


def levels_dir() -> Path:
    return _shipped("levels")


@functools.cache
def _shipped(name: str) -> Path:
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name
