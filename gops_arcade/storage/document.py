"""One versioned JSON file with a backup, which is never overwritten unless it was understood."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from gops_arcade.formats import Format, expect
from gops_arcade.storage.disk import sync_folder, write_whole
from gops_arcade.storage.merge import merge

T = TypeVar("T")
_DAMAGE = (ValueError, KeyError, RecursionError)


class _NewerVersionError(Exception):
    pass


class Document(Generic[T]):
    def __init__(
        self, path: Path, form: Format[T], tell: Callable[[str], None], empty: Callable[[], T]
    ) -> None:
        self.path = path
        self.protected = False  # the file holds something that saving would destroy
        self._backup = path.with_name(f"{path.name}.bak")
        self._format = form
        self._tell = tell
        self._empty = empty
        self._base: bytes | None = None  # what was last loaded or saved from here

    def load(self) -> T:
        """The file's content, or else the backup's, or else an empty one. Never raises."""
        name, problems = self.path.name, []
        for path in (self.path, self._backup):
            try:
                content = path.read_bytes()
                value = self._decode(content)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _NewerVersionError:
                self._protect(f"{name} is from a newer version of the game.")
                return self._empty()
            except OSError as error:
                self._protect(f"{name} cannot be read: {error.strerror}.")
                return self._empty()
            except _DAMAGE:
                problems.append(self._set_aside(path))
                continue
            self._base = content
            if path == self._backup:
                cause = problems[0] if problems else f"{name} is missing."
                self._tell(f"{cause} The backup is used instead.")
            return value
        if problems:
            self._tell(f"{' '.join(problems)} There is no good backup, so it starts afresh.")
        return self._empty()

    def encode(self, value: T) -> bytes:
        return json.dumps({"version": self._format.version} | self._format.encode(value)).encode()

    def write(self, content: bytes) -> None:
        """Whatever another copy of the game has saved meanwhile is kept too."""
        found = None if self.protected else self._current()
        if self.protected:
            return
        joined = content if found is None or found == self._base else self._join(content, found)
        if self._base and not found:
            write_whole(self._backup, self._base)
        write_whole(self.path, joined, self._backup if found else None)
        if not (found or self._base):  # afterwards, since a backup on its own means a lost file
            write_whole(self._backup, content)
        sync_folder(self.path.parent)
        self._base = content

    def _current(self) -> bytes | None:
        """The file as it is now, if it is there and good."""
        try:
            found = self.path.read_bytes()
            if found != self._base:
                self._decode(found)
        except FileNotFoundError:
            return None
        except _NewerVersionError:
            self._protect(f"{self.path.name} is from a newer version of the game.")
            return None
        except _DAMAGE:
            self._tell(self._set_aside(self.path))
            return None
        return found

    def _join(self, content: bytes, found: bytes) -> bytes:
        base = self._empty() if self._base is None else self._decode(self._base)
        versions = (self.encode(base), content, self.encode(self._decode(found)))
        start, ours, theirs = map(json.loads, versions)
        data, is_whole = merge(start, ours, theirs, self._format.tallies)
        try:
            joined = self.encode(self._format.decode(data))
        except _DAMAGE:
            joined, is_whole = content, False
        if not is_whole:
            aside = self._free_name(self.path, "other")
            write_whole(aside, found)
            self._tell(
                f"Another copy of the game also changed {self.path.name}."
                f" Its version is kept as {aside.name}."
            )
        return joined

    def _decode(self, content: bytes) -> T:
        data = expect(json.loads(content), dict)
        version = expect(data["version"], int)
        if version > self._format.version:
            raise _NewerVersionError
        if version < 1:
            raise ValueError(f"there is no version {version}")
        return self._format.decode(data)

    def _protect(self, cause: str) -> None:
        self.protected = True
        self._tell(f"{cause} It is left untouched, and nothing is saved over it.")

    def _free_name(self, path: Path, why: str) -> Path:
        names = (path.with_name(f"{path.name}.{why}-{n}") for n in itertools.count(1))
        return next(name for name in names if not name.exists())

    def _set_aside(self, path: Path) -> str:
        aside = self._free_name(path, "damaged")
        try:
            path.rename(aside)
        except OSError:
            self.protected = True
            return f"{path.name} is damaged and cannot be moved, so nothing is saved over it."
        return f"{path.name} was damaged, and is kept as {aside.name}."
