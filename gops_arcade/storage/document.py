"""One versioned JSON file with a backup, which is never overwritten unless it was understood."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from gops_arcade.formats import Format, expect
from gops_arcade.storage.disk import sync_folder, write_whole

T = TypeVar("T")


class _NewerVersionError(Exception):
    pass


class Document(Generic[T]):
    def __init__(self, path: Path, form: Format[T], tell: Callable[[str], None]) -> None:
        self.path = path
        self.protected = False  # the file holds something that saving would destroy
        self._backup = path.with_name(f"{path.name}.bak")
        self._format = form
        self._tell = tell
        self._last_good: bytes | None = None

    def load(self) -> T | None:
        """The file's content, or else the backup's, or else None. Never raises."""
        name, problems = self.path.name, []
        for path in (self.path, self._backup):
            try:
                content = path.read_bytes()
                value = self._decode(content)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _NewerVersionError:
                self._protect(f"{name} is from a newer version of the game.")
                return None
            except OSError as error:
                self._protect(f"{name} cannot be read: {error.strerror}.")
                return None
            except (ValueError, KeyError, RecursionError):
                problems.append(self._set_aside(path))
                continue
            self._last_good = content
            if path == self._backup:
                cause = problems[0] if problems else f"{name} is missing."
                self._tell(f"{cause} The backup is used instead.")
            return value
        if problems:
            self._tell(f"{' '.join(problems)} There is no good backup, so it starts afresh.")
        return None

    def encode(self, value: T) -> bytes:
        return json.dumps({"version": self._format.version} | self._format.encode(value)).encode()

    def write(self, content: bytes) -> None:
        if not self.protected:
            write_whole(self._backup, self._last_good or content)
            write_whole(self.path, content)
            sync_folder(self.path.parent)
            self._last_good = content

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

    def _set_aside(self, path: Path) -> str:
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            self.protected = True
            return f"{path.name} is damaged and cannot be moved, so nothing is saved over it."
        return f"{path.name} was damaged, and is kept as {aside.name}."
