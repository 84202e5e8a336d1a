"""From the cards that a player may be aiming for to the chance of each bid."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp, fsum
from operator import itemgetter, mul
from typing import NamedTuple

from gops_arcade.ai.turn import Turn

WHIM = 0.04  # the chance of a bid that follows no habit
POT_BLINDNESS = 0.3  # the chance that a bid ignores the pot

Chances = list[float]  # of each card in a hand


class Guesses(NamedTuple):
    """A guess for each aim at each spread. Many come to the same, and are kept once."""

    cards: int
    hand: tuple[int, ...]
    distinct: list[tuple[int | None, int | None, float]]  # the aim, the aim but for the pot, spread
    numbers: list[int]  # which of them each aim makes at each spread

    def forecast(self, weights: Iterable[float]) -> Chances:
        backing = [0.0] * len(self.distinct)
        for number, weight in zip(self.numbers, weights, strict=True):
            backing[number] += weight
        guesses = [_chances(self.cards, self.hand, *each) for each in self.distinct]
        return [
            (1 - WHIM) * fsum(map(mul, backing, chances)) + WHIM / len(self.hand)
            for chances in zip(*guesses, strict=True)
        ]

    def foretold(self, bid: int) -> list[float]:
        """The chance that each gave to one card, which is far quicker to find than a forecast."""
        cards, hand = self.cards, self.hand
        in_hand = itemgetter(0, *hand)  # rank 0 has no pull, and makes a tuple even of one card
        chances = []
        for aim, potless_aim, spread in self.distinct:
            pulls = _pulls(cards, aim, spread)
            chance = pulls[bid] / fsum(in_hand(pulls))
            if potless_aim != aim:
                pulls = _pulls(cards, potless_aim, spread)
                chance += POT_BLINDNESS * (pulls[bid] / fsum(in_hand(pulls)) - chance)
            chances.append((1 - WHIM) * chance + WHIM / len(hand))
        return list(map(chances.__getitem__, self.numbers))


def guess(
    turn: Turn, aims_in: Callable[[Turn], Iterable[float | None]], spreads: Sequence[float]
) -> Guesses:
    aims = potless = _in_deck(aims_in(turn), turn.cards)
    if turn.pot:
        potless = _in_deck(aims_in(turn._replace(pot=0)), turn.cards)
    distinct: list[tuple[int | None, int | None, float]] = []
    numbers_by_aims: dict[tuple[int | None, int | None], range] = {}
    numbers: list[int] = []
    for pair in zip(aims, potless, strict=True):
        if pair not in numbers_by_aims:
            numbers_by_aims[pair] = range(len(distinct), len(distinct) + len(spreads))
            distinct += [(*pair, spread) for spread in spreads]
        numbers += numbers_by_aims[pair]
    return Guesses(turn.cards, turn.hand, distinct, numbers)


def _in_deck(aims: Iterable[float | None], cards: int) -> list[int | None]:
    return [
        None if aim is None else 1 if aim < 1 else cards if aim > cards else int(aim + 0.5)
        for aim in aims
    ]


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
    ranks = range(1, cards + 1)
    if aim is None:
        return [0.0, *(1.0 for _ in ranks)]
    if not spread:  # so steep that the nearest card in any hand, or the higher of two, takes all
        return [0.0, *(1e-20 ** abs(rank - aim - 0.25) for rank in ranks)]
    return [0.0, *(exp(-(((rank - aim) / spread) ** 2) / 2) for rank in ranks)]
