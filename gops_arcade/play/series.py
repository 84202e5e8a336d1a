"""Matches played until one seat has won most of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gops_arcade.play.bids import Bid, Rounds, automatic_bid
from gops_arcade.rules import Bonus, Match, Rules, next_seed

LENGTHS = (1, 3, 5)


@dataclass(frozen=True)
class Setup:
    """How each match of a series starts, where that is not left to its seed."""

    prizes: tuple[int, ...] | None = None
    head_start: tuple[int, ...] | None = None
    opening: tuple[tuple[int, ...], ...] = ()  # rounds that are already played
    open_ended: bool = False

    def deal(self, rules: Rules, seed: int) -> Match:
        match = Match.deal(rules, seed, self.prizes, self.head_start, self.open_ended)
        for bids in self.opening:
            match = match.play(bids)
        return match


PLAIN = Setup()


@dataclass(frozen=True)
class Series:
    """Immutable, like a match. A shared top score counts for nobody, and is replayed."""

    rules: Rules
    length: int
    seed: int
    matches: tuple[Match, ...]
    setup: Setup = PLAIN
    bids: tuple[Rounds, ...] = field(default=(), compare=False, repr=False)  # by match
    key: str = field(default="", compare=False)  # names its records, once it is kept on disk

    def __post_init__(self) -> None:
        if len(self.bids) != len(self.matches):
            known = self.bids[: len(self.matches)]
            rest = (_bare_bids(m, len(self.setup.opening)) for m in self.matches[len(known) :])
            object.__setattr__(self, "bids", (*known, *rest))

    @classmethod
    def begin(cls, rules: Rules, length: int, seed: int, setup: Setup = PLAIN) -> "Series":
        if length not in LENGTHS:
            raise ValueError(f"a series is the best of 1, 3 or 5, not of {length!r}")
        return cls(rules, length, seed, (setup.deal(rules, next_seed(seed, "match", 0)),), setup)

    @classmethod
    def of(cls, match: Match) -> "Series":
        """A single match, from where it stands."""
        setup = Setup(head_start=match.head_start, open_ended=match.open_ended)
        return cls(match.rules, 1, match.seed, (match,), setup)

    @property
    def match(self) -> Match:
        """The match in progress, or the one that has just ended."""
        return self.matches[-1]

    @property
    def number(self) -> int:
        """Which match that is, counting from 0."""
        return len(self.matches) - 1

    @property
    def wins_needed(self) -> int:
        return self.length // 2 + 1

    @property
    def champion(self) -> int | None:
        return next((s for s in self.rules.seats if self.wins(s) >= self.wins_needed), None)

    def is_lost_by(self, seat: int) -> bool:
        """A match whose top score two others share is as lost as any."""
        lost = sum(match.is_over and seat not in match.winners for match in self.matches)
        if self.champion is not None:
            return self.champion != seat
        return self.match.is_over and len(self.match.winners) > 1 and lost >= self.wins_needed

    def won_by(self, seat: int) -> list[Match]:
        return [match for match in self.matches if match.winners == (seat,)]

    def wins(self, seat: int) -> int:
        return len(self.won_by(seat))

    def as_chosen(self, number: int) -> Match:
        """That match up to where it was skipped, since the bids after that were nobody's."""
        match, rounds = self.matches[number], self.bids[number]
        for index in range(len(self.setup.opening), min(len(rounds), self.rules.cards - 1)):
            if any(bid.automatic for bid in rounds[index]):
                return match.after(index)
        return match

    def play(self, bids: Iterable[int | Bid]) -> "Series":
        given = bids if isinstance(bids, Iterable) else ()  # the match says what is wrong
        made = tuple(bid if isinstance(bid, Bid) else Bid(bid) for bid in given)
        return replace(
            self,
            matches=(*self.matches[:-1], self.match.play(bid.card for bid in made)),
            bids=(*self.bids[:-1], (*self.bids[-1], made)),
        )

    def played_out(self) -> "Series":
        """With the rest of the match bid by nobody."""
        series = self
        while not series.match.is_over:
            series = series.play(automatic_bid(series.match.view(s)) for s in self.rules.seats)
        return series

    def award(self, bonuses: Iterable[Bonus]) -> "Series":
        return replace(self, matches=(*self.matches[:-1], self.match.award(bonuses)))

    def next_match(self) -> "Series":
        if not self.match.is_over or self.champion is not None:
            raise ValueError("a match can follow only a finished one, in an undecided series")
        seed = next_seed(self.seed, "match", len(self.matches))
        return self.followed_by(self.setup.deal(self.rules, seed))

    def followed_by(self, match: Match) -> "Series":
        """One more match, decided or not, as a measurement may want."""
        return replace(self, matches=(*self.matches, match))


def _bare_bids(match: Match, given: int) -> Rounds:
    return tuple(
        tuple(Bid(card, automatic=index < given) for card in played.bids)
        for index, played in enumerate(match.history)
    )
