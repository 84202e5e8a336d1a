"""Mixes: the chance of each bid.

Floats are added with `fsum` throughout this package. The built-in `sum` rounds differently from
Python 3.12 on, and a seed must give the same bids in every version.
"""

from collections.abc import Iterable, Sequence
from math import exp, fsum

from gops_arcade.play.bids import Mix as Mix
from gops_arcade.play.bids import draw_bid as draw_bid

_NEGLIGIBLE = 1e-9


def uniform(hand: Sequence[int]) -> Mix:
    return dict.fromkeys(hand, 1 / len(hand))


def weighted(hand: Sequence[int], weights: Sequence[float]) -> Mix:
    """The mix in proportion to `weights`, without the cards that it would never play."""
    least = _NEGLIGIBLE * max(weights)
    kept = {card: weight for card, weight in zip(hand, weights, strict=True) if weight > least}
    total = fsum(kept.values())
    return {card: weight / total for card, weight in kept.items()}


def around(hand: Sequence[int], aim: float, spread: float) -> Mix:
    """A bell curve about `aim`. With no spread, the nearest card: the higher of two as near."""
    nearest = min(reversed(hand), key=lambda card: abs(card - aim))
    width = 2 * spread * spread
    if not width:
        return {nearest: 1.0}
    least = (nearest - aim) ** 2  # measured from here, a far aim cannot round every weight to 0
    return weighted(hand, [exp((least - (card - aim) ** 2) / width) for card in hand])


def blend(parts: Iterable[tuple[float, Mix]]) -> Mix:
    """The mix that follows each part with its share of the chance."""
    blended: Mix = {}
    for share, mix in parts:
        if share:
            for card, chance in mix.items():
                blended[card] = blended.get(card, 0.0) + share * chance
    return dict(sorted(blended.items()))


def likeliest(mix: Mix) -> int:
    """The card with the most chance: the lowest of several."""
    return max(sorted(mix), key=mix.__getitem__)
