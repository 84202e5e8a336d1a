"""The banker's rule: lean on a forecast only as far as the rival's mistakes have paid for.

The idea is known as safe exploitation. Sums are in the units of the payoff matrix.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.answer import leaning_on, win_payoffs
from gops_arcade.ai.matrix import Matrix
from gops_arcade.ai.mixes import Mix, weighted
from gops_arcade.ai.position import Position
from gops_arcade.ai.turn import main_rival, turns
from gops_arcade.rules import View

_POINT_OF_SCORE = 0.02  # payoffs run from -1 to 1, and a match's score from 0 to 100
_THRIFT = 0.65  # the share of its trust that it acts on with an empty bank
_RICHES = 15 * _POINT_OF_SCORE  # a bank with which it acts on all
_REFINEMENTS = 3
_ROUNDING = 1e-9


class Wager(NamedTuple):
    rows: list[float]  # the chance of each of my cards
    earnings: list[float]  # beyond the value of the round, by the card that the rival bids

    @property
    def risk(self) -> float:
        """What a rival who knew the mix could take."""
        return -min(self.earnings)


def banked_mix(
    view: View, forecasts: Sequence[Mix], trusts: Sequence[float], opening_bank: float
) -> Mix:
    """There is a forecast and a trust for every round so far, the one in play included.

    The bank is kept nowhere: it follows from the rounds played, whose wagers are cached.
    """
    bank, rival = opening_bank * _POINT_OF_SCORE, main_rival(view.seat)
    for turn, forecast, trust in zip(turns(view, view.seat), forecasts, trusts, strict=True):
        # A small bank is spent only on bargains, since it must live to grow.
        boldness = trust * (_THRIFT + (1 - _THRIFT) * min(1.0, bank / _RICHES))
        made = _wager_in(Position.at(view, turn), tuple(forecast.values()), boldness, bank)
        if turn.rounds_played < len(view.history):
            bid = view.history[turn.rounds_played].bids[rival]
            bank = max(0.0, bank + made.earnings[turn.rival_hand.index(bid)])
    return weighted(view.hand, made.rows)


@lru_cache(maxsize=64)
def _wager_in(position: Position, forecast: tuple[float, ...], trust: float, bank: float) -> Wager:
    return wager(win_payoffs(position), forecast, trust, bank)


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
