"""Finding levels: the shipped ones, and the player's own."""

import os
from dataclasses import replace
from pathlib import Path

from gops_arcade.campaign.level import Level
from gops_arcade.campaign.level_file import load_level
from gops_arcade.content.errors import LevelError
from gops_arcade.paths import levels_dir


def load_campaign() -> list[Level]:
    """The shipped levels that have a floor, from the bottom of the tower up."""
    floors: dict[int, Level] = {}
    for path in _level_files(levels_dir()):
        level = load_level(path)
        if level.floor is None:
            continue
        if level.floor in floors:
            raise LevelError(path, f"floor: is already taken by {floors[level.floor].path.name}")
        _refuse_shared_id(level, list(floors.values()))
        floors[level.floor] = level
    return [floors[floor] for floor in sorted(floors)]


def load_tutorial() -> Level:
    return load_level(levels_dir() / "tutorial.toml")


def load_custom(folder: str | os.PathLike[str]) -> tuple[list[Level], list[LevelError]]:
    """The good levels in a folder, by file name, and what is wrong with each of the others."""
    try:
        paths = _level_files(Path(folder))
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [LevelError(Path(folder), f"cannot be listed: {error.strerror}")]
    levels: list[Level] = []
    errors: list[LevelError] = []
    for path in paths:
        try:
            level = load_level(path)
            _refuse_shared_id(level, levels)
        except LevelError as error:
            errors.append(error)
        else:
            levels.append(replace(level, floor=None))  # a copy of a floor is not in the tower
    return levels, errors


def _level_files(folder: Path) -> list[Path]:
    """Notepad adds .txt unasked; editors and macOS leave files that start with a dot."""
    paths = (
        path
        for path in folder.iterdir()
        if path.name.lower().endswith((".toml", ".toml.txt")) and not path.name.startswith(".")
    )
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def _refuse_shared_id(level: Level, others: list[Level]) -> None:
    for other in others:
        if other.id == level.id:
            raise LevelError(level.path, f"id: is already used by {other.path.name}; pick another")
