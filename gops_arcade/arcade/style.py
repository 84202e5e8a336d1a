"""How an Arcade rival bids. Its mind and its unmasking both follow from this, so they agree."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gops_arcade.ai import MIND_FIELDS, TRIGGERS, Mind
from gops_arcade.arcade.difficulty import CARDS
from gops_arcade.content.section import Section
from gops_arcade.content.tells import Cue, Tell

HABIT_KEYS = ("habit", "offset", "dump_below", "bids")

_LONGEST_DESCRIPTION = 80
_NUMBER_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 8: "eight", 10: "ten"}


class RivalHabit(NamedTuple):
    habit: str  # one of `ai.HABITS`
    offset: int
    dump_below: int
    bids: str  # completes "It bids ..."


@dataclass(frozen=True, slots=True)
class RivalStyle:
    first: RivalHabit
    second: RivalHabit | None = None
    trigger: str | None = None  # when the second habit takes over
    slips_every: int = 0  # one bid in so many is any card; 0 is never
    reads_every: int = 0  # one bid in so many answers its forecast of the player
    cue: Cue | None = None  # its tell

    @property
    def tell(self) -> Tell | None:
        return self.cue and Tell((self.cue,))

    @property
    def mind(self) -> Mind:
        mind = Mind(
            habit=self.first.habit,
            offset=self.first.offset,
            dump_below=self.first.dump_below,
            counts_pot=False,
            reading=1.0 if self.reads_every else 0.0,
            habit_share=1 - 1 / self.reads_every if self.reads_every else 0.0,
            slips=1 / self.slips_every if self.slips_every else 0.0,
        )
        if self.second and self.trigger:
            habit, offset, *_ = self.second
            return replace(mind, second_habit=habit, second_offset=offset, second_when=self.trigger)
        return mind

    @property
    def is_plain(self) -> bool:
        """Whether every bid follows one habit."""
        return not (self.second or self.slips_every or self.reads_every)

    @property
    def traits(self) -> tuple[str, ...]:
        """What makes it hard to read, for its door: how many things there are to find, not what."""
        return (
            "2 habits" if self.second and self.trigger else "1 habit",
            *["slips"] * bool(self.slips_every),
            *["reads you"] * bool(self.reads_every),
        )

    @property
    def sentences(self) -> tuple[str, ...]:
        """The main habit first."""
        sentences = [f"Bids {self.first.bids}."]
        if self.second and self.trigger:
            when = TRIGGERS[self.trigger].words(CARDS).capitalize()
            sentences.append(f"{when}, bids {self.second.bids}.")
        lapses = [
            f"one bid in {_NUMBER_WORDS.get(every, every)} {does}"
            for every, does in (
                (self.reads_every, "tries to outguess you"),
                (self.slips_every, "is any card"),
            )
            if every
        ]
        if lapses:
            sentences.append(f"But {', and '.join(lapses)}.")
        if self.tell:
            sentences.append(self.tell.sentence())
        return tuple(sentences)


def read_habit(table: Section) -> RivalHabit:
    if "bids" not in table:
        raise table.wrong("bids", 'text that completes "It bids ..."')
    offset, dump_below = (
        table.number(key, range(MIND_FIELDS[key].least, MIND_FIELDS[key].most + 1), 0)
        for key in ("offset", "dump_below")
    )
    name = table.choice("habit", MIND_FIELDS["habit"].choices)
    return RivalHabit(name, offset, dump_below, table.text("bids", _LONGEST_DESCRIPTION, ""))
