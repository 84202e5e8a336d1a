"""The top ten, and all else that Arcade keeps from one run to the next."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from gops_arcade.arcade.run import Run
from gops_arcade.formats import Json

PLACES = 10
INITIALS = 3
UNSIGNED = "-" * INITIALS
INITIAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"


class HighScore(NamedTuple):
    initials: str
    score: int
    cleared: int
    code: str
    daily: date | None = None
    charms: tuple[str, ...] = ()  # by id


@dataclass
class Cabinet:
    run: Run | None = None  # the one in progress
    scores: list[HighScore] = field(default_factory=list)  # best first
    initials: str = UNSIGNED  # the last that were entered
    runs_begun: int = 0
    daily: HighScore | None = None  # the best of the latest daily run played
    series: Json | None = None  # the run's table as it was played: its signs, and its record's key

    def best_on(self, day: date) -> int | None:
        return self.daily.score if self.daily and self.daily.daily == day else None

    def finish(self, run: Run) -> int | None:
        """End a run, and give its place in the top ten, from 0, if it has one.

        It is entered under the last initials, so that it stands even if `sign` never follows.
        """
        self.run = self.series = None
        charms = tuple(charm.id for charm in run.charms)
        entry = HighScore(self.initials, run.score, run.cleared, run.code, run.daily, charms)
        if run.daily and run.score >= (self.best_on(run.daily) or 0):
            self.daily = entry
        place = sum(other.score >= run.score for other in self.scores)
        if place >= PLACES or not run.score:
            return None
        self.scores = [*self.scores[:place], entry, *self.scores[place:]][:PLACES]
        return place

    def sign(self, place: int, initials: str) -> None:
        self.initials = checked_initials(initials)
        self.scores[place] = self.scores[place]._replace(initials=initials)


def checked_initials(initials: str) -> str:
    if len(initials) != INITIALS or not set(initials) <= set(INITIAL_LETTERS):
        raise ValueError(f"initials are {INITIALS} of {INITIAL_LETTERS}, not {initials!r:.20}")
    return initials
