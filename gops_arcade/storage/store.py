"""Everything that one data folder holds."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gops_arcade.formats import Format
from gops_arcade.storage import settings, waiting
from gops_arcade.storage.disk import Writer
from gops_arcade.storage.document import Document
from gops_arcade.storage.waiting import CAMPAIGN, Waiting, WaitingGame

if TYPE_CHECKING:  # the title comes up without these, so each is imported where it is used
    from gops_arcade.campaign.notebook import Notebook
    from gops_arcade.campaign.progress import Progress
    from gops_arcade.storage.archive import Archive

SLOTS = range(3)
RETRY_SECONDS = 5.0
T = TypeVar("T")


@dataclass
class Kept(Generic[T]):
    """What one file holds. Change or replace `value`, then call `save`."""

    value: T
    save: Callable[[], None]


class Store:
    """Never raises for the disk's sake: what goes wrong is put in `notices`, for the player."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.levels_folder = folder / "levels"
        self.notices: deque[str] = deque()
        self.writer = Writer(folder, self._report_failure)
        self._since_retry = 0.0
        tell = self.notices.append
        self._settings_file = Document(
            folder / "settings.json", settings.FORMAT, tell, settings.Settings
        )
        self._slots: dict[int, Progress] = {}
        self._kept: dict[str, Kept[Any]] = {}
        self.settings = self._settings_file.load()

    @property
    def failed_to_save(self) -> bool:
        """Whether anything is still waiting for the disk to take it."""
        return bool(self.writer.unsaved)

    def file(
        self, name: str, form: Format[T], empty: Callable[[], T], is_bookmark: bool = False
    ) -> Kept[T]:
        """A mode's own file, as safe as a slot. It is read once, when it is first asked for.

        One that a game is resumed from is a bookmark, to be saved after all else in its round.
        """
        if name not in self._kept:
            document = Document(self.folder / name, form, self.notices.append, empty)
            kept: Kept[T] = Kept(
                document.load(), lambda: self._save(document, kept.value, is_bookmark)
            )
            self._kept[name] = kept
        return self._kept[name]

    @cached_property
    def _slot_files(self) -> list[Document[Progress]]:
        from gops_arcade.campaign.progress import Progress
        from gops_arcade.storage.saves import FORMAT

        return [Document(self._slot_path(n), FORMAT, self.notices.append, Progress) for n in SLOTS]

    def _slot_path(self, slot: int) -> Path:
        return self.folder / f"slot-{slot + 1}.json"

    @cached_property
    def matches(self) -> Archive:
        from gops_arcade.storage.archive import Archive

        return Archive(self.folder / "matches", self.writer, self.notices.append, self._keys_in_use)

    @cached_property
    def waiting(self) -> Waiting:
        kept: Kept[list[WaitingGame]] = self.file(
            "waiting.json", waiting.FORMAT, list, is_bookmark=True
        )
        return Waiting(kept.value, kept.save)

    def waiting_games(self) -> list[WaitingGame]:
        """What Continue can open, with the latest first."""
        games = self.waiting.games[::-1]
        if not any(map(self._has_attempt, SLOTS)):
            return [game for game in games if game.mode != CAMPAIGN]
        return games if self.waiting.get(CAMPAIGN) else [*games, WaitingGame(CAMPAIGN, {})]

    def latest_game(self) -> WaitingGame | None:
        return next(iter(self.waiting_games()), None)

    def has_slots(self) -> bool:
        """Whether a campaign has ever been begun."""
        return any(self._slot_path(slot).exists() for slot in SLOTS)

    def _has_attempt(self, slot: int) -> bool:
        """At a glance where that will do, since to read a slot takes the campaign's code."""
        if slot not in self._slots:
            path = self._slot_path(slot)
            if not any(path.parent.glob(f"{path.name}*")):
                return False
            with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
                return json.loads(path.read_bytes())["attempt"] is not None
        return self.progress(slot).attempt is not None

    def _keys_in_use(self) -> set[str]:
        attempts = filter(None, (self.progress(slot).attempt for slot in SLOTS))
        return {game.key for game in self.waiting.games} | {a.series.key for a in attempts}

    def progress(self, slot: int) -> Progress:
        if slot not in self._slots:
            self._slots[slot] = self._slot_files[slot].load()
        return self._slots[slot]

    def is_protected(self, slot: int) -> bool:
        """Whether the slot's file must not be saved over."""
        self.progress(slot)
        return self._slot_files[slot].protected

    def save_settings(self) -> None:
        self._save(self._settings_file, self.settings)

    def save_slot(self, slot: int) -> None:
        self._save(self._slot_files[slot], self.progress(slot), is_bookmark=True)

    def notebook(self, slot: int) -> Kept[Notebook]:
        from gops_arcade.campaign.notebook import FORMAT, Notebook

        return self.file(f"notebook-{slot + 1}.json", FORMAT, Notebook)

    def erase_slot(self, slot: int) -> None:
        from gops_arcade.campaign.notebook import Notebook
        from gops_arcade.campaign.progress import Progress

        if (notes := self.notebook(slot)).value.levels:
            notes.value = Notebook()
            notes.save()
        self._slots[slot] = Progress()
        self.save_slot(slot)

    def update(self, seconds: float) -> None:
        """Let time pass, so that a save that failed is tried again."""
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0.0
            self.writer.retry()

    def flush(self) -> None:
        """Wait until everything is on disk, or has failed once more."""
        self.writer.flush()

    def _save(self, document: Document[T], value: T, is_bookmark: bool = False) -> None:
        content = document.encode(value)
        self.writer.submit(document.path, lambda: document.write(content), is_bookmark)

    def _report_failure(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else None
        self.notices.append(
            f"The game cannot save in {self.folder}: {cause or error}."
            " You can play on, and it will keep trying."
        )
