"""Matches put together from bids that are already known."""

from collections.abc import Sequence
from itertools import count

from gops_arcade.play import Series, Setup
from gops_arcade.rules import Match, Outcome, generator

_MOST_SEEDS_TRIED = 3**9


def retold(deal: Match, rounds: Sequence[tuple[int, ...]], tosses: dict[int, int]) -> Match:
    """`tosses` says who won each random tie, by round.

    A match's seed settles those, so the first from `deal`'s on is found that settles them so.
    """
    if deal.rules.players ** len(tosses) > _MOST_SEEDS_TRIED:
        raise ValueError(f"{len(tosses)} random ties among three players are too many to follow")
    seeds = count(deal.seed)
    while True:
        match = Match.deal(deal.rules, next(seeds), deal.prizes, deal.head_start)
        for index, bids in enumerate(rounds):
            match = match.play(bids)
            if index in tosses and match.history[-1].winner != tosses[index]:
                break
        else:
            return match


def taken_up(match: Match, index: int, seat: int, seed: int) -> Series:
    """A plain duel as it stood in round `index`, with `seat` moved to seat 0.

    The prize on offer had been seen, so it stays; those after it are shuffled anew.
    """
    shuffle = generator(seed, "take up")
    unseen = sorted(sorted(match.prizes[index + 1 :]), key=lambda _: shuffle.random())
    order = (seat, 1 - seat)
    head_start = tuple(match.head_start[each] for each in order)
    deal = Match.deal(match.rules, seed, (*match.prizes[: index + 1], *unseen), head_start)
    rounds = [tuple(past.bids[each] for each in order) for past in match.history[:index]]
    tosses = {
        number: order.index(past.winner or 0)
        for number, past in enumerate(match.history[:index])
        if match.reports[number].outcome is Outcome.TOSSED
    }
    return from_here(retold(deal, rounds, tosses))


def from_here(match: Match) -> Series:
    """One match, whose rounds so far count as given and not as anyone's choice."""
    opening = tuple(past.bids for past in match.history)
    return Series(
        match.rules, 1, match.seed, (match,), Setup(match.prizes, match.head_start, opening)
    )
