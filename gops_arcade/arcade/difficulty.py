"""How a run gets harder. `python main.py runs` measures any change made here."""

from typing import NamedTuple

CARDS = 9
TABLES = 12  # overtime follows
BOSS_EVERY = 4


class Grade(NamedTuple):
    """What a rival may have. Each tuple is drawn from; 0 stands for never."""

    table: int
    slips_every: tuple[int, ...] = (0,)
    reads_every: tuple[int, ...] = (0,)
    second_habit: float = 0.0  # the chance of one
    tell: float = 0.0


_GRADES = (  # each holds from its table on
    Grade(1),
    Grade(3, slips_every=(0, 10)),
    Grade(5, slips_every=(0, 10), second_habit=0.5, tell=0.25),
    Grade(7, slips_every=(0, 10, 8), reads_every=(0, 0, 5), second_habit=0.6, tell=0.4),
    Grade(9, slips_every=(0, 10, 8), reads_every=(0, 5, 4), second_habit=0.7, tell=0.5),
    Grade(13, slips_every=(10, 8, 6), reads_every=(0, 4, 3), second_habit=0.9, tell=0.5),
)
_HEAD_STARTS = (0, 8, 11, 9, 13, 16, 19, 20, 27, 30, 33, 31)
_OVERTIME_HEAD_START = 37
_HARD_DOOR_TABLES_AHEAD = 2
_HARD_DOOR_HEAD_START = 3


def grade(table: int, is_hard: bool) -> Grade:
    table = min(table + _HARD_DOOR_TABLES_AHEAD * is_hard, _GRADES[-1].table)
    return [grade for grade in _GRADES if grade.table <= table][-1]._replace(table=table)


def head_start(table: int, is_hard: bool) -> int:
    if table <= TABLES:
        usual = _HEAD_STARTS[table - 1]
    else:  # faster than any charm grows, so that every run ends
        late = table - TABLES
        usual = _OVERTIME_HEAD_START + late * (late + 3) // 2
    return usual + _HARD_DOOR_HEAD_START * is_hard


def is_boss_table(table: int) -> bool:
    return table % BOSS_EVERY == 0
