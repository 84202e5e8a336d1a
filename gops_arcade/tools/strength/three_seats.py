"""Matches of three players, in which a fair share is a third."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from gops_arcade.ai import HABITS, opponent, play_match
from gops_arcade.rules import Rules, next_seed
from gops_arcade.tools.arena import Tally, duel, game_seeds, tally_of
from gops_arcade.tools.strength.duels import habit_players
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan, pooled, scored

_RULES = Rules(players=3)


def against_two_houses(plan: StrengthPlan) -> Iterator[MeasureRow]:
    tallies = []
    for name in HABITS:
        measure, seed = f"{name} against two houses", next_seed(plan.seed, name)
        tallies.append(
            duel(_RULES, opponent(name), opponent("house"), plan.size(200), seed, measure)
        )
        yield scored(measure, tallies[-1], most=0.40)
    yield scored("mean", pooled(tallies), most=0.38)


def house_against_two(plan: StrengthPlan) -> Iterator[MeasureRow]:
    yield scored(
        "house against two random bidders", _house_with(plan, "random", "random", 1000), 0.50
    )
    pairs = {
        pair: _house_with(plan, *pair, games=20)
        for pair in combinations_with_replacement(habit_players(), 2)
    }
    yield scored("house against every pair of habits", pooled(list(pairs.values())), 0.80)
    hardest = min(pairs, key=lambda pair: pairs[pair].score)
    again = _house_with(plan._replace(seed=plan.seed + 1), *hardest, games=200)
    yield scored(f"the hardest, afresh: {' and '.join(hardest)}", again, 0.80)


def _house_with(plan: StrengthPlan, first: str, second: str, games: int) -> Tally:
    players = [opponent(name) for name in ("house", first, second)]
    seeds = game_seeds(next_seed(plan.seed, first, second), plan.size(games), f"{first}, {second}")
    return tally_of(play_match(_RULES, players, seed) for seed in seeds)
