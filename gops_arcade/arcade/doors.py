"""The two doors before each table: who waits behind them, on what terms, and for what."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gops_arcade.arcade import difficulty, rivals
from gops_arcade.arcade.bosses import Boss, HouseRule, boss_rival, bosses_at
from gops_arcade.arcade.data import pick, shuffled
from gops_arcade.arcade.rivals import Look
from gops_arcade.arcade.style import RivalStyle
from gops_arcade.content.rival import Rival
from gops_arcade.rules import Rules, TieRule, generator, next_seed

_POINTS_A_TABLE = 100  # times its number; twice that for a hard door, and twice again for a boss
_TIES: tuple[TieRule, ...] = ("forfeit", "forfeit", "carry")
_TIE_NOTES = {"forfeit": "Ties go to nobody", "carry": "Ties go to a pot"}


class Reward(NamedTuple):
    points: int
    rare: bool  # whether one of the charms on offer is a rare one

    @property
    def text(self) -> str:
        return f"{self.points} and a {'rare ' * self.rare}charm"


@dataclass(frozen=True, slots=True)
class Door:
    rival: Rival
    style: RivalStyle
    rules: Rules
    head_start: int
    reward: Reward
    is_hard: bool
    seed: int  # of its match and its tapes
    look: Look | None = None  # a masked rival's
    level: str | None = None  # a boss's floor in the campaign
    rule: HouseRule | None = None

    @property
    def name(self) -> str:
        return self.rival.name

    @property
    def is_boss(self) -> bool:
        return self.level is not None

    @property
    def notes(self) -> tuple[str, ...]:
        """The table's rules, but for a boss's own."""
        return (_TIE_NOTES[self.rules.ties],)

    @property
    def unmasking(self) -> tuple[str, ...]:
        return self.style.sentences


def draw_doors(
    seed: int, table: int, attempt: int, shows_next: bool, met: Collection[str] = ()
) -> tuple[Door, Door]:
    """The easier first. Nothing else that a player has done changes who waits there, except that
    no masked rival takes the name of one already `met`."""
    chance = generator(seed, "doors", table, attempt)
    door = partial(_door, chance, table, shows_next, met)
    first: Look | Boss
    second: Look | Boss
    if difficulty.is_boss_table(table):
        cast = shuffled(generator(seed, "bosses", table), bosses_at(table))
        # After a loss, neither door has the same boss behind it as before.
        first, second = (cast[(2 * attempt + side) % len(cast)] for side in range(2))
    else:
        first, second = (rivals.dealt_look(seed, table, attempt, side) for side in range(2))
    return door(first, is_hard=False), door(second, is_hard=True)


def _door(
    chance: random.Random,
    table: int,
    shows_next: bool,
    met: Collection[str],
    who: Look | Boss,
    is_hard: bool,
) -> Door:
    grade = difficulty.grade(table, is_hard)
    is_boss = isinstance(who, Boss)
    terms = (
        Rules(difficulty.CARDS, ties=pick(chance, _TIES), shows_next=shows_next),
        difficulty.head_start(table, is_hard),
        Reward(_POINTS_A_TABLE * table * (1 + is_hard) * (1 + is_boss), rare=is_hard or is_boss),
        is_hard,
        next_seed(0, chance.random()),
    )
    if isinstance(who, Boss):
        style = rivals.draw_style(chance, pick(chance, who.habits), grade)
        return Door(boss_rival(who.level, style), style, *terms, level=who.level, rule=who.rule)
    style = rivals.draw_style(chance, rivals.draw_habit(chance, grade), grade)
    rival = rivals.masked_rival(rivals.draw_name(chance, who, met), who, style)
    return Door(rival, style, *terms, look=who)
