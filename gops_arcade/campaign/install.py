"""Putting a dropped pack or level into the player's levels folder."""

import filecmp
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from gops_arcade.campaign.folders import (
    bare_name,
    is_manifest,
    is_toml,
    is_zip,
    listing,
    pack_files,
)
from gops_arcade.campaign.level import Level
from gops_arcade.campaign.level_file import load_level
from gops_arcade.campaign.pack import Pack
from gops_arcade.campaign.pack_file import load_pack
from gops_arcade.campaign.zips import unpacked
from gops_arcade.content.errors import LevelError

REPLACED = ".replaced"  # in the levels folder: whatever an install would have overwritten


def install(source: Path, folder: Path) -> Pack | Level:
    """Copy a sound folder, zip or level file in. On a LevelError nothing has been lost."""
    source, folder = Path(os.path.realpath(source)), Path(os.path.realpath(folder))
    if is_manifest(source.name):
        source = source.parent
    if folder.is_relative_to(source):
        raise LevelError(source, "holds the levels folder itself; drop one pack")
    try:
        if is_toml(source.name):
            return _install_level(source, folder)
        return _install_pack(source, folder)
    except OSError as error:
        raise LevelError(source, f"cannot be copied in: {error.strerror or error}") from None


def _install_pack(source: Path, folder: Path) -> Pack:
    if source.is_file() and not is_zip(source.name):
        raise LevelError(source, "is not a folder, a .zip or a level's .toml file")
    pack = load_pack(source)
    if source.parent == folder:
        return pack
    name = bare_name(source.name).lstrip(".") or "pack"
    contents = source if source.is_dir() else unpacked(source)  # pictures need a lasting home
    folder.mkdir(parents=True, exist_ok=True)
    older = [
        Path(entry)
        for entry in listing(folder)
        if bare_name(entry.name) == name and not is_toml(entry.name)
    ]
    _move_in(
        {file: Path(name, file.relative_to(contents)) for file in pack_files(contents)},
        folder,
        older,
    )
    return load_pack(folder / name)


def _install_level(source: Path, folder: Path) -> Pack | Level:
    level = load_level(source)
    if source.parent == folder:
        return level
    named = (*(rival.portrait for rival in level.rivals), Path(level.backdrop), Path(level.music))
    own = [file for file in (source, *named) if file.is_relative_to(source.parent)]
    places = {file: file.relative_to(source.parent) for file in own}
    folder.mkdir(parents=True, exist_ok=True)
    in_use = any(_differs(file, folder / place) for file, place in places.items())
    if in_use and not (folder / source.name).exists():  # another level's picture has that name
        home = folder / bare_name(source.name)
        _move_in({file: home.name / place for file, place in places.items()}, folder, [home])
        return load_pack(home)
    _move_in(places, folder, [folder / place for place in places.values()])
    return load_level(folder / source.name)


def _differs(file: Path, other: Path) -> bool:
    return other.exists() and not filecmp.cmp(file, other, shallow=False)


def _move_in(places: dict[Path, Path], folder: Path, older: Iterable[Path]) -> None:
    """Everything is copied aside first, so a full disk leaves no half of a pack."""
    with tempfile.TemporaryDirectory(prefix=".installing-", dir=folder) as staging:
        for file, place in places.items():
            Path(staging, place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, Path(staging, place))
        if in_the_way := [path for path in older if os.path.lexists(path)]:
            (folder / REPLACED).mkdir(exist_ok=True)
            for path in in_the_way:
                path.rename(Path(tempfile.mkdtemp(prefix="", dir=folder / REPLACED), path.name))
        for place in places.values():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, place).rename(folder / place)
