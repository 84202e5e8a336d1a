"""Playing simulated matches on a floor, and summing them up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from gops_arcade.ai import Bot, Mind, play_match
from gops_arcade.campaign import Level
from gops_arcade.content.goals import PLAYER
from gops_arcade.rules import Match, next_seed
from gops_arcade.tools.ladder.players import PANEL, RANDOM_BIDDER, HintFollower

_STANDARD_ERRORS_FOR_95_PERCENT = 1.96


class Estimate(NamedTuple):
    """A score out of 100, and half the width of its 95% interval."""

    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} +-{self.error:.1f}"


class Trial(NamedTuple):
    """One simulated player's visits to a level."""

    level: Level
    mind: Mind | None  # None follows the hint
    matches: int
    seed: int


class Result(NamedTuple):
    score: Estimate
    stars: tuple[int, ...]  # the matches that earned each: the win, then the two goals


@dataclass(frozen=True, slots=True)
class Measurement:
    level: Level
    ease: Estimate
    hinted: Estimate | None
    random: Estimate | None  # measured only beside a hint
    stars: tuple[int, ...]


def trials_for(level: Level, matches: int, seed: int) -> list[Trial]:
    """The panel; then, if the hint is scripted, its follower and a random bidder."""
    trials = [(mind, matches) for mind in PANEL]
    # One player's score is noisier than the mean of eight, so these two play for longer.
    extra = [(None, 4 * matches), (RANDOM_BIDDER, 4 * matches)] if level.hint_steps else []
    return [
        Trial(level, mind, count, next_seed(seed, level.id, number))
        for number, (mind, count) in enumerate([*trials, *extra])
    ]


def run_trial(trial: Trial) -> Result:
    level = trial.level
    visits = max(2, -(-trial.matches // level.series))  # an error bar needs two
    scores = []
    stars = [0, 0, 0]
    for visit in range(visits):
        matches = _play_visit(level, trial.mind, next_seed(trial.seed, visit))
        scores.append(100 * fmean(map(match_score, matches)))
        for match in _wins_in_a_won_series(matches):
            for star, earned in enumerate((True, *(goal.met(match) for goal in level.goals))):
                stars[star] += earned
    error = _STANDARD_ERRORS_FOR_95_PERCENT * stdev(scores) / sqrt(visits)
    return Result(Estimate(fmean(scores), error), tuple(stars))


def summed_up(level: Level, results: Sequence[Result]) -> Measurement:
    """From the results of `trials_for(level)`, in order."""
    scores = [result.score for result in results]
    hinted, random = scores[len(PANEL) :] or (None, None)
    stars = tuple(map(sum, zip(*(result.stars for result in results), strict=True)))
    return Measurement(level, mean_of(scores[: len(PANEL)]), hinted, random, stars)


def mean_of(estimates: Iterable[Estimate]) -> Estimate:
    means, errors = zip(*estimates, strict=True)
    return Estimate(fmean(means), hypot(*errors) / len(errors))


def match_score(match: Match) -> float:
    if PLAYER not in match.winners:
        return 0.0
    return 1.0 if len(match.winners) == 1 else 0.5


def _play_visit(level: Level, mind: Mind | None, seed: int) -> list[Match]:
    """Every match of a series, even once it is decided, with both sides remembering."""
    player = HintFollower(level.hint_steps) if mind is None else Bot(mind)
    table = (player, *level.opponents())
    matches = []
    for number in range(level.series):
        match = play_match(level.rules, table, next_seed(seed, number))
        for seat, bot in enumerate(table):
            if isinstance(bot, Bot):
                bot.remember(match.view(seat))
        matches.append(match)
    return matches


def _wins_in_a_won_series(matches: Sequence[Match]) -> list[Match]:
    """The wins that took the series; none, if it was not taken."""
    needed = len(matches) // 2 + 1
    wins = [match for match in matches if match.winners == (PLAYER,)]
    return wins[:needed] if len(wins) >= needed else []
