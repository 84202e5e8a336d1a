"""A search for the short rule that does best against a reader which has seen it for one match."""

from collections.abc import Iterator, Mapping, Sequence

from gops_arcade.rules import next_seed
from gops_arcade.tools import rote
from gops_arcade.tools.arena import Tally
from gops_arcade.tools.rote import Rote
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan, pooled, scored, series_tallies

_HEATS = ((60, 8), (6, 40))  # how many rules go on, and how many series each then plays


def cycles(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _search(plan, "house", list(rote.cycles()), most=0.10)


def short_rules(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _search(plan, "house", list(rote.short_rules(plan.seed, 640)))


def banker_by_rote(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _search(plan, "banker", list(rote.short_rules(plan.seed, 320)))


def _search(
    plan: StrengthPlan, name: str, rules: Sequence[Rote], most: float = 1
) -> Iterator[MeasureRow]:
    """The winner is measured on new deals, since luck had a hand in its winning."""

    def tallies(rule: Rote, count: int, heat: str) -> list[Tally]:
        seed = next_seed(plan.seed, heat, str(rule))
        return series_tallies(name, rule, 2, count, seed, rival_first=True)

    entrants = rules[:: max(1, round(1 / plan.effort))]
    opening = {rule: tallies(rule, 1, "opening") for rule in entrants}
    for index, which in enumerate(("first", "second")):
        tally = pooled([each[index] for each in opening.values()])
        yield scored(f"all against {name}, {which} match", tally, most=most if index else 1)
    results = {rule: second for rule, (_, second) in opening.items()}
    for places, count in _HEATS:
        best = _ranked(results)[: plan.size(places)]
        results = {rule: tallies(rule, plan.size(count), f"heat of {places}")[1] for rule in best}
    winner = _ranked(results)[0]
    yield MeasureRow(f"the best is {winner}", "")
    yield scored("its second match, afresh", tallies(winner, plan.size(200), "final")[1], most=most)


def _ranked(results: Mapping[Rote, Tally]) -> list[Rote]:
    return sorted(results, key=lambda rule: (-results[rule].score, -results[rule].mean_margin))
