"""Single matches of two players."""

from collections.abc import Iterator, Mapping

from gops_arcade.ai import HABITS, Player, opponent
from gops_arcade.rules import Rules
from gops_arcade.tools.arena import duel
from gops_arcade.tools.strangers import STRANGERS, SWITCHERS
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan, pooled, scored


def solvers(plan: StrengthPlan) -> Iterator[MeasureRow]:
    for name, rival, games, least in (
        ("solver", "points", 5000, 0.53),
        ("house", "solver", 2000, 0.46),
    ):
        measure = f"{name} against {rival}"
        tally = duel(Rules(), opponent(name), opponent(rival), plan.size(games), plan.seed, measure)
        yield scored(measure, tally, least)


def habits(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _house_against(plan, habit_players(), Rules(), least=0.75, least_mean=0.85)


def carried_ties(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _house_against(plan, habit_players(), Rules.jackpot(), least=0.70)


def strangers(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _house_against(plan, STRANGERS, Rules())


def switchers(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _house_against(plan, SWITCHERS, Rules())


def habit_players() -> dict[str, Player]:
    return {name: opponent(name) for name in HABITS if name != "random"}


def _house_against(
    plan: StrengthPlan,
    rivals: Mapping[str, Player],
    rules: Rules,
    least: float = 0,
    least_mean: float = 0,
) -> Iterator[MeasureRow]:
    tallies = []
    for name, rival in rivals.items():
        measure = f"house against {name}"
        tallies.append(duel(rules, opponent("house"), rival, plan.size(100), plan.seed, measure))
        yield scored(measure, tallies[-1], least)
    yield scored("mean", pooled(tallies), least_mean)
