"""The members of the cast who sit at every fourth table, each with a rule of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from gops_arcade.arcade.charms import LONGEST_TEXT
from gops_arcade.arcade.data import data_file, read_data
from gops_arcade.arcade.difficulty import BOSS_EVERY, TABLES
from gops_arcade.arcade.facts import Condition, Facts, read_conditions, write_conditions
from gops_arcade.arcade.rivals import habit_ids, habit_named
from gops_arcade.arcade.style import RivalHabit, RivalStyle
from gops_arcade.content.assets import portrait_file
from gops_arcade.content.errors import LevelError
from gops_arcade.content.lines import default_lines
from gops_arcade.content.rival import Rival
from gops_arcade.content.rival_table import read_rival
from gops_arcade.content.section import Section
from gops_arcade.formats import Json
from gops_arcade.paths import levels_dir

RULE = "rule"  # the source of its points in the ledger
RISING, FALLING = "rising", "falling"

_LONGEST_NAME = 18
_POINTS = range(100)


@dataclass(frozen=True, slots=True)
class HouseRule:
    """Like a charm in the boss's hands: `when` is about the round as the boss sees it."""

    name: str
    text: str
    when: tuple[Condition, ...] = ()
    pay: int = 0
    pile: str | None = None  # a fixed order of the prizes


class Boss(NamedTuple):
    level: str  # the campaign's file that has its face, voice and lines
    table: int
    habits: tuple[RivalHabit, ...]
    rule: HouseRule


def bosses_at(table: int) -> list[Boss]:
    """In overtime, any of them."""
    return [boss for boss in _bosses() if boss.table == table or table > TABLES]


def boss_rival(level: str, style: RivalStyle) -> Rival:
    return replace(_cast_member(level), mind=style.mind, tell=style.tell, habit_name="")


def read_bosses() -> Iterator[Rival]:
    """One at a time, ahead of their doors."""
    return (_cast_member(boss.level) for boss in _bosses())


def read_rule(table: Section) -> HouseRule:
    table.allow(("name", "text", "when", "pay", "pile"))
    return HouseRule(
        table.text("name", _LONGEST_NAME, "House Rule"),
        table.text("text", LONGEST_TEXT, ""),
        read_conditions(table.table("when"), Facts._fields),
        table.number("pay", _POINTS, 0),
        table.choice("pile", (RISING, FALLING)) if "pile" in table else None,
    )


def write_rule(rule: HouseRule) -> Json:
    """What `read_rule` reads."""
    values = {"name": rule.name, "text": rule.text, "pay": rule.pay, "pile": rule.pile}
    return {key: value for key, value in values.items() if value} | {
        "when": write_conditions(rule.when)
    }


@cache
def _bosses() -> tuple[Boss, ...]:
    file = read_data(data_file("bosses"))
    file.allow(("boss",))
    return tuple(map(_read_boss, file.tables("boss")))


def _read_boss(table: Section) -> Boss:
    table.allow(("level", "table", "habits", "rule"))
    habits = table.texts("habits", LONGEST_TEXT)
    if not habits or not set(habits) <= set(habit_ids()):
        raise table.wrong("habits", f"one or more of {', '.join(habit_ids())}")
    return Boss(
        table.text("level", LONGEST_TEXT, ""),
        table.number("table", range(BOSS_EVERY, TABLES + 1, BOSS_EVERY)),
        tuple(map(habit_named, habits)),
        read_rule(table.table("rule")),
    )


@cache
def _cast_member(level: str) -> Rival:
    return read_rival(read_data(levels_dir() / f"{level}.toml").tables("opponent")[0])


def saved_boss_rival(level: str, name: str, style: RivalStyle) -> Rival:
    """A saved run goes on, against a stranger's face, if its boss has since left the cast."""
    try:
        return boss_rival(level, style)
    except LevelError:
        face = portrait_file("stranger")
        return Rival(name, face, "stranger", style.mind, default_lines(), style.tell)
