"""What a slot knows of one level: its notebook, and the hints that have been given."""

from dataclasses import replace

from gops_arcade.campaign import Level
from gops_arcade.campaign.notebook import Notebook
from gops_arcade.campaign.progress import Progress, Record
from gops_arcade.play import Series
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import Subject, pages_of
from gops_arcade.scenes.notebook.scene import NotebookScene
from gops_arcade.scenes.tower.hints import HintScene
from gops_arcade.storage.store import Kept


class Casebook:
    """With no slot, as for a level named on the command line, it lasts until it is left."""

    def __init__(self, game: Game, level: Level, slot: int | None) -> None:
        self._game = game
        self._level = level
        self._slot = slot
        self.progress = Progress() if slot is None else game.store.progress(slot)
        self._notes = Kept(Notebook(), lambda: None) if slot is None else game.store.notebook(slot)

    @property
    def record(self) -> Record:
        return self.progress.record(self._level)

    def save(self) -> None:
        if self._slot is not None:
            self._game.store.save_slot(self._slot)

    def note(self, series: Series) -> None:
        if self._notes.value.note(self._level.id, series):
            self._notes.save()

    def read_ahead(self) -> None:
        self._notes.value.read_ahead(self._level)

    def subjects(self, in_hand: Series | None, is_beaten: bool) -> list[Subject]:
        """Over every attempt, with the one in hand as it stands."""
        attempts = self._notes.value.attempts(self._level)
        if in_hand:
            attempts = [*(past for past in attempts if past.key != in_hand.key), in_hand]
        return [
            Subject(
                rival.name,
                rival.portrait,
                [page for series in attempts for page in pages_of(series, seat)],
                rival.habit_name if is_beaten else "",
                rival.tell is not None and len(rival.tell.by_match) > 1,
            )
            for seat, rival in enumerate(self._level.rivals, 1)
        ]

    def open_notebook(self) -> None:
        attempt = self.progress.attempt_at(self._level)
        subjects = self.subjects(attempt.series if attempt else None, self.record.cleared)
        subjects = [  # a match that is yet to begin is not the latest
            one._replace(pages=[page for page in one.pages if page.view.history])
            for one in subjects
        ]
        self._game.stack.push(NotebookScene(self._game, subjects))

    def open_hints(self) -> None:
        self._game.stack.push(HintScene(self._game, self._level, self.record.hints, self._give))

    def _give(self, hints: int) -> None:
        self.progress.records[self._level.id] = replace(self.record, hints=hints)
        self.save()
