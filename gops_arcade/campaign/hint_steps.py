"""A level's hint written as steps, which a simulated player can follow to prove it true."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gops_arcade.ai.habits import MIMIC_REACH
from gops_arcade.content.section import Section
from gops_arcade.rules import Rules, View

_RIVAL = 1
_LARGEST_STEP = 12


def _prize(view: View) -> int:
    return (view.rules.cards + 1) // 2 if view.prize is None else view.prize


def _last_overbid(view: View) -> int:
    if not view.history or view.history[-1].prize is None:
        return 0
    overbid = view.history[-1].bids[view.seat] - view.history[-1].prize
    return max(-MIMIC_REACH, min(MIMIC_REACH, overbid))


_STARTING_POINTS: dict[str, Callable[[View], int]] = {
    "prize": _prize,
    "lowest": lambda view: view.hand[0],
    "highest": lambda view: view.hand[-1],
    "their_lowest": lambda view: view.hands[_RIVAL][0],
    "their_highest": lambda view: view.hands[_RIVAL][-1],
    "last_overbid": lambda view: _prize(view) + _last_overbid(view),
}


@dataclass(frozen=True, slots=True)
class HintStep:
    """For these prizes in these rounds, aim at `bid` and `plus` more."""

    prizes: tuple[int, ...]
    rounds: tuple[int, ...]  # counted from 1
    bid: str
    plus: int
    otherwise: str  # "lowest" or "highest": the card to play when none reaches the aim


def hinted_bid(steps: Sequence[HintStep], view: View) -> int:
    """The cheapest card that reaches the aim of the first step that applies, if there is one."""
    for step in steps:
        if _prize(view) in step.prizes and len(view.history) + 1 in step.rounds:
            aim = _STARTING_POINTS[step.bid](view) + step.plus
            fallback = _STARTING_POINTS[step.otherwise](view)
            return next((card for card in view.hand if card >= aim), fallback)
    return view.hand[0]


def read_hint_step(table: Section, rules: Rules) -> HintStep:
    table.allow(("prizes", "rounds", "bid", "plus", "otherwise"))
    one_to_last = range(1, rules.cards + 1)
    return HintStep(
        prizes=table.numbers("prizes", one_to_last) or tuple(one_to_last),
        rounds=table.numbers("rounds", one_to_last) or tuple(one_to_last),
        bid=table.choice("bid", _STARTING_POINTS),
        plus=table.number("plus", range(-_LARGEST_STEP, _LARGEST_STEP + 1), 0),
        otherwise=table.choice("otherwise", ("lowest", "highest"), "lowest"),
    )
