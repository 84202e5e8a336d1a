"""Loading a pack: finding its files in a folder or a zip, and gathering their errors."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gops_arcade.campaign.folders import (
    MAX_PACK_LEVELS,
    bare_name,
    is_manifest,
    is_toml,
    level_files,
    pack_files,
)
from gops_arcade.campaign.level import Level
from gops_arcade.campaign.level_file import Home, read_level, shipped_prefix
from gops_arcade.campaign.manifest import read_home, read_pack
from gops_arcade.campaign.pack import TOWER_ID, Pack
from gops_arcade.chores import Work, finished
from gops_arcade.content.errors import LevelError
from gops_arcade.content.rival_table import LONGEST_NAME
from gops_arcade.content.section import Section, every_mistake
from gops_arcade.paths import assets_dir

PACK_PREFIX = "pack/"


class Inspection(NamedTuple):
    pack: Pack | None  # None if there is any error
    levels: list[Level]  # the good ones
    errors: list[LevelError]


def load_pack(path: str | os.PathLike[str]) -> Pack:
    """The pack in a folder or a zip, or a LevelError that names the file and the cause."""
    return finished(loading_pack(Path(path)))


def loading_pack(path: Path) -> Work[Pack]:
    """`load_pack`, a level at a time."""
    pack, _, errors = yield from _inspecting(path)
    if pack is None:
        raise errors[0]
    return pack


def pack_id(path: Path) -> str:
    """It follows from the name alone, so a new version of a pack keeps the old one's stars."""
    prefix = shipped_prefix(path, f"{PACK_PREFIX}{bare_name(Path(os.path.abspath(path)).name)}/")  # noqa: PTH100
    return prefix.removesuffix("/") or TOWER_ID


def inspect_pack(path: Path) -> Inspection:
    """All that is right and all that is wrong with a pack."""
    return finished(_inspecting(path))


def _inspecting(path: Path) -> Work[Inspection]:
    try:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where this answers no
            return (yield from _inspect_folder(path, path))
        if is_toml(path.name) or not os.path.isfile(path):  # noqa: PTH113
            there = os.path.exists(path)  # noqa: PTH110
            raise LevelError(path, "is not a folder or a zip" if there else "there is no such file")
        from gops_arcade.campaign.zips import unpacked  # zipfile is slow to import

        folder = unpacked(path)
    except LevelError as error:
        return Inspection(None, [], [error])
    return (yield from _inspect_zip(path, folder))


def _inspect_zip(path: Path, folder: Path) -> Work[Inspection]:
    """Errors name each file as a member of the zip, not by where it was unpacked."""
    try:
        pack, levels, errors = yield from _inspect_folder(path, folder)
    except LevelError as error:
        pack, levels, errors = None, [], [error]
    named = [
        LevelError(path / os.path.relpath(error.path, folder), error.cause) for error in errors
    ]
    levels = [replace(level, path=path / level.path.relative_to(folder)) for level in levels]
    return Inspection(pack, levels, named)


_read_shipped = cache(read_level)  # those files do not change while the game runs


def _survey(path: Path, folder: Path) -> tuple[Path | None, list[Path], Home]:
    """The manifest, the level files, and what those take from their pack."""
    identity = pack_id(path)
    manifest, files = _contents(identity, folder)
    root = folder if identity == TOWER_ID or manifest is None else manifest.parent
    name = bare_name(Path(os.path.abspath(path)).name)[:LONGEST_NAME]  # noqa: PTH100
    home = Home(root, "" if identity == TOWER_ID else f"{identity}/", name)
    # The manifest is read twice: levels take defaults from it, and it refers to them.
    with suppress(LevelError):  # told later, with its other mistakes
        home = read_home(manifest, home) if manifest else home
    return manifest, files, home


def _inspect_folder(path: Path, folder: Path) -> Work[Inspection]:
    identity = pack_id(path)
    manifest, files, home = _survey(path, folder)
    read = read_level if identity.startswith(PACK_PREFIX) else _read_shipped
    levels: list[Level] = []
    errors: list[LevelError] = []
    for file, usual_id in zip(files, _usual_ids(files), strict=True):
        yield
        try:
            level = read(file, home, usual_id)
            refuse_shared_id(level, levels)
            levels.append(level)
        except LevelError as error:
            errors.append(error)
    if identity == TOWER_ID:
        levels = _tower_floors(levels)
    try:
        if manifest is None:
            table = Section(folder, "", {})
            pack = read_pack(table, identity, path, home, levels) if levels else None
        else:
            with every_mistake(manifest, home.root) as table:
                pack = read_pack(table, identity, path, home, levels, is_whole=not errors)
    except LevelError as error:
        return Inspection(None, levels, [*errors, error])
    if errors or pack is None:
        return Inspection(None, levels, errors)
    return Inspection(pack, list(pack.levels), [])


def _usual_ids(files: Sequence[Path]) -> list[str]:
    """Each file's name, and its folders too where they alone tell it from another."""
    names, top = [bare_name(file.name) for file in files], os.path.commonpath(files)
    return [
        name if names.count(name) == 1 else bare_name(file.relative_to(top).as_posix())
        for file, name in zip(files, names, strict=True)
    ]


def refuse_shared_id(level: Level, others: Sequence[Level]) -> None:
    for other in others:
        if other.id == level.id:
            raise LevelError(level.path, f"id: is already used by {other.path.name}; pick another")


def _contents(identity: str, folder: Path) -> tuple[Path | None, list[Path]]:
    """The manifest, if there is one, and the level files."""
    if identity == TOWER_ID:
        return assets_dir() / "text" / "story.toml", level_files(folder)
    tomls = [file for file in pack_files(folder) if is_toml(file.name)]
    inner = [file.parent for file in tomls if _starts_inner_pack(file, tomls)]
    tomls = [file for file in tomls if not any(map(file.is_relative_to, inner))]
    manifests = [file for file in tomls if is_manifest(file.name)]
    files = [file for file in tomls if not is_manifest(file.name)]
    if len(manifests) > 1:
        raise LevelError(
            folder, f"holds {len(manifests)} packs; give each a folder or zip of its own"
        )
    if not files:
        raise LevelError(folder, "holds no .toml files of levels")
    if len(files) > MAX_PACK_LEVELS:
        raise LevelError(
            folder, f"holds {len(files)} levels, and a pack has {MAX_PACK_LEVELS} at most"
        )
    return next(iter(manifests), None), files


def _starts_inner_pack(file: Path, tomls: Sequence[Path]) -> bool:
    """As After Hours does, in a copy of the game's own levels folder."""
    if not is_manifest(file.name):
        return False
    above = file.parent.parents
    return any(other.parent in above and not is_manifest(other.name) for other in tomls)


def _tower_floors(levels: list[Level]) -> list[Level]:
    """The tutorial shares the tower's folder, and has no floor."""
    floors: dict[int, Level] = {}
    for level in levels:
        if level.floor is not None and floors.setdefault(level.floor, level) is not level:
            taken = floors[level.floor].path.name
            raise LevelError(level.path, f"floor: is already taken by {taken}")
    return list(floors.values())
