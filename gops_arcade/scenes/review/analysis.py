"""The review of a match, worked out a round at a time in the background."""

from concurrent.futures import Future

from gops_arcade.ai.review import Outlook, outlook
from gops_arcade.graphics import fonts
from gops_arcade.play import MatchRecord
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.names import short_name
from gops_arcade.study.lessons import pronouns_for
from gops_arcade.study.marks import Marked, mark_round

_WIDEST_NAME = 48


class Analysis:
    """From one seat. If it `asks`, the prize on offer after the last round is looked at too."""

    def __init__(self, game: Game, record: MatchRecord, seat: int = 0, asks: bool = False) -> None:
        self.record = record
        self.match = record.match
        self.seat = seat
        self.asks = asks
        self.reviews: list[Marked] = []
        self.outlooks: list[Outlook] = []  # by seat, if it asks
        self.voices = pronouns_for(list(map(_short, record.names)), seat)
        self._game = game
        self._marking: Future[Marked] | None = None
        self._looking: Future[Outlook] | None = None
        self._other: Analysis | None = None

    @property
    def finished(self) -> bool:
        return len(self.reviews) == len(self.match.history) and len(self.outlooks) == 2 * self.asks

    @property
    def chances(self) -> list[float]:
        """The seat's win chance at the start, and after each round reviewed so far."""
        start = [marked.review.before for marked in self.reviews[:1]]
        return [*start, *(marked.review.after for marked in self.reviews)]

    @property
    def other_seat(self) -> "Analysis":
        if self._other is None:
            self._other = Analysis(self._game, self.record, 1 - self.seat, self.asks)
            self._other._other = self
        return self._other

    def can_retry(self, index: int) -> bool:
        """The last card plays itself."""
        return index < self.match.rules.cards - 1

    def retry(self, index: int) -> None:
        self._game.audio.play("confirm")
        self._game.take_up(self.record, index, self.seat)

    def update(self) -> None:
        """Only one job waits at a time, so a rematch never queues behind a whole review."""
        submit = self._game.thinker.submit
        if len(self.reviews) < len(self.match.history):
            if self._marking is None:
                self._marking = submit(mark_round, self.record, len(self.reviews), self.seat)
            if self._marking.done():
                self.reviews.append(self._marking.result())
                self._marking = None
        elif not self.finished:
            if self._looking is None:
                self._looking = submit(outlook, self.match.view(len(self.outlooks)))
            if self._looking.done():
                self.outlooks.append(self._looking.result())
                self._looking = None


def _short(name: str) -> str:
    """A name that leaves room for the sentence around it."""
    if fonts.measure(name, fonts.SMALL) <= _WIDEST_NAME:
        return name or "?"
    return short_name(name, _WIDEST_NAME) or fonts.longest_start(name, fonts.SMALL, _WIDEST_NAME)
