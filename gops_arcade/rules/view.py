"""What one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gops_arcade.rules.options import Rules
from gops_arcade.rules.report import Outcome, Report, report_on

Points_co = TypeVar("Points_co", bound=int | None, covariant=True)


class Round(NamedTuple, Generic[Points_co]):
    """One round played. In a view with hidden prizes, `prize` and `awarded` are None."""

    prize: Points_co
    bids: tuple[int, ...]
    winner: int | None
    awarded: Points_co  # what the winner scored, the pot included

    @property
    def tied(self) -> bool:
        """Whether all bids were equal. A random tie still has a winner."""
        return len(set(self.bids)) == 1

    @property
    def margin(self) -> int:
        """The winning bid less the best other: 0 in a tie, and negative in a steal."""
        if self.winner is None:
            return 0
        others = (bid for seat, bid in enumerate(self.bids) if seat != self.winner)
        return self.bids[self.winner] - max(others)


def top_bidder(bids: Sequence[int]) -> int | None:
    """The seat with the highest bid that nobody matched."""
    unmatched = [bid for bid in bids if bids.count(bid) == 1]
    return bids.index(max(unmatched)) if unmatched else None


def reports_from(rules: Rules, history: Sequence[Round[int | None]]) -> tuple[Report, ...]:
    """For a position that a program has put together by hand, without the engine."""
    reports, pot = [], 0
    for index, played in enumerate(history):
        stake = pot + (played.prize or 0)
        report = report_on(rules, index, pot, stake, played.bids, played.winner)
        reports.append(Report(None, report.outcome, None) if played.prize is None else report)
        pot = stake if report.outcome is Outcome.CARRIED else 0
    return tuple(reports)


@dataclass(frozen=True, slots=True)
class View:
    """A copy of the public facts. With hidden prizes, values are None until the match ends."""

    rules: Rules
    seat: int
    hands: tuple[tuple[int, ...], ...]
    prize: int | None  # the prize on offer; None after the last round too
    pot: int | None
    prizes_left: tuple[int, ...] | None  # sorted, without the prize on offer
    scores: tuple[int, ...] | None
    history: tuple[Round[int | None], ...]
    reports: tuple[Report, ...] = ()  # one for each round of `history`
    head_start: tuple[int, ...] = ()  # by seat; public even with hidden prizes
    next_prize: int | None = None  # only under `Rules.shows_next`
    open_ended: bool = False  # bonuses may come, so no lead is safe

    def __post_init__(self) -> None:
        if len(self.reports) != len(self.history):
            object.__setattr__(self, "reports", reports_from(self.rules, self.history))
        if not self.head_start:
            object.__setattr__(self, "head_start", (0,) * self.rules.players)

    @property
    def hand(self) -> tuple[int, ...]:
        return self.hands[self.seat]

    @property
    def is_over(self) -> bool:
        return not self.hand

    @property
    def pot_rounds(self) -> tuple[Round[int | None], ...]:
        """The tied rounds whose prizes wait in the pot."""
        start = len(self.history)
        while start and self.reports[start - 1].outcome is Outcome.CARRIED:
            start -= 1
        return self.history[start:]

    @property
    def prize_owners(self) -> tuple[int | None, ...]:
        """Who holds each round's prize. A carried prize belongs to whoever won the pot."""
        owners: list[int | None] = []
        following = None
        for played, report in zip(reversed(self.history), reversed(self.reports), strict=True):
            if report.outcome is not Outcome.CARRIED:
                following = played.winner
            owners.append(following)
        return tuple(reversed(owners))

    @property
    def points_left(self) -> int | None:
        """The prizes and the pot that are still to be won."""
        if self.prizes_left is None:
            return None
        return sum(self.prizes_left) + (self.prize or 0) + (self.pot or 0)

    def points_to_clinch(self, seat: int) -> int | None:
        """The total that puts `seat` out of every rival's reach, if there is one to be seen."""
        if self.scores is None or self.points_left is None or self.open_ended:
            return None
        best_rival = max(score for other, score in enumerate(self.scores) if other != seat)
        return (self.scores[seat] + best_rival + self.points_left) // 2 + 1

    @property
    def clinched_by(self) -> int | None:
        """The seat whose lead exceeds all that is left, once that can be seen."""
        if self.scores is None or self.points_left is None:
            return None
        if self.open_ended and not self.is_over:
            return None
        *_, second, best = sorted(self.scores)
        return self.scores.index(best) if best - second > self.points_left else None
