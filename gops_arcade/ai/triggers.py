"""Triggers: the moments at which a mind's second habit takes over."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gops_arcade.ai.turn import Turn


class Trigger(NamedTuple):
    holds: Callable[[Turn], bool]
    words: Callable[[int], str]  # given the size of the deck


def least_big_prize(cards: int) -> int:
    """The top third of the deck is big: 10 and up, of 13."""
    return cards - max(1, cards // 3) + 1


def rounds_to_half_time(cards: int) -> int:
    return (cards + 1) // 2


TRIGGERS: Mapping[str, Trigger] = {
    "behind": Trigger(lambda turn: turn.lead < 0, lambda cards: "when behind"),
    "ahead": Trigger(lambda turn: turn.lead > 0, lambda cards: "when ahead"),
    "after-tie": Trigger(lambda turn: turn.last_result == "tied", lambda cards: "after a tie"),
    "after-loss": Trigger(
        lambda turn: turn.last_result == "lost", lambda cards: "after losing a round"
    ),
    "after-win": Trigger(
        lambda turn: turn.last_result == "won", lambda cards: "after winning a round"
    ),
    "big-prize": Trigger(
        lambda turn: turn.prize >= least_big_prize(turn.cards),
        lambda cards: f"on prizes of {least_big_prize(cards)} or more",
    ),
    "half-time": Trigger(
        lambda turn: turn.rounds_played >= rounds_to_half_time(turn.cards),
        lambda cards: f"from round {rounds_to_half_time(cards) + 1}",
    ),
    "pot": Trigger(lambda turn: turn.pot > 0, lambda cards: "when there is a pot"),
}
