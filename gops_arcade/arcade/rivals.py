"""Masked rivals: a look, a name and a style, all from the seed."""

import random
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from gops_arcade.arcade.data import data_file, pick, read_data, shuffled
from gops_arcade.arcade.difficulty import BOSS_EVERY, Grade
from gops_arcade.arcade.style import HABIT_KEYS, RivalHabit, RivalStyle, read_habit
from gops_arcade.content.assets import portrait_file
from gops_arcade.content.lines import Lines, default_lines, read_lines
from gops_arcade.content.rival import Rival
from gops_arcade.content.section import Section
from gops_arcade.content.tells import SIGNS, Cue
from gops_arcade.rules import generator

PARTS = 8  # of each kind

_LONGEST_WORD = 10
_TRIGGERS = ("behind", "after-tie", "after-win", "big-prize", "half-time")
_MEANINGS = ("over", "under", "upper_half", "lower_half")  # those that the notebook can show
_LONGEST_NAME = 11  # what a name plate has room for
_GRADES = range(1, 100)


class Look(NamedTuple):
    head: int
    mask: int
    hat: int
    colours: int

    @property
    def parts(self) -> str:
        """As a portrait's name ends."""
        return "-".join(map(str, self))


class _Head(NamedTuple):
    names: tuple[str, ...]
    voice: str


class _Stock(NamedTuple):
    habits: dict[str, tuple[RivalHabit, range]]  # by id, with the tables at which it is met
    seconds: tuple[RivalHabit, ...]
    titles: tuple[str, ...]
    heads: tuple[_Head, ...]
    manners: tuple[Lines, ...]


def habit_named(habit_id: str) -> RivalHabit:
    return _stock().habits[habit_id][0]


def habit_ids() -> tuple[str, ...]:
    return tuple(_stock().habits)


def draw_look(chance: random.Random, unlike: Look | None = None) -> Look:
    """No part is the same as in `unlike`."""
    taken = unlike or (None,) * len(Look._fields)
    return Look(*(pick(chance, [n for n in range(PARTS) if n != part]) for part in taken))


def dealt_look(seed: int, table: int, attempt: int, side: int) -> Look:
    """No part is seen twice at the doors between two bosses, if every table is won at once."""
    stretch, place = divmod(table, BOSS_EVERY)
    chance = generator(seed, "looks", stretch, attempt)
    return Look(*(shuffled(chance, range(PARTS))[2 * place + side] for _ in Look._fields))


def draw_name(chance: random.Random, look: Look, taken: Collection[str]) -> str:
    name = pick(chance, _head(look).names)
    titled = [f"{title} {name}" for title in _stock().titles]
    free = [each for each in titled if len(each) <= _LONGEST_NAME and each not in taken]
    return pick(chance, free or [name])


def draw_habit(chance: random.Random, grade: Grade) -> RivalHabit:
    """Each family of habits is as likely as any other, however many tunings it has."""
    met = [habit for habit, tables in _stock().habits.values() if grade.table in tables]
    family = pick(chance, list(dict.fromkeys(habit.habit for habit in met)))
    return pick(chance, [habit for habit in met if habit.habit == family])


def draw_style(chance: random.Random, first: RivalHabit, grade: Grade) -> RivalStyle:
    second = trigger = None
    if chance.random() < grade.second_habit:
        second = pick(chance, [habit for habit in _stock().seconds if _differ(habit, first)])
        trigger = pick(chance, _TRIGGERS)
    cue = Cue(pick(chance, list(SIGNS)), pick(chance, _MEANINGS))
    return RivalStyle(
        first,
        second,
        trigger,
        slips_every=pick(chance, grade.slips_every),
        reads_every=pick(chance, grade.reads_every),
        cue=cue if chance.random() < grade.tell else None,
    )


def masked_rival(name: str, look: Look, style: RivalStyle) -> Rival:
    manners = _stock().manners
    portrait = portrait_file(f"masked-{look.parts}")
    lines = manners[look.mask % len(manners)]
    return Rival(name, portrait, _head(look).voice, style.mind, lines, style.tell)


def _differ(second: RivalHabit, first: RivalHabit) -> bool:
    """Enough for the change from one to the other to be seen."""
    if {second.habit, first.habit} <= {"match", "one-above", "hoarder", "same-rank"}:
        return second.offset < 0 and first.offset >= 0
    return second.habit != first.habit


def _head(look: Look) -> _Head:
    heads = _stock().heads
    return heads[look.head % len(heads)]


@cache
def _stock() -> _Stock:
    file = read_data(data_file("rivals"))
    file.allow(("titles", "head", "habit", "manner"))
    listed = file.table("habit")
    tables = {habit_id: listed.table(habit_id) for habit_id in listed}
    return _Stock(
        {habit_id: _read_stocked(table) for habit_id, table in tables.items()},
        tuple(read_habit(table) for table in tables.values() if table.flag("second", False)),
        file.texts("titles", _LONGEST_WORD),
        tuple(
            _Head(head.texts("names", _LONGEST_WORD), head.text("voice", _LONGEST_WORD, "stranger"))
            for head in file.tables("head")
        ),
        tuple({**default_lines(), **read_lines(manner)} for manner in file.tables("manner")),
    )


def _read_stocked(table: Section) -> tuple[RivalHabit, range]:
    table.allow((*HABIT_KEYS, "from", "until", "second"))
    first, last = table.number("from", _GRADES, 1), table.number("until", _GRADES, _GRADES[-1])
    return read_habit(table), range(first, last + 1)
