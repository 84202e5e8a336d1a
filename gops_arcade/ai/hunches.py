"""The ways of bidding that the reader considers, and how likely each is before any evidence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from math import fsum
from typing import NamedTuple

from gops_arcade.ai.habits import HABITS, Habit, Rule, Tuning
from gops_arcade.ai.turn import Turn

SPREADS = {0.0: 0.3, 0.7: 0.2, 1.4: 0.25, 2.5: 0.25}  # how far bids stray: how common that is

_HEIGHTS = {-2: "the lower", 0: "the middle", 2: "the higher"}  # by offset
_SLOPES = {
    -1: "high on small prizes and low on big ones",
    0: "{} cards, whatever the prize",
    0.5: "over the small prizes and under the big ones",
    1.5: "under the small prizes and over the big ones",
    2: "far under the small prizes and far over the big ones",
}


class Sighting(NamedTuple):
    turn: Turn
    bid: int


# The card that the player aims for in a turn, given all that they were seen to do before it.
Aim = Callable[[Turn, Sequence[Sighting]], float | None]


class Hunch(NamedTuple):
    weight: float
    aim: Aim
    words: Callable[[int], str]  # what follows "bids", given the size of the deck


@cache
def hunches() -> tuple[Hunch, ...]:
    listed = [
        *(hunch for habit in HABITS.values() for hunch in _family(habit.share, _tuned(habit))),
        *_family(0.05, _sloped()),
        Hunch(0.03, _as_last_round, lambda cards: "as far over the prize as the round before"),
        Hunch(0.04, _as_on_the_nearest_prize, lambda cards: "the same again on a like prize"),
        Hunch(0.01, _as_in_the_last_match, lambda cards: "the cards in the same order each match"),
    ]
    total = fsum(hunch.weight for hunch in listed)
    return tuple(hunch._replace(weight=hunch.weight / total) for hunch in listed)


def _family(weight: float, members: Iterable[Hunch]) -> Iterator[Hunch]:
    members = list(members)
    total = sum(int(member.weight) for member in members)
    return (member._replace(weight=weight * member.weight / total) for member in members)


def _tuned(habit: Habit) -> Iterator[Hunch]:
    """A habit at each tuning. The further an offset is from the usual one, the less likely."""
    for offset in habit.offsets:
        for dump_below in habit.dump_limits:
            tuning = Tuning(offset, dump_below)
            weight = max(1, 4 - abs(offset - habit.usual_offset))
            yield Hunch(weight, partial(_by_rule, habit.rule, tuning), partial(habit.words, tuning))


def _sloped() -> Iterator[Hunch]:
    for slope in _SLOPES:
        for offset in _HEIGHTS:
            aim, words = partial(_on_a_slope, slope, offset), partial(_slope_words, slope, offset)
            yield Hunch(1 if offset else 2, aim, words)


def _by_rule(rule: Rule, tuning: Tuning, turn: Turn, seen: Sequence[Sighting]) -> float | None:
    return rule(turn, tuning)


def _slope_words(slope: float, offset: int, cards: int) -> str:
    return _SLOPES[slope].format(_HEIGHTS[offset])


def _on_a_slope(slope: float, offset: int, turn: Turn, seen: Sequence[Sighting]) -> float:
    """A bid that rises more or less steeply than the prize does, or falls."""
    middle = (turn.cards + 1) / 2
    return round(middle + slope * (turn.stake - middle)) + offset


def _as_last_round(turn: Turn, seen: Sequence[Sighting]) -> float:
    return _same_overbid(turn, seen[-1]) if seen else turn.stake


def _as_on_the_nearest_prize(turn: Turn, seen: Sequence[Sighting]) -> float:
    if not seen:
        return turn.stake
    nearest = min(reversed(seen), key=lambda past: abs(past.turn.stake - turn.stake))
    return _same_overbid(turn, nearest)


def _as_in_the_last_match(turn: Turn, seen: Sequence[Sighting]) -> float | None:
    """The card that they played in this round the last time."""
    for past in reversed(seen):
        if past.turn.rounds_played == turn.rounds_played:
            return past.bid
    return None


def _same_overbid(turn: Turn, past: Sighting) -> float:
    return turn.stake + past.bid - past.turn.stake
