"""What one save slot remembers, keyed by level id."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gops_arcade.campaign import Level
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
        """Any won match of a won series may meet a goal. An assisted win earns the first star."""
        if self.series.champion != PLAYER:
            return NO_STARS
        won = [] if self.assisted else self.series.won_by(PLAYER)
        return (True, *(any(map(goal.met, won)) for goal in level.goals))


@dataclass
class Progress:
    seen: set[str] = field(default_factory=set)  # of "opening", "tutorial" and "ending"
    records: dict[str, Record] = field(default_factory=dict)
    attempt: Attempt | None = None  # the one to resume

    def record(self, level: Level) -> Record:
        return self.records.get(level.id, Record())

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
        self.records[level.id] = Record(
            stars=tuple(map(max, record.stars, attempt.stars(level))),
            wins=record.wins + (winners == (PLAYER,)),
            losses=record.losses + (PLAYER not in winners),
            lost_attempts=record.lost_attempts + series.is_lost_by(PLAYER),
        )
        undecided = series.champion is None and not series.is_lost_by(PLAYER)
        self.attempt = replace(attempt, series=series.next_match()) if undecided else None
