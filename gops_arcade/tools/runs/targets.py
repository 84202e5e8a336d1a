"""What a well-tuned Arcade measures."""

from collections.abc import Mapping
from typing import NamedTuple

from gops_arcade.tools.runs.measure import CharmWorth, RunStats
from gops_arcade.tools.runs.players import BARE, HEEDFUL, HEEDLESS, RANDOM

_RANDOM_AT_MOST = 2
_HABIT_AT_MOST = 5
_BARE_TABLES = (5, 8)
_HEEDLESS_AT_LEAST = 8
_HEEDFUL_CLEARS = (25, 50)
_HEEDFUL_LEAD = 10
_WORTH = (3, 12)


class RunVerdict(NamedTuple):
    target: str
    holds: bool


def judge_player(name: str, records: Mapping[str, RunStats]) -> RunVerdict:
    tables = records[name].median_tables
    if name == BARE.name:
        least, most = _BARE_TABLES
        return RunVerdict(f"{least} to {most} tables", least <= tables <= most)
    if name == HEEDLESS.name:
        return RunVerdict(f"at least {_HEEDLESS_AT_LEAST} tables", tables >= _HEEDLESS_AT_LEAST)
    if name == HEEDFUL.name:
        return _judge_heedful(records[name].clears, records.get(HEEDLESS.name))
    most = _RANDOM_AT_MOST if name == RANDOM.name else _HABIT_AT_MOST
    return RunVerdict(f"at most {most} tables", tables <= most)


def judge_charm(worth: CharmWorth) -> RunVerdict:
    if not worth.charm.pays_alone:
        return RunVerdict("changes bids", worth.changed > 0)
    least, most = _WORTH
    holds = least <= worth.points <= most and worth.changed > 0
    return RunVerdict(f"{least} to {most}, and changes bids", holds)


def _judge_heedful(clears: float, heedless: RunStats | None) -> RunVerdict:
    least, most = _HEEDFUL_CLEARS
    target, holds = f"clears {least}% to {most}%", least <= clears <= most
    if heedless is None:
        return RunVerdict(target, holds)
    return RunVerdict(
        f"{target}, {_HEEDFUL_LEAD} points more than by ignoring them",
        holds and clears - heedless.clears >= _HEEDFUL_LEAD,
    )
