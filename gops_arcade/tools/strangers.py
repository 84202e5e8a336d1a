"""Simulated players with loose habits that no mind can have, to test the reader on."""

from collections.abc import Callable, Mapping
from math import sqrt
from typing import NamedTuple

from gops_arcade.ai import Mix, Player, opponent
from gops_arcade.ai.habits import aimed_mix
from gops_arcade.ai.turn import Turn, turns
from gops_arcade.rules import View


class Stranger(NamedTuple):
    aim: Callable[[Turn, View], float]
    spread: float = 0.7

    def mix(self, view: View) -> Mix:
        turn = turns(view, view.seat)[-1]
        return aimed_mix(turn, self.aim(turn, view), self.spread)


class Switcher(NamedTuple):
    """Changes habit half way through the match."""

    early: Player
    late: Player

    def mix(self, view: View) -> Mix:
        return (self.early if 2 * len(view.history) < view.rules.cards else self.late).mix(view)


def _in_three_tiers(turn: Turn, view: View) -> float:
    return (2, 8, 12)[(turn.stake > 4) + (turn.stake > 9)]


def _concedes_the_court(turn: Turn, view: View) -> float:
    return 1 if turn.stake > 10 else turn.stake + 3


def _chases_when_behind(turn: Turn, view: View) -> float:
    behind = view.scores is not None and view.scores[view.seat] < max(view.scores)
    return turn.stake + (3 if behind else -1)


def _tilts_after_a_loss(turn: Turn, view: View) -> float:
    lost = view.history and view.history[-1].winner != view.seat
    return turn.stake + (3 if lost else 0)


def _favours_odd_prizes(turn: Turn, view: View) -> float:
    return turn.stake + (2 if turn.stake % 2 else -2)


def _on_a_curve(turn: Turn, view: View) -> float:
    return sqrt(turn.stake * turn.cards)


def _tops_the_rivals_match(turn: Turn, view: View) -> float:
    rival_hand = view.hands[1 - view.seat]
    return min(rival_hand, key=lambda card: abs(card - turn.stake)) + 1


STRANGERS: Mapping[str, Player] = {
    "three tiers of bid": Stranger(_in_three_tiers),
    "concedes J, Q and K": Stranger(_concedes_the_court),
    "chases when behind": Stranger(_chases_when_behind),
    "tilts after a loss": Stranger(_tilts_after_a_loss),
    "favours odd prizes": Stranger(_favours_odd_prizes),
    "bids on a curve": Stranger(_on_a_curve),
    "tops the rival's nearest card": Stranger(_tops_the_rivals_match),
}

SWITCHERS: Mapping[str, Player] = {
    f"{early}, then {late}": Switcher(opponent(early), opponent(late))
    for early, late in (("match", "hoarder"), ("hoarder", "one-above"), ("one-above", "zigzag"))
}
