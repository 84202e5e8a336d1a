"""Patterns: a player whose move depends on a cue, such as the place in a cycle or the score.

A cue sorts the rounds into cases, and the move made in each case is learned apart. So a few dozen
moves and cues stand for millions of short rules, and none of them has to be listed.
"""

from array import array
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from math import fsum
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.guesses import Chances, Guesses, guess
from gops_arcade.ai.habits import HABITS, Rule, Tuning, card_at
from gops_arcade.ai.hunches import Sighting
from gops_arcade.ai.triggers import TRIGGERS
from gops_arcade.ai.turn import Turn
from gops_arcade.ai.words import shifted

SPREADS = {0.0: 0.55, 0.8: 0.45}  # how far bids stray: how common that is
CHANGE_OF_MOVE = 0.02  # the chance of one, each time that a case comes up
CHANGE_OF_CUE = 0.02  # the chance of one, each round
LIKENESS = 0.4  # the chance that a new case has the move of the rounds at large
NO_PATTERN = 0.5  # the chance that the plain hunches have the player right

_CYCLES = {2: 2, 3: 2.5, 4: 2, 5: 0.7, 6: 0.7}  # by length: how common it is

Weights = Sequence[float]  # for each move, at each spread


class Move(NamedTuple):
    weight: float
    aim: Callable[[Turn], float | None]
    words: Callable[[int], str]  # what follows "bids", given the size of the deck


class Grouping(NamedTuple):
    weight: float
    case: Callable[[Turn, Sequence[Sighting]], Hashable]


@cache
def moves() -> tuple[Move, ...]:
    return (
        *_by_habit("match", {-3: 1, -2: 2, -1: 3, 0: 8, 1: 10, 2: 8, 3: 6, 4: 3, 5: 2, 6: 1}),
        *_by_habit("low-to-high", {0: 14, 1: 1}),
        *_by_habit("high-to-low", {0: 5, -1: 1}),
        *_by_habit("same-rank", {0: 2, 1: 1}),
        *_by_habit("copycat", {0: 1, 1: 1}),
        *_by_habit("mimic", {0: 1}),
        *_by_habit("random", {0: 4}),
        *(Move(1.5, partial(_over_or_lowest, n), partial(_or_lowest_words, n)) for n in range(4)),
        Move(1, lambda turn: card_at(turn, len(turn.hand) // 2), lambda cards: "the middle card"),
        Move(1, _mirror, lambda cards: "as far from the top as the prize is from the bottom"),
        Move(1, _tops_nearest, lambda cards: "one above the rival's card nearest the prize"),
    )


@cache
def cues() -> tuple[Grouping, ...]:
    """The first has one case, which holds every round."""
    return (
        Grouping(2, lambda turn, seen: None),
        *(Grouping(weight, partial(_place_in_cycle, length)) for length, weight in _CYCLES.items()),
        *(Grouping(0.5, partial(_place_in_endless_cycle, length)) for length in (2, 3, 4)),
        *(Grouping(1, partial(_by_trigger, trigger.holds)) for trigger in TRIGGERS.values()),
        Grouping(2, _last_move),  # finds a cycle wherever it starts
        Grouping(1, lambda turn, seen: turn.last_result),
        Grouping(0.5, lambda turn, seen: turn.rival_overbid > 0),
        Grouping(1.5, lambda turn, seen: turn.prize % 2),
        Grouping(0.5, lambda turn, seen: turn.prize % 3),
        Grouping(1.5, lambda turn, seen: 3 * (turn.prize - 1) // turn.cards),
        Grouping(0.5, lambda turn, seen: turn.prize),
    )


class Patterns(NamedTuple):
    """What has been learned so far. The plain hunches compete with the cues for belief."""

    plain: float
    cue_weights: Sequence[float]
    cases: Sequence[Mapping[Hashable, Weights]]  # for each cue

    def forecast(self, turn: Turn, seen: Sequence[Sighting], plain: Chances) -> Chances:
        in_play = [weights for _, weights in self._in_play(turn, seen)]
        shares = [weight / (1 - self.plain) for weight in self.cue_weights]
        backing = [fsum(map(mul, shares, weights)) for weights in zip(*in_play, strict=True)]
        return [
            self.plain * by_hunch + (1 - self.plain) * by_cue
            for by_hunch, by_cue in zip(plain, guess_moves(turn).forecast(backing), strict=True)
        ]

    def after(
        self, sighting: Sighting, seen: Sequence[Sighting], plain: float
    ) -> tuple[float, "Patterns"]:
        """Given the plain hunches' chance for a bid: the whole forecast's, and what it teaches."""
        turn, bid = sighting
        foretold = guess_moves(turn).foretold(bid)
        returned = [CHANGE_OF_MOVE * weight for weight in first_moves()]
        cases, fits = [], [self.plain * plain]
        for known, belief, (case, weights) in zip(
            self.cases, self.cue_weights, self._in_play(turn, seen), strict=True
        ):
            move_fits = list(map(mul, weights, foretold))
            fit = fsum(move_fits)
            kept = (1 - CHANGE_OF_MOVE) / fit
            learned = [kept * each + back for each, back in zip(move_fits, returned, strict=True)]
            cases.append({**known, case: array("d", learned)})
            fits.append(belief * fit)
        first = first_patterns()
        beliefs = updated(fits, [first.plain, *first.cue_weights], CHANGE_OF_CUE)
        return fsum(fits), Patterns(beliefs[0], beliefs[1:], cases)

    def _in_play(self, turn: Turn, seen: Sequence[Sighting]) -> Iterator[tuple[Hashable, Weights]]:
        """Each cue's case in this turn, and what is believed of the move in it."""
        at_large = self.cases[0].get(None, first_moves())
        new = updated(first_moves(), at_large, LIKENESS)
        for cue, known in zip(cues(), self.cases, strict=True):
            case = cue.case(turn, seen)
            yield case, known.get(case, new)


def updated(fits: Weights, first: Weights, change: float) -> list[float]:
    """Bayes' rule, and then a share of the belief goes back to where it began."""
    kept = (1 - change) / fsum(fits)
    return [kept * fit + change * weight for fit, weight in zip(fits, first, strict=True)]


@lru_cache(maxsize=4)  # needed for a forecast, and again to learn from the bid
def guess_moves(turn: Turn) -> Guesses:
    return guess(turn, lambda faced: [move.aim(faced) for move in moves()], tuple(SPREADS))


@cache
def first_moves() -> Weights:
    total = fsum(move.weight for move in moves())
    return [move.weight * share / total for move in moves() for share in SPREADS.values()]


@cache
def first_patterns() -> Patterns:
    share = (1 - NO_PATTERN) / fsum(cue.weight for cue in cues())
    return Patterns(NO_PATTERN, [cue.weight * share for cue in cues()], [{} for _ in cues()])


def _by_habit(name: str, weights: Mapping[int, float]) -> Iterator[Move]:
    habit = HABITS[name]
    for offset, weight in weights.items():
        tuning = Tuning(offset)
        yield Move(weight, partial(_aim, habit.rule, tuning), partial(habit.words, tuning))


def _aim(rule: Rule, tuning: Tuning, turn: Turn) -> float | None:
    return rule(turn, tuning)


def _over_or_lowest(overbid: int, turn: Turn) -> float:
    return next((card for card in turn.hand if card >= turn.stake + overbid), turn.hand[0])


def _or_lowest_words(overbid: int, cards: int) -> str:
    return f"at least {shifted('the prize', overbid)} or else the lowest card"


def _mirror(turn: Turn) -> float:
    return turn.cards + 1 - turn.stake


def _tops_nearest(turn: Turn) -> float:
    return min(turn.rival_hand, key=lambda card: abs(card - turn.stake)) + 1


def _last_move(turn: Turn, seen: Sequence[Sighting]) -> Hashable:
    if not turn.rounds_played:
        return None
    faced, bid = seen[-1]
    overbid = bid - faced.stake
    return "dump" if bid == faced.hand[0] and overbid < 0 else max(-1, min(4, overbid))


def _place_in_endless_cycle(length: int, turn: Turn, seen: Sequence[Sighting]) -> int:
    """For a player who counts on from one match into the next, the forced last cards too."""
    return (len(seen) + len(seen) // (turn.cards - 1)) % length


def _place_in_cycle(length: int, turn: Turn, seen: Sequence[Sighting]) -> int:
    return turn.rounds_played % length


def _by_trigger(holds: Callable[[Turn], bool], turn: Turn, seen: Sequence[Sighting]) -> bool:
    return holds(turn)
