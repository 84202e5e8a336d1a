"""The reader's best hunch about a player, in plain words."""

from collections.abc import Iterator, Sequence
from math import log
from operator import add
from typing import NamedTuple

from gops_arcade.ai import hunches, patterns
from gops_arcade.ai.guesses import Guesses
from gops_arcade.ai.hunches import Sighting
from gops_arcade.ai.reader import first_weights, guess_hunches, sightings
from gops_arcade.ai.triggers import TRIGGERS
from gops_arcade.rules import View

CONVINCING = log(100)  # a hunch must be this much likelier than bids made at random
_PATTERN_COST = log(0.01)  # the chance of any one cue, before the bids are seen
_CYCLES = (2, 3, 4)
_LOOSE_SPREAD = 1.0

Evidence = list[float]  # the log of how much better than chance each guess foretold a bid


class _Finding(NamedTuple):
    odds: float  # their log, against bids made at random
    words: str


def best_hunch(views: Sequence[View], seat: int | None = None) -> str | None:
    """What follows "you bid", such as "one above the prize", or None if nothing stands out.

    There is a view for each match, oldest first. The player is in `seat`, or else in each view's
    own. It takes about as long as reading those matches, so keep it out of a frame.
    """
    seen = [each for view in views for each in sightings(view, view.seat if seat is None else seat)]
    if not seen:
        return None
    best = max([_plain(seen), *_patterns(seen)])
    return best.words if best.odds > CONVINCING else None


def _plain(seen: Sequence[Sighting]) -> _Finding:
    evidence = [
        _evidence(guess_hunches(each.turn, seen[:at]), each) for at, each in enumerate(seen)
    ]
    odds, best = _likeliest(first_weights(), evidence)
    hunch, spread = divmod(best, len(hunches.SPREADS))
    words = hunches.hunches()[hunch].words(seen[-1].turn.cards)
    loose = list(hunches.SPREADS)[spread] > _LOOSE_SPREAD
    return _Finding(odds, f"roughly {words}" if loose else words)


def _patterns(seen: Sequence[Sighting]) -> Iterator[_Finding]:
    cards = seen[-1].turn.cards
    evidence = [_evidence(patterns.guess_moves(each.turn), each) for each in seen]
    odds, (always,) = _moves_by_case([0] * len(seen), evidence, cards)
    yield _Finding(odds, always)
    for length in _CYCLES:
        places = [each.turn.rounds_played % length for each in seen]
        odds, words = _moves_by_case(places, evidence, cards)
        if len(words) == length and len(set(words)) > 1:
            yield _Finding(odds, f"in a cycle: {', '.join(words)}")
    for trigger in TRIGGERS.values():
        odds, words = _moves_by_case([trigger.holds(each.turn) for each in seen], evidence, cards)
        if len(set(words)) > 1:
            yield _Finding(odds, f"{words[0]}, but {words[1]} {trigger.words(cards)}")


def _moves_by_case(
    cases: Sequence[int], evidence: Sequence[Evidence], cards: int
) -> tuple[float, list[str]]:
    """The odds of a pattern, and the likeliest move in each of its cases that came up."""
    total, words = _PATTERN_COST, []
    for wanted in sorted(set(cases)):
        rows = [row for row, case in zip(evidence, cases, strict=True) if case == wanted]
        odds, best = _likeliest(patterns.first_moves(), rows)
        total += odds
        words.append(patterns.moves()[best // len(patterns.SPREADS)].words(cards))
    return total, words


def _evidence(guesses: Guesses, sighting: Sighting) -> Evidence:
    hand = sighting.turn.hand
    return [log(chance * len(hand)) for chance in guesses.foretold(sighting.bid)]


def _likeliest(first: Sequence[float], evidence: Sequence[Evidence]) -> tuple[float, int]:
    odds = list(map(log, first))
    for row in evidence:
        odds = list(map(add, odds, row))
    best = max(odds)
    return best, odds.index(best)
