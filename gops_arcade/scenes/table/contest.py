"""Who sits at the table, and the series that they are playing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path

from gops_arcade.content.assets import match_point_music, portrait_file
from gops_arcade.content.goals import PLAYER, Goal
from gops_arcade.content.rival import Rival
from gops_arcade.controls import Device
from gops_arcade.play import Seat, Series
from gops_arcade.rules import Match, Rules, View

YOU = "You"
_CLOSING_ROUNDS = 3


class BidStyle(Enum):
    """How a person gives bids."""

    CURSOR = "cursor"  # alone, with nothing to hide
    CODES = "codes"
    TURNS = "take turns"


class Hold(Enum):
    """How firmly a device belongs to a seat."""

    OWN = "own"
    ASSUMED = "assumed"  # nobody has pressed it yet
    BORROWED = "borrowed"  # from another seat, until a spare turns up


@dataclass
class Contestant:
    name: str
    portrait: Path
    rival: Rival | None = None
    device: Device | None = None  # changes hands when a pad dies
    entry: BidStyle = BidStyle.CURSOR
    key: str = ""  # who this is to the mode, kept in records and saves
    seat: Callable[[], Seat] | None = None  # bids of its own making: a replay, or a player's bot
    hold: Hold = Hold.OWN

    @classmethod
    def you(cls) -> "Contestant":
        return cls(YOU, portrait_file("cat"))

    @classmethod
    def computer(cls, rival: Rival, key: str = "") -> "Contestant":
        return cls(rival.name, rival.portrait, rival, key=key)

    @property
    def is_person(self) -> bool:
        return self.rival is None and self.seat is None

    def does(self, verb: str) -> str:
        """The name with the verb in agreement: you win, but a rival wins."""
        return f"{self.name} {verb}" if self.name == YOU else f"{self.name} {verb}s"


@dataclass(frozen=True)
class Contest:
    """One moment of a series, with what is needed to show it. Each round makes a new one."""

    players: list[Contestant]
    series: Series
    backdrop: str
    music: str
    caption: str
    goals: tuple[Goal, ...] = ()
    assisted: bool = False
    tells: bool = True  # whether rivals show their signs

    def with_series(self, series: Series) -> "Contest":
        return replace(self, series=series)

    @property
    def rules(self) -> Rules:
        return self.series.rules

    @property
    def match(self) -> Match:
        return self.series.match

    @cached_property
    def view(self) -> View:
        """What the screen may show. Every seat knows the same, so the first stands for all."""
        return self.match.view(PLAYER)

    @cached_property
    def people(self) -> dict[int, Contestant]:
        return {seat: player for seat, player in enumerate(self.players) if player.is_person}

    @cached_property
    def rivals(self) -> dict[int, Rival]:
        return {seat: player.rival for seat, player in enumerate(self.players) if player.rival}

    @property
    def entry(self) -> BidStyle:
        """The first person's way of bidding."""
        return next((player.entry for player in self.players if player.is_person), BidStyle.CURSOR)

    @property
    def coded_seats(self) -> list[int]:
        """Those who bid by code. People who share a device take turns, whatever they chose."""
        people = self.people
        held = [player.device for player in people.values()]
        coders = (seat for seat, player in people.items() if player.entry is BidStyle.CODES)
        return [
            seat
            for seat in coders
            if held.count(people[seat].device) < 2 or not people[seat].device
        ]

    @property
    def is_solo(self) -> bool:
        """Whether nobody at the screen has a bid to hide."""
        return self.entry is BidStyle.CURSOR

    @property
    def may_skip(self) -> bool:
        """The result is settled, and no star hangs on the remaining rounds."""
        view = self.view
        if view.clinched_by is None or len(view.hand) < 2:
            return False
        decided = all(goal.is_decided(self.match) for goal in self.goals)
        return view.clinched_by != PLAYER or self.assisted or decided

    @property
    def is_match_point(self) -> bool:
        """This match could end a series; or a lone match is a top prize or so from its end."""
        series, view = self.series, self.view
        if series.length > 1:
            return any(self.wins_before(s) == series.wins_needed - 1 for s in self.rules.seats)
        if len(view.hand) <= _CLOSING_ROUNDS:
            return bool(view.history)
        points = sum(self.rules.deck) + sum(view.head_start)
        return view.scores is not None and 2 * (max(view.scores) + self.rules.cards) > points

    @property
    def track(self) -> str:
        """The music for this moment."""
        return match_point_music(self.music) if self.is_match_point else self.music

    def wins_before(self, seat: int) -> int:
        """The seat's wins in the series, leaving out this match so as not to spoil its end."""
        return self.series.wins(seat) - (self.match.winners == (seat,))
