"""Exact search: the value of best play, by solving every round that can follow."""

from collections.abc import Callable, Collection
from math import fsum

from gops_arcade.ai.matrix import game_value
from gops_arcade.ai.position import Stakes, Worth, outcomes, payoffs
from gops_arcade.ai.shapes import Shape, distinct_moves
from gops_arcade.rules import TieRule


class Search:
    """A judge that searches on until `known` has the answer, as it must when no prize is left.

    It keeps all that it solves until its `with` block ends.
    """

    def __init__(self, ties: TieRule, known: Callable[[Stakes], Worth | None]) -> None:
        self._ties = ties
        self._known = known
        self._worths: dict[Stakes, Worth] = {}

    def __enter__(self) -> "Search":
        return self

    def __exit__(self, *error: object) -> None:
        self._worths.clear()

    def __call__(self, stakes: Stakes) -> Worth:
        worth = self._worths.get(stakes)
        if worth is None:
            worth = self._worths[stakes] = self._known(stakes) or self.starting_with(
                stakes.prizes, stakes
            )
        return worth

    def starting_with(self, next_prizes: Collection[int], stakes: Stakes) -> Worth:
        """The worth when the prize turned next is any one of `next_prizes`."""
        prizes, lead, pot = stakes
        rounds = [
            outcomes(prize, Stakes(prizes[:at] + prizes[at + 1 :], lead, pot), self._ties, self)
            for at, prize in enumerate(prizes)
            if prize in next_prizes
        ]
        solved: dict[Shape, float] = {}

        def worth(shape: Shape) -> float:
            if shape not in solved:
                moves = distinct_moves(shape)
                values = [game_value(payoffs(moves, worth_after)) for worth_after in rounds]
                solved[shape] = fsum(values) / len(values)
            return solved[shape]

        return worth
