"""Charms, which are data: a condition on a round, and an effect."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gops_arcade.arcade.clues import CLUES
from gops_arcade.arcade.data import data_file, read_data
from gops_arcade.arcade.facts import (
    BEFORE_THE_BIDS,
    COUNTS,
    Condition,
    Facts,
    read_conditions,
    write_conditions,
)
from gops_arcade.content.section import Section
from gops_arcade.formats import Json

SLOTS = 5
KINDS = ("win", "lose", "grow", "inform")
LONGEST_NAME = 14
LONGEST_TEXT = 70

HELD, PAYING = "held", "paying"  # what `per` may count, beside the facts of the round
LEFT, ALL = "left", "all"
NEXT_PRIZE, SECOND_TAPE, HABIT = "next-prize", "second-tape", "habit"

_POINTS = range(100)
_CHOICES = {
    "per": (*COUNTS, HELD, PAYING),
    "doubles": (LEFT, ALL),
    "shows": (NEXT_PRIZE, SECOND_TAPE, HABIT, *CLUES),
}
_KEYS = ("id", "name", "kind", "text", "rare", "when", "pay", "each", "every", "needs", *_CHOICES)


@dataclass(frozen=True, slots=True)
class Charm:
    id: str  # names its icon, its sound and its lines in the ledger
    name: str
    kind: str
    text: str
    rare: bool = False
    when: tuple[Condition, ...] = ()
    pay: int = 0
    per: str | None = None  # it pays `each` more for `every` so many of these
    each: int = 1
    every: int = 1
    needs: int = 0  # how many other charms must have paid in the round
    doubles: str | None = None
    shows: str | None = None
    held: int = 0  # tables won since it was taken

    @property
    def ever_pays(self) -> bool:
        return bool(self.pay or self.per or self.doubles)

    @property
    def pays_alone(self) -> bool:
        """Whether it scores without the help of another charm."""
        return self.ever_pays and not (self.doubles or self.needs or self.per == PAYING)

    def amount(self, facts: Facts, paying: int = 0) -> int:
        """What it pays in a round that sets it off, in which `paying` others have paid."""
        if self.per is None:
            return self.pay
        count: int = (
            self.held
            if self.per == HELD
            else paying
            if self.per == PAYING
            else getattr(facts, self.per)
        )
        return self.pay + self.each * (count // self.every)


@cache
def all_charms() -> tuple[Charm, ...]:
    return load_charms(data_file("charms"))


def charm_named(charm_id: str) -> Charm:
    for charm in all_charms():
        if charm.id == charm_id:
            return charm
    raise ValueError(f"there is no charm {charm_id!r}")


def load_charms(path: str | os.PathLike[str]) -> tuple[Charm, ...]:
    """The charms in a TOML file, or a LevelError that names the file, the key and the cause."""
    file = read_data(Path(path))
    file.allow(("charm",))
    charms: dict[str, Charm] = {}
    for table in file.tables("charm"):
        charm = read_charm(table)
        if charms.setdefault(charm.id, charm) is not charm:
            raise table.error("id", f'"{charm.id}" is already taken')
    return tuple(charms.values())


def read_charm(table: Section) -> Charm:
    table.allow(_KEYS)
    for key in ("id", "name", "text"):
        if key not in table:
            raise table.wrong(key, "text in quotes")
    per, doubles, shows = (
        table.choice(key, allowed) if key in table else None for key, allowed in _CHOICES.items()
    )
    pay = table.number("pay", _POINTS, 0)
    pays = bool(pay or per)
    if [pays, bool(doubles), bool(shows) and not (pays and shows == NEXT_PRIZE)].count(True) != 1:
        raise table.error("pay", "a charm has one effect: pay or per, doubles, or shows")
    knowable = BEFORE_THE_BIDS if shows in CLUES else Facts._fields if pays or doubles else ()
    if "rise" in table.table("when") and shows != NEXT_PRIZE:
        raise table.error("when", f'"rise" is known only to a charm with shows = "{NEXT_PRIZE}"')
    return Charm(
        id=table.text("id", LONGEST_TEXT, ""),
        name=table.text("name", LONGEST_NAME, ""),
        kind=table.choice("kind", KINDS),
        text=table.text("text", LONGEST_TEXT, ""),
        rare=table.flag("rare", False),
        when=read_conditions(table.table("when"), knowable),
        pay=pay,
        per=per,
        each=table.number("each", range(1, _POINTS.stop), 1),
        every=table.number("every", range(1, _POINTS.stop), 1),
        needs=table.number("needs", range(SLOTS), 0),
        doubles=doubles,
        shows=shows,
    )


def write_charm(charm: Charm) -> Json:
    """What `read_charm` reads."""
    values = {key: getattr(charm, key) for key in _KEYS} | {"when": write_conditions(charm.when)}
    return {key: value for key, value in values.items() if value}
