"""A level's hint written as steps, which a simulated player can follow to prove it true."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gops_arcade.ai import TRIGGERS
from gops_arcade.ai.habits import MIMIC_REACH
from gops_arcade.ai.turn import turns
from gops_arcade.content.section import Section
from gops_arcade.content.tells import SIGNS, prize_in
from gops_arcade.rules import Rules, View

NO_SIGN = "none"
EXPECTED = "expected"  # the card that an open book shows
STEP_KEYS = ("prizes", "rounds", "matches", "sign", "when", "bid", "plus", "otherwise")

_RIVAL = 1
_LARGEST_STEP = 12
_MATCHES = range(1, 6)


def _last_overbid(view: View) -> int:
    if not view.history or view.history[-1].prize is None:
        return 0
    overbid = view.history[-1].bids[view.seat] - view.history[-1].prize
    return max(-MIMIC_REACH, min(MIMIC_REACH, overbid))


STARTING_POINTS: dict[str, Callable[[View], int]] = {
    "prize": prize_in,
    EXPECTED: prize_in,  # if it shows none
    "stake": lambda view: prize_in(view) + (view.pot or 0),
    "next_prize": lambda view: view.next_prize or prize_in(view),
    "nothing": lambda view: 0,
    "lowest": lambda view: view.hand[0],
    "highest": lambda view: view.hand[-1],
    "their_lowest": lambda view: view.hands[_RIVAL][0],
    "their_highest": lambda view: view.hands[_RIVAL][-1],
    "their_last": lambda view: view.history[-1].bids[_RIVAL] if view.history else prize_in(view),
    "last_card": lambda view: view.history[-1].bids[view.seat] if view.history else prize_in(view),
    "last_overbid": lambda view: prize_in(view) + _last_overbid(view),
}


@dataclass(frozen=True, slots=True)
class HintStep:
    """For these prizes in these rounds, aim at `bid` and `plus` more."""

    prizes: tuple[int, ...]
    rounds: tuple[int, ...]  # counted from 1
    bid: str
    plus: int
    otherwise: str  # "lowest" or "highest": the card to play when none reaches the aim
    signs: tuple[str, ...] = ()  # the first rival must show one of these, if any are given
    matches: tuple[int, ...] = ()  # of the series, counted from 1; all, if none are given
    when: str = ""  # a trigger that must hold for the first rival

    def applies(self, view: View, sign: str | None, match: int) -> bool:
        return (
            prize_in(view) in self.prizes
            and len(view.history) + 1 in self.rounds
            and (not self.signs or (sign or NO_SIGN) in self.signs)
            and (not self.matches or match + 1 in self.matches)
            and (not self.when or TRIGGERS[self.when].holds(turns(view, _RIVAL)[-1]))
        )


def hinted_bid(
    steps: Sequence[HintStep],
    view: View,
    sign: str | None = None,
    match: int = 0,
    expected: int | None = None,
) -> int:
    """The cheapest card that reaches the aim of the first step that applies, if there is one."""
    for step in steps:
        if step.applies(view, sign, match):
            start = (
                expected if expected and step.bid == EXPECTED else STARTING_POINTS[step.bid](view)
            )
            aim = start + step.plus
            fallback = STARTING_POINTS[step.otherwise](view)
            return next((card for card in view.hand if card >= aim), fallback)
    return view.hand[0]


def read_hint_step(table: Section, rules: Rules) -> HintStep:
    table.allow(STEP_KEYS)
    one_to_last = range(1, rules.cards + 1)
    return HintStep(
        prizes=table.numbers("prizes", one_to_last) or tuple(one_to_last),
        rounds=table.numbers("rounds", one_to_last) or tuple(one_to_last),
        bid=table.choice("bid", STARTING_POINTS),
        plus=table.number("plus", range(-_LARGEST_STEP, _LARGEST_STEP + 1), 0),
        otherwise=table.choice("otherwise", ("lowest", "highest"), "lowest"),
        signs=table.choices("sign", (*SIGNS, NO_SIGN)),
        matches=table.numbers("matches", _MATCHES),
        when=table.choice("when", TRIGGERS, ""),
    )
