"""What a tournament keeps of each meeting."""

from typing import NamedTuple

from gops_arcade.play import Series
from gops_arcade.rules import Round

Pair = tuple[str, str]  # of people's keys, by seat


class Fixture(NamedTuple):
    pair: Pair
    stage: str = ""  # such as "final"
    node: int = 0  # its place in a bracket


class Played(NamedTuple):
    """One match."""

    head_start: tuple[int, ...]
    rounds: tuple[Round[int], ...]  # only those whose bids were chosen
    scores: tuple[int, ...]


class Bout(NamedTuple):
    """A fixture and its result. A walkover has no matches."""

    fixture: Fixture
    winner: str
    matches: tuple[Played, ...] = ()

    @classmethod
    def of(cls, fixture: Fixture, series: Series, winning_seat: int) -> "Bout":
        forced = series.rules.cards - 1  # nobody chooses the last card
        matches = (
            Played(match.head_start, series.as_chosen(number).history[:forced], match.scores)
            for number, match in enumerate(series.matches)
        )
        return cls(fixture, fixture.pair[winning_seat], tuple(matches))

    @property
    def loser(self) -> str:
        first, second = self.fixture.pair
        return second if self.winner == first else first

    def lead(self, key: str) -> int:
        """That player's points less the other's."""
        seat = self.fixture.pair.index(key)
        return sum(match.scores[seat] - match.scores[1 - seat] for match in self.matches)
