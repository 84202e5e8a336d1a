"""Three seats, where two bots that simply answered their forecasts would cancel each other out.

So all three seats answer one another, smoothly and again and again, until the mixes settle. A
forecast takes the place of a rival's part in that only as far as it has foretold their bids better.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, fsum, sqrt
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.guesses import WHIM
from gops_arcade.ai.mixes import Mix, weighted
from gops_arcade.ai.turn import Turn

ANSWERS = 24
FIRST_TRUST = 0.4
CHANGE_OF_HEART = 0.03
WARY = 0.06
SURE = 0.01
KEEPING = 1.0
DOUBT = 0.3
SPITE = 1.0
PACE = 2.0

_RIVALS = ((1, 2), (0, 2), (0, 1))

ByRank = Sequence[float]  # a number for each rank of the deck, from the ace up


class Seat(NamedTuple):
    turn: Turn
    forecast: tuple[float, ...] = ()  # for each card in its hand
    trust: float = 0.0  # the chance that it follows the forecast, and does not calculate


class Settled(NamedTuple):
    calculated: Mix  # what a seat bids if it calculates
    expected: Mix  # with its forecast blended in


def trust_after(trust: float, by_forecast: float, by_calculation: float, choices: int) -> float:
    """Bayes' rule, given the chance that each account of a rival gave to the card that they bid."""
    habitual = trust * by_forecast
    calculating = (1 - trust) * ((1 - WHIM) * by_calculation + WHIM / choices)
    believed = habitual / (habitual + calculating)
    return believed + CHANGE_OF_HEART * (FIRST_TRUST - believed)


@lru_cache(maxsize=64)
def settle(seats: tuple[Seat, ...], for_the_win: bool) -> list[Settled]:
    turns = [seat.turn for seat in seats]
    cards = turns[0].cards
    evenly = [_by_rank(cards, turn.hand, [1 / len(turn.hand)] * len(turn.hand)) for turn in turns]
    outlooks = [_outlook(turn, evenly[a], evenly[b]) for turn, (a, b) in zip(turns, _RIVALS, strict=True)]
    stakes = _stakes(turns, [later for later, _ in outlooks], for_the_win)
    prizes = turns[0].prizes_left or (1,)
    mean_prize = fsum(prizes) / len(prizes)
    tolerances = [
        mean_prize * (WARY + (SURE - WARY) * min(seats[a].trust, seats[b].trust))
        for a, b in _RIVALS
    ]

    mixes = [[1 / len(turn.hand)] * len(turn.hand) for turn in turns]
    for step in range(ANSWERS):
        expected = [_expected(seat, mix) for seat, mix in zip(seats, mixes, strict=True)]
        dense = [_by_rank(cards, turn.hand, mix) for turn, mix in zip(turns, expected, strict=True)]
        pace = PACE / (step + PACE)
        for index, (a, b) in enumerate(_RIVALS):
            now = _worth_now(dense[a], dense[b], stakes[index])
            gains = [now[card - 1] - KEEPING * kept for card, kept in outlooks[index][1].items()]
            answer = _smoothed(gains, tolerances[index])
            mixes[index] = [old + pace * (new - old) for old, new in zip(mixes[index], answer, strict=True)]
    return [
        Settled(weighted(seat.turn.hand, mix), weighted(seat.turn.hand, _expected(seat, mix)))
        for seat, mix in zip(seats, mixes, strict=True)
    ]


def _expected(seat: Seat, mix: list[float]) -> list[float]:
    if not seat.trust:
        return mix
    return [own + seat.trust * (told - own) for own, told in zip(mix, seat.forecast, strict=True)]


def _by_rank(cards: int, hand: Sequence[int], chances: Sequence[float]) -> ByRank:
    dense = [0.0] * cards
    for card, chance in zip(hand, chances, strict=True):
        dense[card - 1] = chance
    return dense


def _worth_now(first: ByRank, second: ByRank, stakes: Sequence[float]) -> ByRank:
    """What each rank gains in this round. `stakes` has the worth of my taking the prize, and of
    each rival's taking it."""
    mine, firsts, seconds = stakes
    worths = []
    first_below = second_below = 1.0
    settled_above = 0.0  # by the bids in which a rival goes higher than the rank
    for one, other in zip(reversed(first), reversed(second), strict=True):
        first_below -= one
        second_below -= other
        worths.append(
            settled_above
            + mine * first_below * second_below
            + firsts * other * first_below  # I cancel with the second, and the first steals
            + seconds * one * second_below
        )
        settled_above += mine * one * other + firsts * one * second_below + seconds * other * first_below
    return worths[::-1]


def _outlook(turn: Turn, first: ByRank, second: ByRank) -> tuple[float, dict[int, float]]:
    """The points that a hand will take later, and what it gives up by playing each card now.

    The cards kept go to the prizes left in order of strength, against any cards of the rivals.
    """
    strengths = _worth_now(first, second, (1, 0, 0))
    ranked = sorted(turn.hand, key=lambda card: strengths[card - 1])
    chances = [strengths[card - 1] for card in ranked]
    steps = (prize * (high - low) for prize, low, high in zip(turn.prizes_left, chances, chances[1:], strict=False))
    costs = dict(zip(ranked, accumulate(steps, initial=0.0), strict=True))
    later = fsum(map(mul, turn.prizes_left, chances[1:])) - fsum(costs.values()) / len(costs)
    return later, dict(sorted(costs.items()))


def _stakes(turns: Sequence[Turn], later: Sequence[float], for_the_win: bool) -> list[tuple[float, ...]]:
    """For each seat, in points: the worth of its taking the prize, and of each rival's."""
    stake, prizes = turns[0].stake, turns[0].prizes_left
    scale = fsum(prizes) / (fsum(later) or 1)
    top = max(turn.lead for turn in turns)
    finals = [(0 if turn.lead == top else turn.lead) + scale * points for turn, points in zip(turns, later, strict=True)]
    doubt = DOUBT * sqrt(fsum(prize * prize for prize in prizes)) + 0.5
    out = []
    for index, (a, b) in enumerate(_RIVALS):
        threat = _smoothed([finals[a], finals[b]], doubt) if for_the_win else [0.5, 0.5]
        out.append((stake / (1 + SPITE / 2), *(-stake * SPITE * t / (1 + SPITE / 2) for t in threat)))
    return out


def _smoothed(gains: Sequence[float], tolerance: float) -> list[float]:
    best = max(gains)
    pulls = [exp((gain - best) / tolerance) for gain in gains]
    total = fsum(pulls)
    return [pull / total for pull in pulls]
