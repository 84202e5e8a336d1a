"""Judging bids without the tables, as if the prizes to come were all alike.

With hidden prizes they are, and for two players the margin is then exact: random bids are optimal,
so each card of one hand meets each card of the other equally often.
"""

from collections.abc import Sequence
from math import fsum

from gops_arcade.ai.matrix import Matrix
from gops_arcade.ai.turn import Turn


def rough_matrix(turn: Turn, rival_hand: Sequence[int]) -> Matrix:
    """What each pair of bids adds to the expected margin, up to a constant."""
    results = [[(mine > theirs) - (mine < theirs) for theirs in rival_hand] for mine in turn.hand]
    meeting = mean_prize_left(turn) / max(1, len(turn.prizes_left))
    their_results = [sum(column) for column in zip(*results, strict=True)]
    return [
        [
            turn.stake * result - meeting * (mine + theirs - result)
            for result, theirs in zip(row, their_results, strict=True)
        ]
        for row, mine in zip(results, map(sum, results), strict=True)
    ]


def mean_prize_left(turn: Turn) -> float:
    return fsum(turn.prizes_left) / len(turn.prizes_left) if turn.prizes_left else turn.prize
