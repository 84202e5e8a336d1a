"""The review of a finished match, worked out a round at a time in the background."""

from concurrent.futures import Future

from gops_arcade.ai import Thought, opponent
from gops_arcade.ai.review import RoundReview, review_round
from gops_arcade.play.bids import Rounds
from gops_arcade.rules import Match
from gops_arcade.scenes.game import Game


class Analysis:
    """A person's mix cannot be known, so the solver's stands in for it."""

    def __init__(self, game: Game, match: Match, bids: Rounds) -> None:
        self.match = match
        self.thoughts: list[Thought] = []
        self.reviews: list[RoundReview] = []
        self._thinker = game.thinker
        self._bids = bids
        self._thinking: Future[Thought] | None = None
        self._reviewing: Future[RoundReview] | None = None

    @property
    def finished(self) -> bool:
        return len(self.reviews) == len(self.match.history)

    @property
    def chances(self) -> list[float]:
        """Seat 0's win chance at the start, and after each round reviewed so far."""
        return [0.5, *(review.after for review in self.reviews)]

    def update(self) -> None:
        """Only one job waits at a time, so a rematch never queues behind a whole review."""
        if self.finished:
            return
        index = len(self.reviews)
        if self._thinking is None:
            self._thinking = self._think(index)
        if self._reviewing is None and self._thinking.done():
            mix = self._thinking.result().mix
            self._reviewing = self._thinker.submit(review_round, self.match, index, mix)
        if self._reviewing and self._reviewing.done():
            self.thoughts.append(self._thinking.result())
            self.reviews.append(self._reviewing.result())
            self._thinking = self._reviewing = None

    def _think(self, index: int) -> Future[Thought]:
        if recorded := self._bids[index][1].thought:
            known: Future[Thought] = Future()
            known.set_result(recorded)
            return known
        return self._thinker.submit(opponent("solver").think, self.match.after(index).view(1))
