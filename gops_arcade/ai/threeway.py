"""Three seats, where two bots that simply answered their forecasts would cancel each other out.

So all three seats answer one another, smoothly and again and again, until the mixes settle. A
forecast takes the place of a rival's part in that only as far as it has foretold their bids better.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import exp, fsum, sqrt
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.guesses import WHIM, Chances
from gops_arcade.ai.mixes import Mix, weighted
from gops_arcade.ai.rough import mean_prize_left
from gops_arcade.ai.turn import Turn, main_rival, turns
from gops_arcade.play.bids import Thought
from gops_arcade.rules import View

ANSWERS = 16  # by each seat
FIRST_TRUST = 0.4  # the chance that a rival has a habit, and does not calculate
CHANGE_OF_HEART = 0.03  # the chance of one, each round
# A card that gains this many mean prizes less than the best is played 1/e as often.
WARY_TOLERANCE = 0.06
TRUSTING_TOLERANCE = 0.01
SPITE = 1.0  # what a point for the rivals, shared between them, weighs against one of its own
DOUBT = 0.3  # how far a final score may stray, in roots of the prizes' summed squares

_RIVALS = ((1, 2), (0, 2), (0, 1))  # of each seat

ByRank = Sequence[float]  # a number for each rank of the deck, from the ace up


class _Seat(NamedTuple):
    turn: Turn
    forecast: tuple[float, ...] = ()  # for each card in its hand
    trust: float = 0.0

    def expected(self, calculated: Chances) -> Chances:
        if not self.trust:
            return calculated
        pairs = zip(calculated, self.forecast, strict=True)
        return [own + self.trust * (foretold - own) for own, foretold in pairs]

    def by_rank(self, chances: Chances) -> ByRank:
        dense = [0.0] * self.turn.cards
        for card, chance in zip(self.turn.hand, chances, strict=True):
            dense[card - 1] = chance
        return dense


class _Outlook(NamedTuple):
    later: float  # the points that a hand should take after this round
    costs: Mapping[int, float]  # how many of them it gives up by playing each card now


class _Stakes(NamedTuple):
    """What it is worth to a seat that the prize goes to itself, or to either rival."""

    mine: float
    firsts: float = 0.0
    seconds: float = 0.0


def three_way_thought(
    view: View, forecasts: Mapping[int, Sequence[Mix]], reading: float, for_the_win: bool
) -> Thought:
    """`forecasts` has, for each rival that is read, one for every round so far.

    The trust in them is kept nowhere: it follows from the rounds played, which are cached.
    """
    faced = [turns(view, seat) for seat in view.rules.seats]
    trusts = dict.fromkeys(forecasts, FIRST_TRUST)
    most_trust = 1 - (1 - reading) ** 3  # more than in a duel: there is no safe mix to give up

    def table_in(index: int) -> tuple[_Seat, ...]:
        return tuple(
            _Seat(each[index], tuple(forecasts[seat][index].values()), most_trust * trusts[seat])
            if seat in forecasts
            else _Seat(each[index])
            for seat, each in enumerate(faced)
        )

    for index, played in enumerate(view.history if forecasts else ()):
        table = table_in(index)
        calculated = _settled(table, for_the_win)
        for seat in forecasts:
            place = table[seat].turn.hand.index(played.bids[seat])
            trusts[seat] = _trust_after(trusts[seat], table[seat].forecast, calculated[seat], place)
    table, rival = table_in(len(view.history)), main_rival(view.seat)
    calculated = _settled(table, for_the_win)
    expected = table[rival].expected(calculated[rival])
    return Thought(
        weighted(view.hand, calculated[view.seat]), weighted(view.hands[rival], expected)
    )


def _trust_after(trust: float, forecast: Sequence[float], calculated: Chances, place: int) -> float:
    """Bayes' rule, on seeing the card at `place` in the hand."""
    habitual = trust * forecast[place]
    calculating = (1 - trust) * ((1 - WHIM) * calculated[place] + WHIM / len(calculated))
    believed = habitual / (habitual + calculating)
    return believed + CHANGE_OF_HEART * (FIRST_TRUST - believed)


@lru_cache(maxsize=64)
def _settled(table: tuple[_Seat, ...], for_the_win: bool) -> list[Chances]:
    """What each seat bids if it calculates."""
    mixes = [[1 / len(seat.turn.hand)] * len(seat.turn.hand) for seat in table]
    evenly = list(map(_Seat.by_rank, table, mixes))
    outlooks = [_outlook(table[n].turn, evenly[a], evenly[b]) for n, (a, b) in enumerate(_RIVALS)]
    stakes = _stakes([seat.turn for seat in table], outlooks, for_the_win)
    tolerances = [_tolerance(table[a], table[b]) for a, b in _RIVALS]
    for step in range(ANSWERS):
        expected = list(map(_Seat.by_rank, table, map(_Seat.expected, table, mixes)))
        pace = 2 / (step + 2)  # an average in which the later answers count for more
        for n, (a, b) in enumerate(_RIVALS):
            now = _worth_now(expected[a], expected[b], stakes[n])
            gains = [now[card - 1] - cost for card, cost in outlooks[n].costs.items()]
            answer = zip(mixes[n], _smoothed(gains, tolerances[n]), strict=True)
            mixes[n] = [old + pace * (new - old) for old, new in answer]
    return mixes


def _worth_now(first: ByRank, second: ByRank, stakes: _Stakes) -> ByRank:
    """What each rank gains in this round, against two rivals' mixes."""
    mine, firsts, seconds = stakes
    worths = []
    first_below = second_below = 1.0
    if_outbid = 0.0
    for one, other in zip(reversed(first), reversed(second), strict=True):
        first_below -= one
        second_below -= other
        first_tops, second_tops = one * second_below, other * first_below
        # To bid the same as the higher rival hands the prize to the lower.
        if_cancelled = firsts * second_tops + seconds * first_tops
        worths.append(mine * first_below * second_below + if_cancelled + if_outbid)
        if_outbid += mine * one * other + firsts * first_tops + seconds * second_tops
    return worths[::-1]


def _outlook(turn: Turn, first: ByRank, second: ByRank) -> _Outlook:
    """The cards kept go to the prizes left in order of strength, against any of the rivals'."""
    strengths = _worth_now(first, second, _Stakes(1))
    ranked = sorted(turn.hand, key=lambda card: strengths[card - 1])
    chances = [strengths[card - 1] for card in ranked]
    rises = [stronger - weaker for weaker, stronger in pairwise(chances)]
    costs = list(accumulate(map(mul, turn.prizes_left, rises), initial=0.0))
    later = fsum(map(mul, turn.prizes_left, chances[1:])) - fsum(costs) / len(costs)
    return _Outlook(later, dict(sorted(zip(ranked, costs, strict=True))))


def _stakes(
    faced: Sequence[Turn], outlooks: Sequence[_Outlook], for_the_win: bool
) -> list[_Stakes]:
    """To play for the win is to grudge a point most to the rival who is likelier to win."""
    prizes = faced[0].prizes_left
    scale = fsum(prizes) / (fsum(outlook.later for outlook in outlooks) or 1)
    finals = [
        min(0, turn.lead) + scale * outlook.later
        for turn, outlook in zip(faced, outlooks, strict=True)
    ]
    doubt = DOUBT * sqrt(fsum(prize * prize for prize in prizes)) + 0.5
    # A prize that it lets go is half for each rival, and to take it must be worth just the stake.
    mine = faced[0].stake / (1 + SPITE / 2)
    threats = [
        _smoothed([finals[a], finals[b]] if for_the_win else [0, 0], doubt) for a, b in _RIVALS
    ]
    return [_Stakes(mine, *(-mine * SPITE * threat for threat in pair)) for pair in threats]


def _tolerance(first: _Seat, second: _Seat) -> float:
    trust = min(first.trust, second.trust)
    tolerance = WARY_TOLERANCE + trust * (TRUSTING_TOLERANCE - WARY_TOLERANCE)
    return tolerance * mean_prize_left(first.turn)


def _smoothed(gains: Sequence[float], tolerance: float) -> Chances:
    best = max(gains)
    pulls = [exp((gain - best) / tolerance) for gain in gains]
    total = fsum(pulls)
    return [pull / total for pull in pulls]
