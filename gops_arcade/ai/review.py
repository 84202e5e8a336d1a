"""A round looked back on, from either seat: its chances, its choices and its luck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum
from operator import mul
from typing import Literal, NamedTuple

from gops_arcade.ai.answer import leaning_on
from gops_arcade.ai.matrix import Matrix, game_value, solve
from gops_arcade.ai.mixes import Mix, weighted
from gops_arcade.ai.position import Position
from gops_arcade.ai.solver import is_exact, quick_points_matrix, win_matrix
from gops_arcade.rules import Match, Rules, View

NOTABLE_SWING = 0.05  # in win chance
# Both are too small to cost a result. They choose among mixes that are equally good.
_POINT_OF_MARGIN = 1e-7
_FAINT_TRUST = 1e-4
_CERTAIN = 1 - 1e-9

Verdict = Literal["choice", "luck", "even"]


class Outlook(NamedTuple):
    """A turned prize, before the bids. Chances count a draw as a half."""

    chance: float
    mix: Mix  # the best, against a rival who plays as well as can be
    exact: bool  # or else an estimate
    sure_cards: tuple[int, ...]  # each wins the match, whatever follows
    card_chances: dict[int, float]  # against such a rival


@dataclass(frozen=True, slots=True)
class RoundReview:
    """Chances run from 0 to 1, count a draw as a half, and suppose best play afterwards."""

    before: float  # with the prize turned, before the bids
    after: float
    card_chances: dict[int, float]  # against `rival_mix`
    exact: bool  # or else an estimate
    choice: float  # the card played less the best card
    luck: float  # `after` less the card played
    verdict: Verdict
    rival_mix: Mix = field(default_factory=dict)
    best_mix: Mix = field(default_factory=dict)
    sure_cards: tuple[int, ...] = ()
    replies: dict[int, float] = field(default_factory=dict)  # what each rival card would have left


def can_evaluate(rules: Rules) -> bool:
    return rules.players == 2 and not rules.hidden_prizes and not rules.shows_next


def outlook(view: View) -> Outlook:
    if not can_evaluate(view.rules) or view.open_ended:
        raise ValueError("only a plain match of two players with open prizes can be reviewed")
    position = Position.of(view)
    matrix, exact = _results(position), is_exact(position)
    rows = zip(view.hand, matrix, strict=True)
    sure = tuple(card for card, row in rows if exact and min(row) > _CERTAIN)
    best = solve(_results_then_margins(position))
    chances = _card_chances(view, best.columns)
    return Outlook(
        _chance(game_value(matrix)), weighted(view.hand, best.rows), exact, sure, chances
    )


def review_round(
    match: Match, index: int, rival_mix: Mix | None = None, seat: int = 0
) -> RoundReview:
    """Round `index`, counted from 0, in which the rival of `seat` drew its bid from `rival_mix`.

    Where no mix is known, as for a person, best play stands in for it.
    """
    if index not in range(len(match.history)):
        raise ValueError(f"round {index} has not been played")
    view = match.after(index).view(seat)
    ahead = outlook(view)
    position, played = Position.of(view), match.history[index]
    mine, theirs, rival_hand = played.bids[seat], played.bids[1 - seat], view.hands[1 - seat]
    matrix = _results(position)
    rival_mix = rival_mix or _sternest_mix(view, mine)
    card_chances = _card_chances(view, [rival_mix.get(card, 0.0) for card in rival_hand])

    if played.tied and played.winner is not None:
        # The matrix holds the mean of both awards. This is the one that was drawn.
        award = played.awarded if played.winner == seat else -played.awarded
        drawn = position.stakes._replace(lead=position.stakes.lead + award)
        matrix = _results(position._replace(prize=0, stakes=drawn))
    after = _chance(matrix[view.hand.index(mine)][rival_hand.index(theirs)])

    choice = card_chances[mine] - max(card_chances.values())
    luck = after - card_chances[mine]
    return RoundReview(
        ahead.chance,
        after,
        card_chances,
        ahead.exact,
        choice,
        luck,
        _verdict(choice, luck),
        rival_mix,
        ahead.mix,
        ahead.sure_cards,
        replies(view, mine),
    )


def replies(view: View, card: int) -> dict[int, float]:
    """The chance that `card` leaves, against each card that the rival holds."""
    row = _results(Position.of(view))[view.hand.index(card)]
    return dict(zip(view.hands[1 - view.seat], map(_chance, row), strict=True))


def _card_chances(view: View, rival_odds: Sequence[float]) -> dict[int, float]:
    rows = zip(view.hand, _results(Position.of(view)), strict=True)
    return {card: _chance(fsum(map(mul, row, rival_odds))) for card, row in rows}


def _sternest_mix(view: View, card: int) -> Mix:
    """Of the rival's best mixes, of which an endgame has many, the one that `card` likes least.

    Any other could let a card that throws away a sure win pass for as good as the winning one.
    """
    payoffs = _results_then_margins(Position.of(view))
    theirs = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    played = [float(held == card) for held in view.hand]
    return weighted(view.hands[1 - view.seat], leaning_on(played, _FAINT_TRUST, theirs).rows)


@lru_cache(maxsize=4)
def _results(position: Position) -> Matrix:
    return win_matrix(position)


@lru_cache(maxsize=1)
def _results_then_margins(position: Position) -> Matrix:
    return [
        [result + _POINT_OF_MARGIN * margin for result, margin in zip(*rows, strict=True)]
        for rows in zip(_results(position), quick_points_matrix(position), strict=True)
    ]


def _chance(result: float) -> float:
    return max(0.0, min(1.0, (result + 1) / 2))


def _verdict(choice: float, luck: float) -> Verdict:
    if max(-choice, abs(luck)) < NOTABLE_SWING:
        return "even"
    return "choice" if -choice >= abs(luck) else "luck"
