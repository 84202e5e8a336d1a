"""The finished matches in the archive, looked up a few at a time so that no frame stalls."""

from collections import deque
from typing import NamedTuple

from gops_arcade.play import Summary
from gops_arcade.storage.archive import Archive

AT_A_TIME = 2


class Volume(NamedTuple):
    name: str
    summary: Summary


class MatchShelf:
    def __init__(self, archive: Archive) -> None:
        self.volumes: list[Volume] = []  # newest first
        self._archive = archive
        self._unread = deque(archive.names())
        self._known = set(self._unread)

    @property
    def is_complete(self) -> bool:
        return not self._unread

    def read_some(self) -> None:
        for _ in range(min(AT_A_TIME, len(self._unread))):
            name = self._unread.popleft()
            summary = self._archive.summary(name)
            if summary and summary.is_over:
                self.volumes.append(Volume(name, summary))

    def look_again(self) -> None:
        """For the few matches that have been played since."""
        for name in reversed(self._archive.names()):
            if name not in self._known and (summary := self._archive.summary(name)):
                self._known.add(name)
                self.volumes[:0] = [Volume(name, summary)] * summary.is_over

    def refresh(self, name: str) -> None:
        """After a match has been starred, or found to be damaged."""
        index = next(at for at, volume in enumerate(self.volumes) if volume.name == name)
        summary = self._archive.summary(name)
        self.volumes[index : index + 1] = [Volume(name, summary)] if summary else []
