"""The banker's rule: lean on a forecast only as far as the rival's mistakes have paid for.

The idea is known as safe exploitation. Sums are in the units of the payoff matrix.
"""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.answer import leaning_on
from gops_arcade.ai.matrix import Matrix

_REFINEMENTS = 3
_ROUNDING = 1e-9


class Wager(NamedTuple):
    rows: list[float]  # the chance of each of my cards
    earnings: list[float]  # beyond the value of the round, by the card that the rival bids

    @property
    def risk(self) -> float:
        """What a rival who knew the mix could take."""
        return -min(self.earnings)


def wager(matrix: Matrix, forecast: Sequence[float], trust: float, bank: float) -> Wager:
    """The best answer to `forecast`, trusted up to `trust`, that risks no more than `bank`."""
    value, safe_rows, _ = leaning_on(forecast, 0, matrix)
    columns = list(zip(*matrix, strict=True))

    def priced(rows: list[float]) -> Wager:
        return Wager(rows, [fsum(map(mul, rows, column)) - value for column in columns])

    def gain(option: Wager) -> float:
        return fsum(map(mul, option.earnings, forecast))

    safe, bold = priced(safe_rows), priced(leaning_on(forecast, trust, matrix).rows)
    if bold.risk <= bank + _ROUNDING:
        return bold
    # The best gain is a concave function of the risk, and each trust finds the point of one slope.
    # Asking for the slope between two known points finds a corner between them, if there is one.
    for _ in range(_REFINEMENTS):
        more_risk, more_gain = bold.risk - safe.risk, gain(bold) - gain(safe)
        if more_gain <= _ROUNDING:
            return safe
        between = priced(leaning_on(forecast, more_risk / (more_risk + more_gain), matrix).rows)
        if between.risk <= bank + _ROUNDING:
            safe = between
        else:
            bold = between
    share = max(0.0, (bank - safe.risk) / (bold.risk - safe.risk))
    return priced(
        [low + share * (high - low) for low, high in zip(safe.rows, bold.rows, strict=True)]
    )
