"""The reader: learns how a player bids, and forecasts their next card.

It weighs each hunch, held tightly or loosely, by how well it foretold the bids so far. A little
weight returns to every hunch each round, so that it can follow a player who changes habit.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.guesses import Guesses, guess
from gops_arcade.ai.hunches import SPREADS, Sighting, hunches
from gops_arcade.ai.mixes import Mix
from gops_arcade.ai.patterns import Patterns, first_patterns, updated
from gops_arcade.ai.turn import Turn, turns
from gops_arcade.rules import View

CHANGE_OF_HABIT = 0.04  # the chance of one, each round
FIRST_CONFIDENCE = 0.5
CONFIDENCE_PACE = 0.35  # how much of the confidence the latest forecast decides

Matches = Sequence[tuple[View, int]]  # each match of a series, and the player's seat in it


class Reading(NamedTuple):
    forecast: Mix
    confidence: float  # from 0, when the forecasts keep missing, to 1


class _Belief:
    """What the reader thinks after some sightings. It never changes: `_after` gives the next.

    Beliefs compare by identity, which makes them cheap keys for the caches below.
    """

    __slots__ = ("confidence", "patterns", "seen", "weights")

    def __init__(
        self,
        weights: Sequence[float],
        patterns: Patterns | None,
        confidence: float,
        seen: tuple[Sighting, ...],
    ) -> None:
        self.weights = array("d", weights)  # for each hunch, at each spread
        self.patterns = patterns
        self.confidence = confidence
        self.seen = seen


def read(matches: Matches, sees_patterns: bool = False) -> Reading:
    """What a player will bid now."""
    *_, (belief, turn) = _last_match(matches, sees_patterns)
    return _reading(belief, turn)


def readings(matches: Matches, sees_patterns: bool) -> list[Reading]:
    """What was expected in each round of the last match, up to the one in play."""
    return [_reading(belief, turn) for belief, turn in _last_match(matches, sees_patterns)]


def sightings(view: View, seat: int) -> list[Sighting]:
    """The bids of a match, but for the last card, which is no choice."""
    faced = turns(view, seat)[:-1]
    return [Sighting(turn, r.bids[seat]) for turn, r in zip(faced, view.history, strict=False)]


def guess_hunches(turn: Turn, seen: Sequence[Sighting]) -> Guesses:
    return guess(turn, lambda faced: [each.aim(faced, seen) for each in hunches()], tuple(SPREADS))


@cache
def first_weights() -> Sequence[float]:
    return [hunch.weight * share for hunch in hunches() for share in SPREADS.values()]


def _last_match(matches: Matches, sees_patterns: bool) -> Iterator[tuple[_Belief, Turn]]:
    *earlier, (view, seat) = matches
    if not (earlier or view.history):  # a new series, to which old beliefs are only a weight
        for cached in (_after_match, _after, _reading, _guesses):
            cached.cache_clear()
    belief = _first_belief(sees_patterns)
    for match in earlier:
        belief = _after_match(belief, *match)
    *past, turn = turns(view, seat)
    for faced, played in zip(past, view.history, strict=False):
        yield belief, faced
        belief = _after(belief, Sighting(faced, played.bids[seat]))
    yield belief, turn


@cache
def _first_belief(sees_patterns: bool) -> _Belief:
    patterns = first_patterns() if sees_patterns else None
    return _Belief(first_weights(), patterns, FIRST_CONFIDENCE, ())


@lru_cache(maxsize=16)
def _after_match(belief: _Belief, view: View, seat: int) -> _Belief:
    for sighting in sightings(view, seat):
        belief = _after(belief, sighting)
    return belief


@lru_cache(maxsize=64)  # enough for two rivals over a match
def _after(belief: _Belief, sighting: Sighting) -> _Belief:
    turn, bid = sighting
    fits = list(map(mul, belief.weights, _guesses(belief, turn).foretold(bid)))
    chance, patterns = fsum(fits), belief.patterns
    if patterns:
        chance, patterns = patterns.after(sighting, belief.seen, chance)
    marks = min(1.0, chance * len(turn.hand) / 2)  # full for twice as good as chance
    confidence = belief.confidence + CONFIDENCE_PACE * (marks - belief.confidence)
    weights = updated(fits, first_weights(), CHANGE_OF_HABIT)
    return _Belief(weights, patterns, confidence, (*belief.seen, sighting))


@lru_cache(maxsize=64)
def _reading(belief: _Belief, turn: Turn) -> Reading:
    forecast = _guesses(belief, turn).forecast(belief.weights)
    if belief.patterns:
        forecast = belief.patterns.forecast(turn, belief.seen, forecast)
    return Reading(dict(zip(turn.hand, forecast, strict=True)), belief.confidence)


@lru_cache(maxsize=4)  # needed for a forecast, and again a round later to learn from the bid
def _guesses(belief: _Belief, turn: Turn) -> Guesses:
    return guess_hunches(turn, belief.seen)
