"""Playing simulated matches on a floor, and summing them up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from gops_arcade.ai import Bot, Mind
from gops_arcade.campaign import Level
from gops_arcade.content.goals import PLAYER
from gops_arcade.play import BotSeat, Seat, TurnLoop
from gops_arcade.rules import Match, next_seed
from gops_arcade.tools.intervals import error_of_average, error_of_mean
from gops_arcade.tools.ladder.players import PANEL, RANDOM_BIDDER, HintSeat

_HINT_REPEATS = 4  # one player's score is noisier than the mean of eight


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


class FloorResult(NamedTuple):
    score: Estimate
    stars: tuple[int, ...]  # the matches that earned each: the win, then the two goals


@dataclass(frozen=True, slots=True)
class Measurement:
    level: Level
    ease: Estimate
    hinted: Estimate | None
    random: Estimate | None  # measured only beside a hint
    stars: tuple[int, ...]
    old_hint: Estimate | None = None  # in a rematch: the hint that beat this character before


def trials_for(
    level: Level, matches: int, seed: int, earlier: Level | None = None
) -> dict[str, Trial]:
    """By who plays. `earlier` is the floor that this one is a rematch of."""
    plans: dict[str, tuple[Level, Mind | None, int]]
    plans = {f"panel {number}": (level, mind, matches) for number, mind in enumerate(PANEL)}
    if level.hint_steps:
        plans["hint"] = level, None, _HINT_REPEATS * matches
        plans["random"] = level, RANDOM_BIDDER, matches
    if earlier:
        plans["old hint"] = replace(level, hint_steps=earlier.hint_steps), None, 2 * matches
    return {who: Trial(*plan, next_seed(seed, level.id, who)) for who, plan in plans.items()}


def run_trial(trial: Trial) -> FloorResult:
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
    error = error_of_mean(scores)
    return FloorResult(Estimate(fmean(scores), error), tuple(stars))


def summed_up(level: Level, results: Mapping[str, FloorResult]) -> Measurement:
    """From the results of `trials_for(level)`."""
    scores = {who: result.score for who, result in results.items()}
    ease = mean_of(score for who, score in scores.items() if who.startswith("panel"))
    stars = tuple(map(sum, zip(*(result.stars for result in results.values()), strict=True)))
    return Measurement(
        level, ease, scores.get("hint"), scores.get("random"), stars, scores.get("old hint")
    )


def mean_of(estimates: Iterable[Estimate]) -> Estimate:
    means, errors = zip(*estimates, strict=True)
    return Estimate(fmean(means), error_of_average(errors))


def match_score(match: Match) -> float:
    if PLAYER not in match.winners:
        return 0.0
    return 1.0 if len(match.winners) == 1 else 0.5


def _play_visit(level: Level, mind: Mind | None, seed: int) -> Sequence[Match]:
    """Every match of a series, even once it is decided, with both sides remembering."""
    player: Seat = (
        BotSeat(Bot(mind)) if mind else HintSeat(level.hint_steps, lambda: loop.laid[PLAYER + 1])
    )
    rivals = [BotSeat(Bot(rival.mind), signer=rival.sign) for rival in level.rivals]
    loop: TurnLoop = TurnLoop(level.begin(seed), [player, *rivals])
    for number in range(level.series):
        if number:
            loop.next_match(level.setup.deal(level.rules, next_seed(seed, "match", number)))
        while not loop.match.is_over:
            loop.step()
    return loop.series.matches


def _wins_in_a_won_series(matches: Sequence[Match]) -> list[Match]:
    """The wins that took the series; none, if it was not taken."""
    needed = len(matches) // 2 + 1
    wins = [match for match in matches if match.winners == (PLAYER,)]
    return wins[:needed] if len(wins) >= needed else []
