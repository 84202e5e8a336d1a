"""How an opponent thinks, as plain settings that a level file can give."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gops_arcade.ai.habits import HABITS
from gops_arcade.ai.triggers import TRIGGERS

BANKER_READING = 0.9


class MindError(ValueError):
    """A setting that a mind cannot have."""

    def __init__(self, field: str, allowed: str, value: object) -> None:
        super().__init__(field, allowed, value)
        self.field = field
        self.allowed = allowed
        self.value = value

    def __str__(self) -> str:
        return f"{self.field} must be {self.allowed}, not {self.value!r}"


class MindField(NamedTuple):
    """What one setting may be: a `str` from `choices`, a `bool`, a number in a range, or a
    `tuple` of different cards."""

    kind: type
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 1

    @property
    def allowed(self) -> str:
        if self.kind is str:
            return f"one of {', '.join(self.choices)}"
        if self.kind is bool:
            return "true or false"
        if self.kind is tuple:
            return f"a list of cards from {self.least} to {self.most}, none of them twice"
        return f"a {'whole ' if self.kind is int else ''}number from {self.least} to {self.most}"

    def accepts(self, value: object) -> bool:
        if self.kind is str:
            return value in self.choices
        if self.kind is tuple:
            card = self._replace(kind=int)
            return (
                isinstance(value, list | tuple)
                and all(map(card.accepts, value))
                and len(set(value)) == len(value)
            )
        if self.kind is bool or isinstance(value, bool):
            return type(value) is self.kind
        if isinstance(value, int) or (isinstance(value, float) and self.kind is float):
            return self.least <= value <= self.most
        return False


MIND_FIELDS: Mapping[str, MindField] = {
    "habit": MindField(str, choices=tuple(HABITS)),
    "offset": MindField(int, least=-12, most=12),
    "spread": MindField(float, most=13),
    "dump_below": MindField(int, most=13),
    "counts_pot": MindField(bool),
    "solver": MindField(str, choices=("none", "points", "win")),
    "reading": MindField(float),
    "remembers": MindField(bool),
    "habit_share": MindField(float),
    "slips": MindField(float),
    "second_habit": MindField(str, choices=("none", *HABITS)),
    "second_offset": MindField(int, least=-12, most=12),
    "second_when": MindField(str, choices=tuple(TRIGGERS)),
    "script": MindField(tuple, least=1, most=13),
    "sees_cycles": MindField(bool),
    "banker": MindField(bool),
    "bank": MindField(float, most=50),
    "open_book": MindField(bool),
}


@dataclass(frozen=True, slots=True)
class Mind:
    """With neither a solver nor any reading, a mind follows its habit alone."""

    habit: str = "random"
    offset: int = 0  # shifts the habit's aim
    spread: float = 0.0  # how far, in cards, its bids stray from that aim
    dump_below: int = 0  # the smallest prize that a hoarder fights for; 0 is half the deck
    counts_pot: bool = True  # whether the habit adds the pot to the prize
    solver: str = "none"  # "points" plays for the margin, "win" for the result
    reading: float = 0.0  # how far it trusts its forecast of the player: 1 is a pure counter
    remembers: bool = True  # whether its reading carries over to the next match of a series
    habit_share: float = 0.0  # how often a solver or a reader falls back on the habit
    slips: float = 0.0  # how often it plays any card at all
    second_habit: str = "none"  # it shares `spread`, `dump_below` and `counts_pot` with the first
    second_offset: int = 0
    second_when: str = "behind"  # the trigger: the second habit is in charge while this holds
    script: tuple[int, ...] = ()  # its bid in each round, as far as the list and its hand allow
    sees_cycles: bool = False  # whether its reading finds cycles, and moves that follow a cue
    banker: bool = False  # whether it risks on its reading only what the player has given away
    bank: float = 2.0  # what a banker may risk before any gift, in points of match score
    open_book: bool = False  # whether it shows the card that it expects, and just beats that

    def __post_init__(self) -> None:
        for name, field in MIND_FIELDS.items():
            if not field.accepts(value := getattr(self, name)):
                raise MindError(name, field.allowed, value)
        object.__setattr__(self, "script", tuple(self.script))
        if self.banker:  # the setting is enough by itself: it brings what it needs
            object.__setattr__(self, "solver", "win")
            object.__setattr__(self, "reading", self.reading or BANKER_READING)
        if self.open_book:
            object.__setattr__(self, "reading", self.reading or 1.0)

    @property
    def calculates(self) -> bool:
        """Whether it is more than a habit."""
        return self.solver != "none" or self.reading > 0
