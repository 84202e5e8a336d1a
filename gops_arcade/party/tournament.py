"""A tournament: immutable, and wholly given by its plan, its people and its bouts so far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from gops_arcade.party.bouts import Bout, Fixture, Pair
from gops_arcade.party.bracket import PLACES, Bracket
from gops_arcade.party.person import Person
from gops_arcade.rules import Rules, generator

FIELD_SIZES = range(3, 9)
TURNS = (1, 2, 3)
PLAY_OFF = "play-off"


class TournamentError(ValueError):
    """A change that the tournament cannot take. The message is for the players."""


class TournamentKind(Enum):
    WINNER_STAYS = "winner stays"
    KNOCKOUT = "knockout"
    LEAGUE = "all play all"


@dataclass(frozen=True)
class Plan:
    kind: TournamentKind = TournamentKind.KNOCKOUT
    rules: Rules = field(default_factory=Rules)
    length: int = 1  # of each bout's series
    turns: int = 2  # in winner stays on, how often each may come to the table
    handicaps: bool = False  # each pair gets the head start that its record suggests


class Standing(NamedTuple):
    person: Person
    wins: int
    losses: int
    lead: int  # points scored less points conceded


@dataclass(frozen=True)
class Tournament:
    plan: Plan
    seed: int
    entrants: tuple[Person, ...]  # as drawn, and then as they arrived
    places: tuple[str, ...]  # who stands where in a knockout's bracket
    absent: tuple[str, ...] = ()
    bouts: tuple[Bout, ...] = ()
    cut_short: bool = False  # the table stands as it is, but for a play-off

    @classmethod
    def begin(cls, plan: Plan, entrants: Sequence[Person], seed: int) -> "Tournament":
        if len(entrants) not in FIELD_SIZES:
            raise TournamentError(f"A tournament takes 3 to 8 players, not {len(entrants)}.")
        if len({person.key for person in entrants}) < len(entrants):
            raise TournamentError("Nobody can enter twice.")
        if plan.rules.players != 2:
            raise TournamentError("A tournament's matches are for two.")
        chance = generator(seed, "draw")
        drawn = tuple(sorted(entrants, key=lambda _: chance.random()))
        byes = [""] * (len(PLACES) - len(drawn))
        return cls(plan, seed, drawn, (*(person.key for person in drawn), *byes))

    def person(self, key: str) -> Person:
        return {person.key: person for person in self.entrants}[key]

    @cached_property
    def present(self) -> tuple[str, ...]:
        return tuple(person.key for person in self.entrants if person.key not in self.absent)

    @cached_property
    def bracket(self) -> Bracket:
        return Bracket(self.places, self.bouts)

    @cached_property
    def fixture(self) -> Fixture | None:
        """The bout to play now, or None at the end. A person sits before a computer."""
        fixture = self._next_fixture()
        if fixture is None:
            return None
        first, second = sorted(fixture.pair, key=lambda key: self.person(key).is_computer)
        return fixture._replace(pair=(first, second))

    def _next_fixture(self) -> Fixture | None:
        if self.plan.kind is TournamentKind.KNOCKOUT:
            return next(self.bracket.fixtures(), None)
        if self._was_played_off:
            return None
        pair = self._league_pair() if self.plan.kind is TournamentKind.LEAGUE else self._challenge()
        if pair and not self.cut_short:
            return Fixture(pair)
        first, second, *_ = self.standings
        level = first.wins == second.wins
        return Fixture((first.person.key, second.person.key), PLAY_OFF) if level else None

    @property
    def champion(self) -> Person | None:
        return None if self.fixture else self.standings[0].person

    @cached_property
    def on_deck(self) -> tuple[str, ...]:
        """Who is sure to play in the bout after this one, however this one ends."""
        if self.fixture is None:
            return ()
        one, other = (self.after(Bout(self.fixture, key)).fixture for key in self.fixture.pair)
        return tuple(key for key in one.pair if key in other.pair) if one and other else ()

    @cached_property
    def standings(self) -> tuple[Standing, ...]:
        """Best first. Outside a knockout, those who have left come last."""
        wins = Counter(bout.winner for bout in self.bouts)
        losses = Counter(bout.loser for bout in self.bouts)
        leads = Counter[str]()
        for bout in self.bouts:
            leads.update({key: bout.lead(key) for key in bout.fixture.pair})
        finalists = self.bouts[-1].fixture.pair if self._was_played_off else ()

        def rank(person: Person) -> tuple[int, ...]:
            key = person.key
            if self.plan.kind is TournamentKind.KNOCKOUT:
                return self.bracket.went_out_at(key), key in self.absent, -leads[key]
            idle = self.cut_short and not wins[key] + losses[key]  # no podium for turning up
            return key not in finalists, key in self.absent, -wins[key], idle, -leads[key]

        ranked = sorted(self.entrants, key=rank)
        return tuple(Standing(p, wins[p.key], losses[p.key], leads[p.key]) for p in ranked)

    @property
    def bouts_left(self) -> int:
        """At most, and without a play-off that is not yet certain."""
        if self.fixture is None or self.fixture.stage == PLAY_OFF:
            return int(self.fixture is not None)
        if self.plan.kind is TournamentKind.KNOCKOUT:
            return sum(self.bracket.went_out_at(key) < 0 for key in self.present) - 1
        if self.plan.kind is TournamentKind.LEAGUE:
            return len(self._unplayed_pairs())
        return sum(map(self.turns_left, self.present)) - 1

    def will_meet(self, one: str, other: str) -> bool:
        """In all play all."""
        pairs = () if self.cut_short else self._unplayed_pairs()
        return (one, other) in pairs or (other, one) in pairs

    def turns_left(self, key: str) -> int:
        """In winner stays on. A turn lasts until a defeat."""
        lost = sum(bout.loser == key and not bout.fixture.stage for bout in self.bouts)
        return self.plan.turns - lost

    @cached_property
    def queue(self) -> tuple[str, ...]:
        """In winner stays on: the holder of the table, and then whoever has waited longest."""
        last_played = {key: n for n, bout in enumerate(self.bouts) for key in bout.fixture.pair}
        holder = self.bouts[-1].winner if self.bouts else None
        waiting = filter(self.turns_left, self.present)
        return tuple(sorted(waiting, key=lambda key: (key != holder, last_played.get(key, -1))))

    def after(self, bout: Bout) -> "Tournament":
        if bout.fixture != self.fixture or bout.winner not in bout.fixture.pair:
            raise TournamentError("That is not the bout to be played.")
        return replace(self, bouts=(*self.bouts, bout))._with_walkovers()

    @property
    def has_leader(self) -> bool:
        """Whether it could be cut short, with a champion."""
        return self.plan.kind is not TournamentKind.KNOCKOUT and self.standings[0].wins > 0

    def cut(self) -> "Tournament":
        if not self.has_leader:
            raise TournamentError("Nobody leads this tournament.")
        return replace(self, cut_short=True)

    def with_changed(self, person: Person) -> "Tournament":
        """The same entrant, with another name, character or style."""
        entrants = tuple(person if p.key == person.key else p for p in self.entrants)
        return replace(self, entrants=entrants)

    def with_arrival(self, person: Person) -> "Tournament":
        """A newcomer, or someone who left and is back."""
        if person.key in self.present:
            raise TournamentError(f"{person.name} is here already.")
        if self.fixture is None:
            raise TournamentError("The tournament is over.")
        if person.key in self.absent:
            back = replace(self, absent=tuple(key for key in self.absent if key != person.key))
            return back.with_changed(person)
        index = self.place_for_newcomer()
        places = (*self.places[:index], person.key, *self.places[index + 1 :])
        return replace(self, entrants=(*self.entrants, person), places=places)

    def place_for_newcomer(self) -> int:
        if len(self.entrants) == FIELD_SIZES[-1]:
            raise TournamentError("All eight places are taken.")
        index = self.bracket.open_place()
        if index is None:
            raise TournamentError("Too late for this knockout: every bye has been played past.")
        return index

    def with_departure(self, key: str) -> "Tournament":
        """Results stand. Someone who has none gives up the place, for another to take."""
        if key not in self.present:
            raise TournamentError("Only someone who is here can leave.")
        if len(self.present) == 2:
            raise TournamentError("The last two cannot leave. End the tournament instead.")
        if any(key in bout.fixture.pair for bout in self.bouts):
            return replace(self, absent=(*self.absent, key))._with_walkovers()
        entrants = tuple(person for person in self.entrants if person.key != key)
        places = tuple("" if place == key else place for place in self.places)
        return replace(self, entrants=entrants, places=places)._with_walkovers()

    def _with_walkovers(self) -> "Tournament":
        """A knockout's bout is given away only when it comes up, so there is time to return."""
        fixture = self.fixture
        if fixture is None or all(key in self.present for key in fixture.pair):
            return self
        return self.after(Bout(fixture, max(fixture.pair, key=self.present.__contains__)))

    @property
    def _was_played_off(self) -> bool:
        return bool(self.bouts) and self.bouts[-1].fixture.stage == PLAY_OFF

    def _challenge(self) -> Pair | None:
        """The winner keeps the same seat."""
        if len(self.queue) < 2:
            return None
        first, second, *_ = self.queue
        sat_second = bool(self.bouts) and self.bouts[-1].fixture.pair[1] == first
        return (second, first) if sat_second else (first, second)

    def _unplayed_pairs(self) -> list[Pair]:
        met = {frozenset(bout.fixture.pair) for bout in self.bouts}
        return [pair for pair in combinations(self.present, 2) if frozenset(pair) not in met]

    def _league_pair(self) -> Pair | None:
        """Not two in a row if that can be helped; then who has played least, and longest ago."""
        played = Counter(key for bout in self.bouts for key in bout.fixture.pair)
        last_played = {key: n for n, bout in enumerate(self.bouts, 1) for key in bout.fixture.pair}
        just_played = self.bouts[-1].fixture.pair if self.bouts else ()

        def urgency(pair: Pair) -> tuple[int, ...]:
            tired = sum(key in just_played for key in pair)
            return tired, sum(played[k] for k in pair), sum(last_played.get(k, 0) for k in pair)

        return min(self._unplayed_pairs(), key=urgency, default=None)
