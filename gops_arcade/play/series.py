"""Matches played until one seat has won most of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gops_arcade.rules import Match, Rules, next_seed

LENGTHS = (1, 3, 5)


@dataclass(frozen=True)
class Series:
    """Immutable, like a match. A shared top score counts for nobody, and is replayed."""

    rules: Rules
    length: int
    seed: int
    matches: tuple[Match, ...]

    @classmethod
    def begin(cls, rules: Rules, length: int, seed: int) -> "Series":
        if length not in LENGTHS:
            raise ValueError(f"a series is the best of 1, 3 or 5, not of {length!r}")
        return cls(rules, length, seed, (Match.deal(rules, next_seed(seed, "match", 0)),))

    @property
    def match(self) -> Match:
        """The match in progress, or the one that has just ended."""
        return self.matches[-1]

    @property
    def wins_needed(self) -> int:
        return self.length // 2 + 1

    @property
    def champion(self) -> int | None:
        return next((s for s in self.rules.seats if self.wins(s) >= self.wins_needed), None)

    def won_by(self, seat: int) -> list[Match]:
        return [match for match in self.matches if match.winners == (seat,)]

    def wins(self, seat: int) -> int:
        return len(self.won_by(seat))

    def play(self, bids: Iterable[int]) -> "Series":
        return replace(self, matches=(*self.matches[:-1], self.match.play(bids)))

    def next_match(self) -> "Series":
        if not self.match.is_over or self.champion is not None:
            raise ValueError("a match can follow only a finished one, in an undecided series")
        seed = next_seed(self.seed, "match", len(self.matches))
        return replace(self, matches=(*self.matches, Match.deal(self.rules, seed)))
