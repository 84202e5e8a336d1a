"""A two-player position with open prizes, and the matrix game that its round poses."""

from collections.abc import Callable
from typing import NamedTuple

from gops_arcade.ai.matrix import Matrix
from gops_arcade.ai.shapes import Moves, Shape, shape_of
from gops_arcade.ai.turn import Turn
from gops_arcade.rules import Rules, TieRule, View


class Stakes(NamedTuple):
    """All of a position but the hands, before the next prize is turned."""

    prizes: tuple[int, ...]  # sorted
    lead: int
    pot: int = 0


# What a position is worth to me. Many shapes share their stakes, so those are given first.
Worth = Callable[[Shape], float]
Judge = Callable[[Stakes], Worth]


class Position(NamedTuple):
    rules: Rules
    shape: Shape
    prize: int
    stakes: Stakes  # without the prize on offer
    next_prize: int | None = None  # if it is shown
    open_ended: bool = False  # bonuses may come, which no table knows of

    @property
    def cards_left(self) -> int:
        return len(self.stakes.prizes) + 1

    @classmethod
    def of(cls, view: View) -> "Position":
        if view.prize is None or view.prizes_left is None or view.scores is None:
            raise ValueError("a position needs a prize that is face up")
        rival = 1 - view.seat
        lead = view.scores[view.seat] - view.scores[rival]
        stakes = Stakes(view.prizes_left, lead, view.pot or 0)
        shape = shape_of(view.hand, view.hands[rival])
        return cls(view.rules, shape, view.prize, stakes, view.next_prize, view.open_ended)

    @classmethod
    def at(cls, view: View, turn: Turn) -> "Position":
        """The position in any of the turns that the view's own seat has faced."""
        if turn.rounds_played == len(view.history):
            return cls.of(view)
        prizes = [*(played.prize for played in view.history), view.prize]
        following = prizes[turn.rounds_played + 1] if view.rules.shows_next else None
        stakes = Stakes(tuple(map(int, turn.prizes_left)), int(turn.lead), int(turn.pot))
        shape = shape_of(turn.hand, turn.rival_hand)
        return cls(view.rules, shape, int(turn.prize), stakes, following, view.open_ended)


def outcomes(prize: int, stakes: Stakes, ties: TieRule, judge: Judge) -> tuple[Worth, Worth, Worth]:
    """The worth of the hands left after a tie, a win and a loss: at indices 0, 1 and -1."""
    prizes, lead, pot = stakes
    stake = prize + pot
    won = judge(Stakes(prizes, lead + stake))
    lost = judge(Stakes(prizes, lead - stake))
    if ties == "random":
        return lambda shape: (won(shape) + lost(shape)) / 2, won, lost
    return judge(Stakes(prizes, lead, stake if ties == "carry" and prizes else 0)), won, lost


def payoffs(moves: Moves, worth_after: tuple[Worth, Worth, Worth]) -> Matrix:
    return [[worth_after[result](left) for result, left in row] for row in moves]
