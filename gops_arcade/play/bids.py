"""A bid, with what is known of how it was made."""

from typing import NamedTuple

from gops_arcade.rules import View, generator

Mix = dict[int, float]


class Thought(NamedTuple):
    mix: Mix
    forecast: Mix | None  # what it expects its main rival to bid; a pure habit expects nothing


class Bid(NamedTuple):
    card: int
    automatic: bool = False  # nobody chose it: a last card, a skipped round or a given opening
    thought: Thought | None = None  # a computer's, kept so that no later change can rewrite it
    sign: str | None = None  # what its portrait showed as the card was laid
    expects: int | None = None  # the card that an open book showed that it expected of its rival


Rounds = tuple[tuple[Bid, ...], ...]  # by round, then by seat


def draw_bid(mix: Mix, seed: int, seat: int, round_index: int) -> int:
    """One card from `mix`, always the same for a seed, seat and round."""
    cards = sorted(card for card, chance in mix.items() if chance > 0)
    point = generator(seed, "bid", seat, round_index).random()
    for card in cards:
        point -= mix[card]
        if point < 0:
            return card
    return cards[-1]


def automatic_bid(view: View) -> Bid:
    """For a seat that is not asked: the card that ranks in the hand as the prize in the pile."""
    rank = sum(prize < (view.prize or 0) for prize in view.prizes_left or ())
    return Bid(view.hand[rank], automatic=True)
