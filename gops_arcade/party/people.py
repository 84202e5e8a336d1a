"""Who has played here, how each pair stands, and tonight's tally.

The counts are kept here, not worked out from the match records, which are pruned.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

from gops_arcade.party.person import NAME_LENGTH, Person
from gops_arcade.rules import Match

EVENING_GAP_SECONDS = 6 * 3600  # so long without a match ends an evening
MARGINS_KEPT = 10
_COUNTED_KEPT = 8
_TITLE = "title after "


class Rivalry(NamedTuple):
    """A pair's matches, from the side of the first."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    margins: tuple[float, ...] = ()  # the latest, without head starts, as shares of all the prizes

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.draws

    def turned(self) -> "Rivalry":
        return Rivalry(self.losses, self.wins, self.draws, tuple(-m for m in self.margins))


class TallyRow(NamedTuple):
    person: Person
    wins: int = 0
    played: int = 0


@dataclass
class People:
    known: dict[str, Person] = field(default_factory=dict)  # by key; who played last comes first
    rivalries: dict[tuple[str, str], Rivalry] = field(default_factory=dict)  # keys in order
    titles: dict[str, int] = field(default_factory=dict)  # tournaments won
    tally: dict[str, TallyRow] = field(default_factory=dict)
    last_played: int = 0  # in seconds since 1970
    counted: list[str] = field(default_factory=list)  # the latest results, so none counts twice
    numbered: int = 0  # keys given out; a forgotten person's is never used again
    devices: dict[str, str] = field(default_factory=dict)  # who last joined on each, by identity

    def called(self, name: str) -> Person | None:
        wanted = tidy_name(name).casefold()
        return next((p for p in self.known.values() if p.name.casefold() == wanted), None)

    def add(self, name: str, character: str) -> Person:
        name = self._free_name(name)
        self.numbered += 1
        person = Person.named(self.numbered, name, character)
        self.known[person.key] = person
        return person

    def rename(self, person: Person, name: str) -> None:
        self.update(replace(person, name=self._free_name(name, person)))

    def update(self, person: Person) -> None:
        """Remember a change of character or style. Guests and computers are not remembered."""
        if person.key in self.known:
            self.known[person.key] = person

    def latest(self, person: Person) -> Person:
        return self.known.get(person.key, person)

    def forget(self, person: Person) -> None:
        for table in (self.known, self.titles, self.tally):
            table.pop(person.key, None)
        self.rivalries = {pair: r for pair, r in self.rivalries.items() if person.key not in pair}
        self.devices = {device: key for device, key in self.devices.items() if key != person.key}

    def bring_forward(self, seated: Sequence[Person]) -> None:
        """These are offered first next time, in this order."""
        first = {p.key: self.known[p.key] for p in seated if p.key in self.known}
        self.known = first | self.known

    def note_device(self, person: Person, device: str) -> None:
        if person.key in self.known:
            others = {other: key for other, key in self.devices.items() if key != person.key}
            self.devices = others | {device: person.key}

    def likeliest(self, device: str, seated: Collection[str]) -> Person | None:
        """Whoever last joined on that device; or else whoever played last."""
        free = [person for person in self.known.values() if person.key not in seated]
        return min(free, key=lambda p: p.key != self.devices.get(device), default=None)

    def rivalry(self, one: str, other: str) -> Rivalry:
        if one > other:
            return self.rivalry(other, one).turned()
        return self.rivalries.get((one, other), Rivalry())

    def tonight(self, now: int) -> list[TallyRow]:
        """The leader first."""
        if abs(now - self.last_played) > EVENING_GAP_SECONDS:
            return []
        rows = (row._replace(person=self.latest(row.person)) for row in self.tally.values())
        return sorted(rows, key=lambda row: (-row.wins, row.played))

    def new_evening(self) -> None:
        self.tally = {}

    def count(self, name: str, seated: Sequence[Person], match: Match, now: int) -> None:
        """Take in a finished match. Among three, each pair is compared by its totals."""
        if not self._is_news(name):
            return
        if not self.tonight(now):
            self.new_evening()
        self.last_played = now
        for seat, person in enumerate(seated):
            _, wins, played = self.tally.get(person.key, TallyRow(person))
            self.tally[person.key] = TallyRow(person, wins + (match.winners == (seat,)), played + 1)
        named = sorted((p.key, seat) for seat, p in enumerate(seated) if p.key in self.known)
        for (one, first), (other, second) in combinations(named, 2):
            self.rivalries[one, other] = _after(self.rivalry(one, other), match, first, second)

    def crown(self, champion: Person) -> None:
        """Once for each latest match."""
        latest = self.counted[-1].removeprefix(_TITLE) if self.counted else ""
        if champion.key in self.known and self._is_news(_TITLE + latest):
            self.titles[champion.key] = self.titles.get(champion.key, 0) + 1

    def _is_news(self, name: str) -> bool:
        """A power cut between two saves can bring back a last round that was counted already."""
        if name in self.counted:
            return False
        self.counted = [*self.counted, name][-_COUNTED_KEPT:]
        return True

    def _free_name(self, name: str, owner: Person | None = None) -> str:
        name = tidy_name(name)
        if not 0 < len(name) <= NAME_LENGTH:
            raise ValueError(f"a name has 1 to {NAME_LENGTH} letters")
        if (holder := self.called(name)) and (owner is None or holder.key != owner.key):
            raise ValueError(f"{holder.name} is taken")
        return name


def tidy_name(name: str) -> str:
    return " ".join(name.split())


def _after(rivalry: Rivalry, match: Match, first: int, second: int) -> Rivalry:
    lead = match.scores[first] - match.scores[second]
    margins = rivalry.margins
    if match.rules.players == 2:  # a third player's bids would blur it
        earned = lead - match.head_start[first] + match.head_start[second]
        margins = (*margins, round(earned / match.rules.total_points, 4))[-MARGINS_KEPT:]
    wins, losses, draws, _ = rivalry
    return Rivalry(wins + (lead > 0), losses + (lead < 0), draws + (lead == 0), margins)
