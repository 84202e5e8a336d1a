"""Simulated players who bid by a short rule, such as a person could carry in their head."""

from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from gops_arcade.ai import Mix
from gops_arcade.ai.habits import aimed_mix
from gops_arcade.ai.turn import Turn, turns
from gops_arcade.rules import View, generator

RoteStep = Callable[[Turn], float]  # the card aimed for
Case = Callable[[list[Turn]], int]  # of the turns so far: which step is due

CYCLE_STEPS = ("dump", "+0", "+1", "+2", "+3")
CYCLE_LENGTHS = (2, 3, 4)


def _over(overbid: int) -> RoteStep:
    return lambda turn: turn.stake + overbid


def _over_or_dump(overbid: int) -> RoteStep:
    return lambda turn: next((card for card in turn.hand if card >= turn.stake + overbid), 1)


STEPS: Mapping[str, RoteStep] = {
    "dump": lambda turn: turn.hand[0],
    **{f"{overbid:+}": _over(overbid) for overbid in range(-2, 6)},
    **{f"{overbid:+} or dump": _over_or_dump(overbid) for overbid in range(4)},
    "top": lambda turn: turn.hand[-1],
    "middle": lambda turn: turn.hand[len(turn.hand) // 2],
    "mirror": lambda turn: turn.cards + 1 - turn.stake,
    "their last": lambda turn: (turn.rival_bid or turn.stake) + 1,
    "their overbid": lambda turn: turn.stake + turn.rival_overbid + 1,
    "their nearest": lambda turn: min(turn.rival_hand, key=lambda c: abs(c - turn.stake)) + 1,
}


def _cycle(length: int) -> Case:
    return lambda faced: faced[-1].rounds_played % length


def _losses(faced: list[Turn]) -> int:
    return sum(turn.last_result == "lost" for turn in faced)


# What a rule may go by, with the number of its cases.
CASES: Mapping[str, tuple[int, Case]] = {
    **{f"cycle of {length}": (length, _cycle(length)) for length in range(2, 7)},
    "pairs of rounds": (2, lambda faced: faced[-1].rounds_played // 2 % 2),
    "thirds of the match": (3, lambda faced: 3 * faced[-1].rounds_played // faced[-1].cards),
    "odd prize": (2, lambda faced: int(faced[-1].prize) % 2),
    "prize in threes": (3, lambda faced: int(faced[-1].prize) % 3),
    "size of prize": (3, lambda faced: 3 * int(faced[-1].prize - 1) // faced[-1].cards),
    "rising prize": (2, lambda faced: faced[-1].prize > faced[max(-2, -len(faced))].prize),
    "last result": (3, lambda faced: {"won": 1, "lost": 2}.get(faced[-1].last_result or "", 0)),
    "behind": (2, lambda faced: faced[-1].lead < 0),
    "they overbid": (2, lambda faced: faced[-1].rival_overbid > 0),
    "their odd card": (2, lambda faced: (faced[-1].rival_bid or 0) % 2),
    "moves on after a loss": (3, lambda faced: _losses(faced) % 3),
}


class Rote(NamedTuple):
    """One step for each case of what it goes by."""

    goes_by: str
    steps: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.goes_by}: {', '.join(self.steps)}"

    def mix(self, view: View) -> Mix:
        faced = turns(view, view.seat)
        step = self.steps[CASES[self.goes_by][1](faced)]
        return aimed_mix(faced[-1], STEPS[step](faced[-1]), spread=0)


def cycles() -> Iterator[Rote]:
    """Every cycle of dumps and overbids, but for those that repeat a shorter one."""
    for length in CYCLE_LENGTHS:
        for steps in product(CYCLE_STEPS, repeat=length):
            if all(steps != steps[turn:] + steps[:turn] for turn in range(1, length)):
                yield Rote(f"cycle of {length}", steps)


def short_rules(seed: int, count: int) -> Iterator[Rote]:
    """Rules drawn by lot. Half of the steps are dumps and small overbids, which do best."""
    lot = generator(seed, "short rules")
    for number in range(count):
        goes_by = list(CASES)[number % len(CASES)]
        pools = [
            CYCLE_STEPS if lot.random() < 0.5 else list(STEPS) for _ in range(CASES[goes_by][0])
        ]
        yield Rote(goes_by, tuple(pool[int(lot.random() * len(pool))] for pool in pools))
