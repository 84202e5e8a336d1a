"""What a folder of levels holds, without opening any of it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from gops_arcade.content.errors import LevelError
from gops_arcade.content.source import size_in_words

MAX_PACK_LEVELS = 99
MAX_PACK_FILES = 1000
MAX_PACK_BYTES = 64 * 1024 * 1024
MAX_PACK_DEPTH = 8

_LEVEL_ENDINGS = (".toml", ".toml.txt")  # Notepad adds .txt unasked
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_DOWNLOAD_MARK = ":Zone.Identifier"
_DIGITS = re.compile(r"([0-9]+)")


def is_litter(name: str) -> bool:
    """What editors, macOS and Windows leave in a folder."""
    return name.startswith(".") or name.lower() in _LITTER or name.endswith(_DOWNLOAD_MARK)


def is_toml(name: str) -> bool:
    return name.lower().endswith(_LEVEL_ENDINGS)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_manifest(name: str) -> bool:
    return is_toml(name) and bare_name(name).lower() == "pack"


def bare_name(name: str) -> str:
    """A level file's or a zip's name without its ending, spelled alike on every system."""
    ending = next((end for end in (*_LEVEL_ENDINGS, ".zip") if name.lower().endswith(end)), "")
    return unicodedata.normalize("NFC", name[: len(name) - len(ending)])


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A key that sorts 2 before 10."""
    parts = _DIGITS.split(bare_name(name).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def listing(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            found = [entry for entry in entries if not is_litter(entry.name)]
    except OSError as error:
        raise LevelError(folder, f"cannot be listed: {error.strerror}") from None
    return sorted(found, key=lambda entry: natural_order(entry.name))


def level_files(folder: Path) -> list[Path]:
    return [folder / entry.name for entry in listing(folder) if is_toml(entry.name)]


def holds_levels(folder: str | Path, depth: int = 3) -> bool:
    """Whether it is a pack, and not just a folder of pictures."""
    try:
        with os.scandir(folder) as entries:
            return any(
                is_toml(entry.name)
                or (depth > 1 and entry.is_dir() and holds_levels(entry.path, depth - 1))
                for entry in entries
                if not is_litter(entry.name)
            )
    except OSError:
        return False


def pack_files(folder: Path) -> list[Path]:
    """Every file of a pack, or a LevelError as soon as it is past a limit."""
    files, size = [], 0
    for count, path in enumerate(_walk(folder, folder, MAX_PACK_DEPTH), 1):
        if path.is_file():
            files.append(path)
            size += path.stat().st_size
        refuse_excess(folder, max(len(files), count - len(files)), size)  # folders count apart
    return files


def refuse_excess(pack: Path, files: int, size: int) -> None:
    if files > MAX_PACK_FILES:
        raise LevelError(pack, f"holds more than the {MAX_PACK_FILES} files allowed in a pack")
    if size > MAX_PACK_BYTES:
        raise LevelError(
            pack, f"holds more than the {size_in_words(MAX_PACK_BYTES)} allowed in a pack"
        )


def _walk(pack: Path, folder: Path, depth: int) -> Iterator[Path]:
    if not depth:
        raise LevelError(pack, f"has folders more than {MAX_PACK_DEPTH} deep")
    for entry in listing(folder):
        path = folder / entry.name
        if entry.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(pack.resolve()):
            raise LevelError(path, "is a link to something outside the pack")
        yield path
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(pack, path, depth - 1)
