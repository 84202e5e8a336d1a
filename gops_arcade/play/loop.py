"""The one turn loop, which screens and tools both drive."""

from collections.abc import Callable, Iterable, Sequence

from gops_arcade.play.bids import Bid
from gops_arcade.play.seats import Seat
from gops_arcade.play.series import Series
from gops_arcade.rules import Bonus, Match

Bonuses = Callable[[Match], Iterable[Bonus]]  # for the round just played


class TurnLoop:
    """It never waits: `step` plays a round only if every seat has bid.

    The seats must be new to the series, since they are told here of its earlier matches.
    """

    def __init__(
        self,
        series: Series,
        seats: Sequence[Seat],
        on_round: Callable[[Series], None] | None = None,
        bonuses: Bonuses | None = None,
    ) -> None:
        if len(seats) != series.rules.players:
            raise ValueError(f"these rules need {series.rules.players} players, not {len(seats)}")
        self.series = series
        self.seats = seats
        self.laid: dict[int, Bid] = {}  # the bids that are in, face down
        self._on_round = on_round
        self._bonuses = bonuses
        for number in range(series.number):
            self._tell_of(number)
        self._begin()

    @property
    def match(self) -> Match:
        return self.series.match

    def gather(self) -> bool:
        """Ask every seat that has not bid yet, and say whether all have."""
        if self.match.is_over:
            return False
        for index, seat in enumerate(self.seats):
            if index not in self.laid and (bid := seat.bid(self._views[index])):
                self.laid[index] = bid
        return len(self.laid) == len(self.seats)

    def step(self) -> bool:
        """Play the round if it can be played, and say whether it was."""
        if not self.gather():
            return False
        series = self.series.play(self.laid[seat] for seat in self.series.rules.seats)
        self.series = series.award(self._bonuses(series.match)) if self._bonuses else series
        self._deal()
        if self._on_round:
            self._on_round(self.series)
        return True

    def play_match(self) -> Match:
        """For seats that answer at once."""
        while not self.match.is_over:
            if not self.step():
                waiting = min(set(self.series.rules.seats) - set(self.laid))
                raise ValueError(
                    f"seat {waiting} has no bid in round {len(self.match.history) + 1}"
                )
        return self.match

    def play_series(self) -> Series:
        self.play_match()
        while self.series.champion is None:
            self.next_match()
            self.play_match()
        return self.series

    def next_match(self, match: Match | None = None) -> None:
        """Go on to the series' next match, or to the one given. The seats remember the last."""
        self.series = self.series.followed_by(match) if match else self.series.next_match()
        self._tell_of(self.series.number - 1)
        self._begin()

    def leave(self) -> None:
        for seat in self.seats:
            seat.leave()

    def _tell_of(self, number: int) -> None:
        match = self.series.as_chosen(number)
        for index, seat in enumerate(self.seats):
            seat.remember(match.view(index))

    def _begin(self) -> None:
        for seat in self.seats:
            seat.begin(self.match.seed, self.series.number)
        self._deal()

    def _deal(self) -> None:
        self.laid = {}
        self._views = [self.match.view(seat) for seat in self.series.rules.seats]
