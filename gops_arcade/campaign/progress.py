"""What one save slot remembers, keyed by level id."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gops_arcade.campaign import Level
from gops_arcade.campaign.pack import TOWER_ID, Pack
from gops_arcade.content.goals import PLAYER
from gops_arcade.play.series import Series

STARS = 3
NO_STARS = (False,) * STARS
LOSSES_BEFORE_ASSIST = 3


@dataclass(frozen=True)
class Record:
    stars: tuple[bool, ...] = NO_STARS  # the win, then the level's two goals
    wins: int = 0  # matches
    losses: int = 0
    lost_attempts: int = 0  # whole series
    hints: int = 0  # how many have been asked for

    @property
    def cleared(self) -> bool:
        return self.stars[0]

    @property
    def offers_assist(self) -> bool:
        return not self.cleared and self.lost_attempts >= LOSSES_BEFORE_ASSIST


@dataclass(frozen=True)
class Attempt:
    level_id: str
    series: Series
    assisted: bool = False

    def stars(self, level: Level) -> tuple[bool, ...]:
        """None until the series is won."""
        return (True, *self.goals_met(level)) if self.series.champion == PLAYER else NO_STARS

    def goals_met(self, level: Level) -> tuple[bool, ...]:
        """Any won match of the series may meet a goal, unless it was assisted."""
        won = [] if self.assisted else self.series.won_by(PLAYER)
        return tuple(any(map(goal.met, won)) for goal in level.goals)


def event_in(pack: Pack, event: str) -> str:
    """Its name in `Progress.seen`."""
    return event if pack.id == TOWER_ID else f"{pack.id}:{event}"


@dataclass
class Progress:
    seen: set[str] = field(default_factory=set)  # stories and offers that come once
    records: dict[str, Record] = field(default_factory=dict)
    attempt: Attempt | None = None  # the one to resume
    pack: str = TOWER_ID  # whose map was last open
    untold: set[str] = field(default_factory=set)  # floors that have earned their wing's story

    def record(self, level: Level) -> Record:
        return self.records.get(level.id, Record())

    def attempt_at(self, level: Level) -> Attempt | None:
        """The saved attempt at this level, unless the level has since changed its seats."""
        attempt = self.attempt
        if attempt and attempt.level_id == level.id:
            return attempt if attempt.series.rules.players == level.rules.players else None
        return None

    def has_won(self, pack: Pack) -> bool:
        return self.record(pack.levels[-1]).cleared

    def first_time(self, event: str) -> bool:
        is_new = event not in self.seen
        self.seen.add(event)
        return is_new

    def earn_story(self, pack: Pack, level: Level) -> None:
        """For a win that is about to be recorded. Every win at the top earns the ending again."""
        ends_wing = any(wing.levels[-1].id == level.id for wing in pack.wings)
        if ends_wing and not self.record(level).cleared:
            self.untold.add(level.id)
        if level.id == pack.levels[-1].id:
            self.seen.discard(event_in(pack, "ending"))

    def count_stars(self, levels: Sequence[Level]) -> int:
        return sum(sum(self.record(level).stars) for level in levels)

    def open_floors(self, floors: Sequence[Level]) -> int:
        """How many floors may be played. A floor added below a cleared one never bars the way."""
        cleared = [number for number, level in enumerate(floors, 1) if self.record(level).cleared]
        return min(max(cleared, default=0) + 1, len(floors))

    def note_round(self, level: Level, attempt: Attempt) -> None:
        """Take in the attempt as it stands after a round, and count a match that has ended."""
        series = attempt.series
        self.attempt = attempt
        if not series.match.is_over:
            return
        record, winners = self.record(level), series.match.winners
        self.records[level.id] = replace(
            record,
            stars=tuple(map(max, record.stars, attempt.stars(level))),
            wins=record.wins + (winners == (PLAYER,)),
            losses=record.losses + (PLAYER not in winners),
            lost_attempts=record.lost_attempts + series.is_lost_by(PLAYER),
        )
        undecided = series.champion is None and not series.is_lost_by(PLAYER)
        self.attempt = replace(attempt, series=series.next_match()) if undecided else None
