"""Choosing a mix from a round's payoffs: safely, or leaning on what the rival is likely to bid."""

from collections.abc import Sequence
from math import fsum
from operator import mul

from gops_arcade.ai.matrix import Matrix, Solution, solve
from gops_arcade.ai.position import Position
from gops_arcade.ai.solver import is_exact, quick_points_matrix, win_matrix

# Both are shares of a win, too small to cost a result. They choose among equally safe mixes.
_POINT_OF_MARGIN = 1e-6
_FAINT_TRUST = 2e-4
_POINT_BEFORE_BONUSES = 0.01  # while bonuses may come no lead is safe, so every point counts
_STRAY_BIDS = 0.3  # of a rival who is otherwise taken to play for points


def leaning_on(forecast: Sequence[float], trust: float, matrix: Matrix) -> Solution:
    """Solves the game in which the rival follows `forecast` with chance `trust`, or else is free.

    With no trust that is the equilibrium, and with full trust a pure counter.
    """
    leaning = []
    for row in matrix:
        expected = trust * fsum(map(mul, row, forecast))
        leaning.append([expected + (1 - trust) * payoff for payoff in row])
    return solve(leaning)


def win_payoffs(position: Position) -> Matrix:
    """The result first and the margin second, so that play stays sensible in a decided match."""
    point = _POINT_BEFORE_BONUSES if position.open_ended else _POINT_OF_MARGIN
    return [
        [result + point * margin for result, margin in zip(*rows, strict=True)]
        for rows in zip(win_matrix(position), quick_points_matrix(position), strict=True)
    ]


def safe_play_for_the_win(position: Position) -> Solution:
    """An equilibrium. An endgame has many, and this is the one that best punishes the usual
    mistake, which is to go on playing for points."""
    payoffs = win_payoffs(position)
    if not is_exact(position):
        return solve(payoffs)
    for_points = solve(quick_points_matrix(position)).columns
    usual = [(1 - _STRAY_BIDS) * chance + _STRAY_BIDS / len(for_points) for chance in for_points]
    return leaning_on(usual, _FAINT_TRUST, payoffs)
