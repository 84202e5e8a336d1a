"""Habits: simple ways to bid that a player can discover.

A habit names the card it aims for, or None for any card at all. The aim need not be in the hand,
or even in the deck: the nearest cards are played.

One `@habit` function is all that a new one takes. Level files, `arena`, `describe` and the reader
have it from there.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gops_arcade.ai.mixes import Mix, around, uniform
from gops_arcade.ai.turn import Turn
from gops_arcade.ai.words import from_the_bottom, from_the_top, places, shifted

HOARDER_OVERBID = 2
MIMIC_REACH = 3


class Tuning(NamedTuple):
    offset: int = 0
    dump_below: int = 0  # 0 stands for half the deck


Rule = Callable[[Turn, Tuning], float | None]
Words = Callable[[Tuning, int], str]  # what follows "bids", given the size of the deck too


@dataclass(frozen=True)
class Habit:
    """It stands in for its rule, since `HABITS` was released as a table of plain functions."""

    rule: Rule
    words: Words
    share: float  # of players, as the reader supposes before it has seen a bid
    offsets: Sequence[int]  # those that the reader looks for
    usual_offset: int
    dump_limits: Sequence[int]

    def __post_init__(self) -> None:
        vars(self).update(__name__=self.rule.__name__, __doc__=self.rule.__doc__)

    def __reduce__(self) -> tuple[object, ...]:
        return _habit_with, (self.rule,)

    def __call__(self, turn: Turn, tuning: Tuning) -> float | None:
        return self.rule(turn, tuning)


_habits: dict[str, Habit] = {}
HABITS: Mapping[str, Habit] = _habits


def _habit_with(rule: Rule) -> Habit:
    return next(each for each in _habits.values() if each.rule is rule)


def habit(
    name: str,
    words: Words,
    share: float = 0.02,
    offsets: Sequence[int] = (0,),
    usual_offset: int = 0,
    dump_limits: Sequence[int] = (0,),
) -> Callable[[Rule], Rule]:
    def listed(rule: Rule) -> Rule:
        _habits[name] = Habit(rule, words, share, offsets, usual_offset, dump_limits)
        return rule

    return listed


@habit("random", lambda tuning, cards: "any card", share=0.09)
def any_card(turn: Turn, tuning: Tuning) -> None:
    return None


@habit(
    "match",
    lambda tuning, cards: shifted("the prize", tuning.offset),
    share=0.30,
    offsets=range(-3, 6),
    usual_offset=1,
)
def match(turn: Turn, tuning: Tuning) -> float:
    return turn.stake + tuning.offset


def _one_above_words(tuning: Tuning, cards: int) -> str:
    overbid = 1 + tuning.offset
    wraps = ", and low on a prize too big for that" if overbid > 0 else ""
    return shifted("the prize", overbid) + wraps


@habit("one-above", _one_above_words, share=0.07, offsets=range(4))
def one_above(turn: Turn, tuning: Tuning) -> float:
    """One above the prize, and the cards that this leaves over on the prizes it cannot top."""
    aim = turn.stake + 1 + tuning.offset
    return aim - turn.cards if aim > turn.cards and not turn.pot else aim


def _least_fought_for(tuning: Tuning, cards: int) -> int:
    return tuning.dump_below or (cards + 1) // 2


def _hoarder_words(tuning: Tuning, cards: int) -> str:
    fights = shifted("the prize", HOARDER_OVERBID + tuning.offset)
    return f"the lowest card on prizes under {_least_fought_for(tuning, cards)}, or else {fights}"


@habit("hoarder", _hoarder_words, share=0.18, offsets=range(-2, 4), dump_limits=range(3, 11))
def hoarder(turn: Turn, tuning: Tuning) -> float:
    """Its lowest card on a small prize, and an overbid on a big one."""
    if turn.stake < _least_fought_for(tuning, turn.cards):
        return turn.hand[0]
    return turn.stake + HOARDER_OVERBID + tuning.offset


@habit(
    "same-rank",
    lambda tuning, cards: (
        f"the card that ranks in the hand {places(tuning.offset)} the prize does in the pile"
    ),
    share=0.09,
    offsets=range(-1, 3),
)
def same_rank(turn: Turn, tuning: Tuning) -> float:
    """Its best card on the best prize left, its second best on the second, and so on."""
    smaller = sum(prize < turn.stake for prize in turn.prizes_left)
    equal = turn.prizes_left.count(turn.stake)
    return card_at(turn, smaller + equal // 2 + tuning.offset)


@habit(
    "mimic",
    lambda tuning, cards: (
        shifted("the prize plus the rival's last overbid", 1 + tuning.offset)
        + f" ({MIMIC_REACH} at most)"
    ),
    share=0.05,
    offsets=range(-1, 2),
)
def mimic(turn: Turn, tuning: Tuning) -> float:
    """One more than its rival would bid by repeating their last overbid."""
    overbid = max(-MIMIC_REACH, min(MIMIC_REACH, turn.rival_overbid))
    return turn.stake + overbid + 1 + tuning.offset


@habit(
    "copycat",
    lambda tuning, cards: shifted("the rival's last card", tuning.offset),
    share=0.03,
    offsets=range(-1, 3),
)
def copycat(turn: Turn, tuning: Tuning) -> float:
    """The card that its rival has just played."""
    return (turn.rival_bid or turn.stake) + tuning.offset


@habit("low-to-high", lambda tuning, cards: from_the_bottom(tuning.offset))
def low_to_high(turn: Turn, tuning: Tuning) -> float:
    return card_at(turn, tuning.offset)


@habit("high-to-low", lambda tuning, cards: from_the_top(-tuning.offset))
def high_to_low(turn: Turn, tuning: Tuning) -> float:
    return card_at(turn, len(turn.hand) - 1 + tuning.offset)


def _zigzag_words(tuning: Tuning, cards: int) -> str:
    odd, even = ("lowest", "highest") if tuning.offset % 2 else ("highest", "lowest")
    return f"the {odd} card in odd rounds and the {even} in even ones"


@habit("zigzag", _zigzag_words, offsets=(0, 1))
def zigzag(turn: Turn, tuning: Tuning) -> float:
    """Its highest card, then its lowest, by turns. An odd offset starts with the lowest."""
    return turn.hand[0] if (turn.rounds_played + tuning.offset) % 2 else turn.hand[-1]


def aimed_mix(turn: Turn, aim: float | None, spread: float) -> Mix:
    if aim is None:
        return uniform(turn.hand)
    return around(turn.hand, max(1, min(turn.cards, aim)), spread)


def card_at(turn: Turn, place: int) -> int:
    return turn.hand[max(0, min(len(turn.hand) - 1, place))]
