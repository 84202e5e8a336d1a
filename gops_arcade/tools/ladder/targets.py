"""What the campaign's difficulty is meant to be, checked against what was measured."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from gops_arcade.campaign import AFTER_HOURS_ID, TOWER_ID
from gops_arcade.tools.ladder.measure import Estimate, Measurement, mean_of

WING_STEP = 8  # each wing is at least this much harder than the last
BREATHER = 5  # within a wing, a floor is at most this much easier than the last
FIRST_FLOOR_EASE = 70
LEAST_EASE = 25  # below the top floor
HINT_GAIN = 10  # over random bids
HINT_SCORE = 60
HINT_LEAD = 15  # over the panel, above the first floor
REMATCH_HINT_SCORE = 55
OLD_HINT_SCORE = 50  # at most, in a rematch


class LadderVerdict(NamedTuple):
    holds: bool
    target: str
    figure: str


def verdicts(floors: Sequence[Measurement]) -> list[LadderVerdict]:
    """`floors` is the whole Diamond Tower, from the bottom up."""
    return [
        *_wing_verdicts(floors),
        *_breather_verdicts(floors),
        *_ease_verdicts(floors),
        *_hint_verdicts(floors, HINT_SCORE),
        *_gain_verdicts(floors),
        _stars(floors),
    ]


def rematch_verdicts(floors: Sequence[Measurement]) -> list[LadderVerdict]:
    return [
        *_wing_verdicts(floors),
        *_hint_verdicts(floors, REMATCH_HINT_SCORE),
        *_old_hint_verdicts(floors),
        _stars(floors),
    ]


def wing_eases(floors: Sequence[Measurement]) -> list[tuple[str, Estimate]]:
    return [
        (wing, mean_of(floor.ease for floor in members))
        for wing, members in groupby(floors, lambda floor: floor.level.wing)
    ]


def _wing_verdicts(floors: Sequence[Measurement]) -> Iterator[LadderVerdict]:
    for (lower, lower_ease), (upper, upper_ease) in pairwise(wing_eases(floors)):
        step = lower_ease.mean - upper_ease.mean
        yield LadderVerdict(
            step >= WING_STEP, f"{upper} is at least {WING_STEP} below {lower}", f"{step:.1f}"
        )


def _breather_verdicts(floors: Sequence[Measurement]) -> Iterator[LadderVerdict]:
    rises = [
        (upper.ease.mean - lower.ease.mean, upper.level.floor)
        for lower, upper in pairwise(floors)
        if lower.level.wing == upper.level.wing
    ]
    if rises:
        rise, floor = max(rises)
        yield LadderVerdict(
            rise <= BREATHER,
            f"no floor is more than {BREATHER} easier than the one before it in its wing",
            f"at most {rise:+.1f}, on floor {floor}",
        )


def _ease_verdicts(floors: Sequence[Measurement]) -> Iterator[LadderVerdict]:
    *below, top = floors
    first = floors[0].ease.mean
    yield LadderVerdict(
        first >= FIRST_FLOOR_EASE, f"the first floor is at least {FIRST_FLOOR_EASE}", f"{first:.1f}"
    )
    if below:
        hardest = min(below, key=lambda floor: floor.ease.mean)
        figure = f"{hardest.ease.mean:.1f}, on floor {hardest.level.floor}"
        yield LadderVerdict(
            top.ease.mean < hardest.ease.mean,
            "the top floor is the lowest",
            f"{top.ease.mean:.1f}; the next is {figure}",
        )
        yield LadderVerdict(
            hardest.ease.mean >= LEAST_EASE,
            f"no other floor is below {LEAST_EASE}",
            f"at least {figure}",
        )


def _hint_verdicts(floors: Sequence[Measurement], score: int) -> Iterator[LadderVerdict]:
    for floor in floors:
        if floor.hinted is None:
            target = f"the hint on floor {floor.level.floor} is scripted"
            yield LadderVerdict(False, target, "no [[hint_step]]")
    scores = [(floor.hinted.mean, floor.level.floor) for floor in floors if floor.hinted]
    yield from _at_least(score, scores, f"the hint scores at least {score}")


def _gain_verdicts(floors: Sequence[Measurement]) -> Iterator[LadderVerdict]:
    leads = [(f.hinted.mean - f.ease.mean, f.level.floor) for f in floors[1:] if f.hinted]
    yield from _at_least(HINT_LEAD, leads, f"it beats the panel by {HINT_LEAD} from floor 2 up")
    gains = [
        (f.hinted.mean - f.random.mean, f.level.floor) for f in floors if f.hinted and f.random
    ]
    yield from _at_least(HINT_GAIN, gains, f"it beats random bids by {HINT_GAIN}")


def _old_hint_verdicts(floors: Sequence[Measurement]) -> Iterator[LadderVerdict]:
    if scores := [(floor.old_hint.mean, floor.level.floor) for floor in floors if floor.old_hint]:
        most, floor = max(scores)
        yield LadderVerdict(
            most <= OLD_HINT_SCORE,
            f"the first tower's hint scores at most {OLD_HINT_SCORE} against the same character",
            f"at most {most:.1f}, on floor {floor}",
        )


def _at_least(
    target: int, figures: Sequence[tuple[float, int | None]], text: str
) -> Iterator[LadderVerdict]:
    if figures:
        least, floor = min(figures)
        yield LadderVerdict(least >= target, text, f"at least {least:.1f}, on floor {floor}")


def _stars(floors: Sequence[Measurement]) -> LadderVerdict:
    rarest = min(floors, key=lambda floor: min(floor.stars))
    count = min(rarest.stars)
    figure = f"the rarest {count} times, on floor {rarest.level.floor}"
    return LadderVerdict(count > 0, "every star was earned", figure)


TARGETS = {TOWER_ID: verdicts, AFTER_HOURS_ID: rematch_verdicts}
