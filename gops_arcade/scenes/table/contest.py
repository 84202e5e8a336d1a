"""Who sits at the table, and the series that they are playing."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from gops_arcade.campaign import Goal, Rival
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Device
from gops_arcade.play.series import Series
from gops_arcade.rules import Match, Rules

YOU = "You"


class Entry(Enum):
    """How people give their bids."""

    CURSOR = "cursor"  # one person, who has nothing to hide
    CODES = "codes"
    TURNS = "take turns"


@dataclass
class Contestant:
    name: str
    portrait: Path
    rival: Rival | None = None  # None for a person
    device: Device | None = None

    @classmethod
    def you(cls) -> "Contestant":
        return cls(YOU, portrait_file("cat"))

    @classmethod
    def computer(cls, rival: Rival) -> "Contestant":
        return cls(rival.name, rival.portrait, rival)

    def does(self, verb: str) -> str:
        """The name with the verb in agreement: you win, but a rival wins."""
        return f"{self.name} {verb}" if self.name == YOU else f"{self.name} {verb}s"


@dataclass
class Contest:
    players: list[Contestant]
    series: Series
    backdrop: str
    music: str
    caption: str
    entry: Entry = Entry.CURSOR
    goals: tuple[Goal, ...] = ()
    assisted: bool = False
    on_round: Callable[[], None] | None = None  # called before the round is shown

    @property
    def rules(self) -> Rules:
        return self.series.rules

    @property
    def match(self) -> Match:
        return self.series.match

    @property
    def people(self) -> dict[int, Contestant]:
        return {seat: player for seat, player in enumerate(self.players) if player.rival is None}

    @property
    def rivals(self) -> dict[int, Rival]:
        return {seat: player.rival for seat, player in enumerate(self.players) if player.rival}

    @property
    def is_solo(self) -> bool:
        return self.entry is Entry.CURSOR

    @property
    def may_skip(self) -> bool:
        """The result is settled, and no star hangs on the remaining rounds."""
        match = self.match
        leader = match.view(0).clinched_by
        if leader is None or len(match.hands[0]) < 2:
            return False
        return leader != 0 or self.assisted or all(goal.is_decided(match) for goal in self.goals)

    def wins_before(self, seat: int) -> int:
        """The seat's wins in the series, leaving out this match so as not to spoil its end."""
        return self.series.wins(seat) - (self.match.winners == (seat,))

    def play(self, bids: tuple[int, ...]) -> None:
        self.series = self.series.play(bids)
        if self.on_round:
            self.on_round()
