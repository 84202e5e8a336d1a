"""From the cards that a player may be aiming for to the chance of each bid."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp, fsum
from operator import mul
from typing import NamedTuple

from gops_arcade.ai.turn import Turn

WHIM = 0.04  # the chance of a bid that follows no habit
POT_BLINDNESS = 0.3  # the chance that a bid ignores the pot

Chances = list[float]  # of each card in a hand


class Guesses(NamedTuple):
    """A guess for each aim at each spread. Many come to the same, and are kept once."""

    distinct: list[Chances]
    numbers: list[int]  # which of them each aim makes at each spread

    def forecast(self, weights: Iterable[float]) -> Chances:
        backing = [0.0] * len(self.distinct)
        for number, weight in zip(self.numbers, weights, strict=True):
            backing[number] += weight
        by_whim = WHIM / len(self.distinct[0])
        return [
            (1 - WHIM) * fsum(map(mul, backing, chances)) + by_whim
            for chances in zip(*self.distinct, strict=True)
        ]

    def foretold(self, place: int) -> list[float]:
        """The chance that each gave to the card at `place` in the hand."""
        by_whim = WHIM * (1 / len(self.distinct[0]))
        chances = [(1 - WHIM) * guess[place] + by_whim for guess in self.distinct]
        return list(map(chances.__getitem__, self.numbers))


def guess(
    turn: Turn, aims_in: Callable[[Turn], Iterable[float | None]], spreads: Sequence[float]
) -> Guesses:
    aims = [_in_deck(aim, turn.cards) for aim in aims_in(turn)]
    potless = aims
    if turn.pot:
        potless = [_in_deck(aim, turn.cards) for aim in aims_in(turn._replace(pot=0))]
    distinct: list[Chances] = []
    numbers_by_aims: dict[tuple[int | None, int | None], range] = {}
    numbers: list[int] = []
    for pair in zip(aims, potless, strict=True):
        if pair not in numbers_by_aims:
            numbers_by_aims[pair] = range(len(distinct), len(distinct) + len(spreads))
            distinct += [_chances(turn.cards, turn.hand, *pair, spread) for spread in spreads]
        numbers += numbers_by_aims[pair]
    return Guesses(distinct, numbers)


def _in_deck(aim: float | None, cards: int) -> int | None:
    return None if aim is None else 1 if aim < 1 else cards if aim > cards else int(aim + 0.5)


@lru_cache(maxsize=256)
def _chances(
    cards: int, hand: tuple[int, ...], aim: int | None, potless_aim: int | None, spread: float
) -> Chances:
    if potless_aim == aim:
        pulls = list(map(_pulls(cards, aim, spread).__getitem__, hand))
        total = fsum(pulls)
        return [pull / total for pull in pulls]
    seeing = _chances(cards, hand, aim, aim, spread)
    blind = _chances(cards, hand, potless_aim, potless_aim, spread)
    return [
        (1 - POT_BLINDNESS) * sees + POT_BLINDNESS * ignores
        for sees, ignores in zip(seeing, blind, strict=True)
    ]


@lru_cache(maxsize=128)
def _pulls(cards: int, aim: int | None, spread: float) -> list[float]:
    """How strongly an aim draws the bid to each card, by its rank."""
    ranks = range(cards + 1)
    if aim is None:
        return [1.0 for _ in ranks]
    if not spread:  # so steep that the nearest card in any hand, or the higher of two, takes all
        return [1e-20 ** abs(rank - aim - 0.25) for rank in ranks]
    return [exp(-(((rank - aim) / spread) ** 2) / 2) for rank in ranks]
