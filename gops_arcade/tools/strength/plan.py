"""What every measurement shares: its sizes, and the rows that it reports."""

import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gops_arcade.ai import Player, opponent
from gops_arcade.rules import Rules, next_seed
from gops_arcade.tools.arena import Tally, remembered, tally_of
from gops_arcade.tools.intervals import error_of_average, error_of_mean
from gops_arcade.tools.progress import tracked


class MeasureRow(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool = True


class StrengthPlan(NamedTuple):
    seed: int
    effort: float
    reference: Path

    def size(self, full: int) -> int:
        return max(2, round(full * self.effort))


def mean_of(groups: Sequence[Sequence[float]]) -> str:
    """The mean of the groups' means, with its 95% interval."""
    error = error_of_average([error_of_mean(group) for group in groups])
    mean = statistics.fmean(map(statistics.fmean, groups))
    return f"{mean:.2f} +/- {error:.2f}"


def at_least(least: float) -> str:
    return f">= {least:.0%}" if least else ""


def at_most(most: float) -> str:
    return f"<= {most * 100:g}%"


def scored(measure: str, tally: Tally, least: float = 0, most: float = 1) -> MeasureRow:
    figure = f"{tally.score:.1%} +/- {tally.error:.1%} (n={len(tally.shares)})"
    target = at_most(most) if most < 1 else at_least(least)
    return MeasureRow(measure, figure, target, least <= tally.score <= most)


def pooled(tallies: Sequence[Tally]) -> Tally:
    """Tallies of one size, as one."""
    shares = tuple(share for tally in tallies for share in tally.shares)
    return Tally(shares, statistics.fmean(tally.mean_margin for tally in tallies))


def series_tallies(
    name: str, rival: Player, length: int, count: int, seed: int, rival_first: bool = False
) -> list[Tally]:
    """A tally for each match of `count` series, of the named opponent or else of its rival."""
    played = []
    for number in tracked(name, range(count)):
        players = [rival, opponent(name)] if rival_first else [opponent(name), rival]
        seeds = [next_seed(seed, "series", number, game) for game in range(length)]
        played.append(list(remembered(Rules(), players, seeds)))
    return [tally_of(matches) for matches in zip(*played, strict=True)]
