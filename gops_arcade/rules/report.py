"""What a round came to, and where every point came from. The engine says it once."""

from enum import StrEnum
from typing import NamedTuple

from gops_arcade.rules.options import Rules

HEAD_START, PRIZE = "head start", "prize"  # the sources of points that are no bonus


class Outcome(StrEnum):
    WON = "won"  # by the highest bid
    STOLEN = "stolen"  # by a lower one, because the two above it cancelled
    TOSSED = "tossed"  # a tie, settled by lot
    CARRIED = "carried"  # a tie, whose stake waits in the pot
    FORFEITED = "forfeited"  # a tie, whose stake is out of the game


class Bonus(NamedTuple):
    """Points for how a round went, beside its prize."""

    seat: int
    points: int
    source: str


class Points(NamedTuple):
    """One line of a match's ledger. A head start has no round."""

    round: int | None
    seat: int
    points: int
    source: str


class Report(NamedTuple):
    """In a view with hidden prizes, `pot` and `points` are None, and no bonus is told."""

    pot: int | None  # what was at stake beside the prize
    outcome: Outcome
    points: tuple[int, ...] | None  # what each seat gained, bonuses included
    bonuses: tuple[Bonus, ...] = ()


def report_on(
    rules: Rules, index: int, pot: int, stake: int, bids: tuple[int, ...], winner: int | None
) -> Report:
    if winner is None:
        carried = rules.ties == "carry" and index + 1 < rules.cards
        outcome = Outcome.CARRIED if carried else Outcome.FORFEITED
    elif bids.count(bids[winner]) > 1:
        outcome = Outcome.TOSSED
    else:
        outcome = Outcome.WON if bids[winner] == max(bids) else Outcome.STOLEN
    return Report(pot, outcome, tuple([stake * (seat == winner) for seat in rules.seats]))
