"""Finding levels and packs: the shipped ones, and the player's own."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, compress
from pathlib import Path
from typing import Generic, TypeVar

from gops_arcade.campaign.folders import bare_name, holds_levels, is_toml, is_zip, listing
from gops_arcade.campaign.level import Level
from gops_arcade.campaign.level_file import CUSTOM_PREFIX, load_level
from gops_arcade.campaign.pack import AFTER_HOURS_ID, Pack
from gops_arcade.campaign.pack_file import PACK_PREFIX, load_pack, loading_pack, refuse_shared_id
from gops_arcade.chores import Work
from gops_arcade.content.errors import LevelError
from gops_arcade.content.source import MAX_FILE_BYTES
from gops_arcade.paths import levels_dir

Item = TypeVar("Item", Level, Pack)


def load_tower() -> Pack:
    return load_pack(levels_dir())


def load_after_hours() -> Pack:
    return load_pack(levels_dir() / AFTER_HOURS_ID)


def load_campaign() -> list[Level]:
    """The Diamond Tower's floors, from the bottom up."""
    return list(load_tower().levels)


def load_tutorial() -> Level:
    return load_level(levels_dir() / "tutorial.toml")


def load_custom(folder: str | os.PathLike[str]) -> tuple[list[Level], list[LevelError]]:
    """The good levels in a folder, by file name, and what is wrong with each of the others."""
    shelf = Shelf(Path(folder))
    results = [entry.result for entry in shelf.levels]
    errors = [result for result in (shelf.error, *results) if isinstance(result, LevelError)]
    return [result for result in results if isinstance(result, Level)], errors


class ShelfEntry(Generic[Item]):
    """A level or a pack on the shelf, which is read when it is first asked for."""

    def __init__(self, folder: Path, name: str, read: Callable[[Path], Work[Item]]) -> None:
        self.title = bare_name(name)
        self._place = folder, name
        self._read: Callable[[Path], Work[Item]] = read
        self._result: Item | LevelError | None = None

    @property
    def path(self) -> Path:
        return Path(*self._place)

    @property
    def pack_id(self) -> str:
        return PACK_PREFIX + self.title

    @property
    def result(self) -> Item | LevelError:
        for _ in self._reading:
            pass
        assert self._result is not None
        return self._result

    def read_some(self) -> bool:
        """One more of its files. True once there is a result."""
        next(self._reading, None)
        return self._result is not None

    @cached_property
    def _reading(self) -> Iterator[None]:
        try:
            self._result = yield from self._read(self.path)
        except LevelError as error:
            self._result = error


class Shelf:
    """The player's levels folder as it stands. Making one lists names and opens no file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.error: LevelError | None = None
        self._by_id: dict[str, Level] = {}
        try:
            self._found = listing(folder) if os.path.lexists(folder) else []
        except LevelError as error:
            self._found, self.error = [], error

    @cached_property
    def levels(self) -> list[ShelfEntry[Level]]:
        return [
            ShelfEntry(self.folder, file.name, self._read_level) for file in self._level_files()
        ]

    @cached_property
    def packs(self) -> list[ShelfEntry[Pack]]:
        """A zip that has been unpacked beside itself is listed once, as the folder."""
        packs: dict[str, ShelfEntry[Pack]] = {}
        for found in self._found:
            is_pack = holds_levels(found.path) if os.path.isdir(found) else is_zip(found.name)  # noqa: PTH112
            if is_pack:
                entry = ShelfEntry(self.folder, found.name, loading_pack)
                packs.setdefault(entry.title, entry)
        return list(packs.values())

    def pack_of(self, level_id: str) -> Pack | None:
        """The installed pack that a saved id belongs to, if it is still there and sound."""
        owners = (entry for entry in self.packs if level_id.startswith(f"{entry.pack_id}/"))
        return next((entry.result for entry in owners if isinstance(entry.result, Pack)), None)

    def find(self, level_id: str) -> Level | None:
        """The player's level with that id, reading as few files as it can."""
        if level_id.startswith(PACK_PREFIX):
            pack = self.pack_of(level_id)
            return (
                next((level for level in pack.levels if level.id == level_id), None)
                if pack
                else None
            )
        if not level_id.startswith(CUSTOM_PREFIX):
            return None
        word = level_id.removeprefix(CUSTOM_PREFIX)
        title = bare_name(word)
        suspects = chain(
            (entry for entry in self.levels if entry.title == title),
            compress(self.levels, (_may_mention(file, word) for file in self._level_files())),
        )
        results = (entry.result for entry in suspects)
        return next((r for r in results if isinstance(r, Level) and r.id == level_id), None)

    def _level_files(self) -> list[os.DirEntry[str]]:
        return [found for found in self._found if is_toml(found.name)]

    def _read_level(self, path: Path) -> Work[Level]:
        yield from ()  # it is one file
        level = replace(load_level(path), floor=None)  # a copy of a floor is not in the tower
        if level.id in self._by_id:
            refuse_shared_id(level, [self._by_id[level.id]])
        self._by_id[level.id] = level
        return level


def _may_mention(file: os.DirEntry[str], words: str) -> bool:
    """A quick look at the bytes, which finds ASCII in every encoding that a level may have."""
    try:
        if not file.is_file():
            return False
        with open(file, "rb", buffering=0) as source:  # noqa: PTH123 - Path is slower
            data = source.read(min(file.stat().st_size, MAX_FILE_BYTES)).replace(b"\0", b"")
    except OSError:
        return False
    return all(word.encode() in data for word in words.split() if word.isascii())
