"""Pictures and music that a level or a pack brings with it."""

import os
from collections.abc import Callable, Collection
from itertools import chain, islice
from pathlib import Path, PureWindowsPath

from gops_arcade.content.errors import LevelError
from gops_arcade.content.media import check_music
from gops_arcade.content.section import Section, folded, shown

Check = Callable[[Path], None]  # raises a LevelError

_LONGEST_FILE_NAME = 200
_MOST_FILES_SEARCHED = 1000


def read_asset(
    table: Section, key: str, shipped: Collection[str], default: str, check: Check
) -> str:
    """A shipped name, or the whole path of a file that has passed `check`."""
    name = table.text(key, _LONGEST_FILE_NAME, "")
    if not name:
        return default
    if "." not in name.rstrip(".") or folded(name) in map(folded, shipped):
        ending = ".ogg" if check is check_music else ".png"
        return table.choice(key, shipped, default, f", or a {ending} file beside the level")
    try:
        path = _find(name, table.path.parent, table.root)
        if path is None:
            return table.refuse(table.wrong(key, "a file in the level's own folder"), default)
        if not path.exists() and (meant := _namesake(path, table.path.parent)):
            raise LevelError(path, f'there is no such file (did you mean "{meant}"?)')
        check(path)
    except LevelError as error:
        cause = error.cause
    except UnicodeError:
        cause = "this system cannot spell that file's name; rename it in plain letters"
    except (OSError, RuntimeError):  # the second is a loop of links, before Python 3.13
        cause = "cannot be read"
    else:
        return str(path)
    return table.refuse(table.error(key, f"{shown(name)}: {cause}"), default)


def _find(name: str, folder: Path, root: Path) -> Path | None:
    """Beside the file that names it, or else from the top of its pack. None if it is outside."""
    written = PureWindowsPath(name)  # takes either kind of slash
    if written.anchor:
        return None
    os.fsencode(name)
    found = []
    for path in (folder.resolve(), root.resolve()):
        for part in written.parts:
            path = _however_spelled(path / part)
        found.append(path.resolve())
    path = next((path for path in found if path.exists()), found[0])
    return path if path.is_relative_to(root.resolve()) else None


def _namesake(missing: Path, folder: Path) -> str | None:
    """A file of that name but with another ending, or one folder down."""
    nearby = islice(chain(folder.glob("*"), folder.glob("*/*")), _MOST_FILES_SEARCHED)
    alike = (
        other.relative_to(folder).as_posix()
        for other in nearby
        if folded(other.stem) == folded(missing.stem) and other.suffix.lower() not in ("", ".toml")
    )
    return min(alike, default=None)


def _however_spelled(path: Path) -> Path:
    """Windows and macOS ignore case in names, and macOS stores an accent apart from its letter."""
    if path.exists() or not path.parent.is_dir():
        return path
    alike = (other for other in path.parent.iterdir() if folded(other.name) == folded(path.name))
    return min(alike, default=path)
