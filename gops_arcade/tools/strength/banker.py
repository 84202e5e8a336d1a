"""The banker: how hard it is on habits, and how little it gives to someone who knows its mix."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gops_arcade.ai import Bot, draw_bid, opponent
from gops_arcade.ai.position import Position
from gops_arcade.ai.solver import win_matrix
from gops_arcade.play import BotSeat, ScriptSeat, Series, TurnLoop
from gops_arcade.rules import Match, Rules, View, next_seed
from gops_arcade.tools.arena import duel, game_seeds, tally_of
from gops_arcade.tools.strangers import STRANGERS
from gops_arcade.tools.strength.duels import habit_players
from gops_arcade.tools.strength.exactness import give_away
from gops_arcade.tools.strength.plan import (
    MeasureRow,
    StrengthPlan,
    mean_of,
    pooled,
    scored,
    series_tallies,
)


class Countered(NamedTuple):
    """Two estimates of a counter's score in one match, in points out of 100."""

    expected: float  # 50 and the give-aways, as our own win matrix judges them
    played: float  # the real result, less the luck of the bot's draws, which is nil on average


def countered(bot: Bot, rules: Rules, seed: int) -> Countered:
    """One match against a counter that is shown the bot's mix. The bot remembers it."""
    give_aways, luck = [], []

    def counter(view: View) -> int:
        own = replace(view, seat=1)
        mix, matrix = bot.mix(own), win_matrix(Position.of(own))
        results = [
            sum(mix.get(card, 0.0) * result for card, result in zip(own.hand, column, strict=True))
            for column in zip(*matrix, strict=True)
        ]
        best = results.index(min(results))
        drawn = own.hand.index(draw_bid(mix, seed, 1, len(view.history)))
        give_aways.append(give_away(mix, own.hand, matrix))
        luck.append(50 * (results[best] - matrix[drawn][best]))
        return view.hand[best]

    seats = [ScriptSeat(counter), BotSeat(bot)]
    match = TurnLoop(Series.of(Match.deal(rules, seed)), seats).play_match()
    bot.remember(match.view(1))
    return Countered(50 + sum(give_aways), 100 * tally_of([match]).score - sum(luck))


def against_strangers(plan: StrengthPlan) -> Iterator[MeasureRow]:
    firsts, thirds = [], []
    for name, stranger in STRANGERS.items():
        seed = next_seed(plan.seed, name)
        first, _, third = series_tallies("banker", stranger, 3, plan.size(150), seed)
        firsts.append(first)
        thirds.append(third)
        yield scored(f"{name}, first match", first)
        yield scored(f"{name}, third match", third)
    yield scored("mean, first match", pooled(firsts), 0.74)
    yield scored("mean, third match", pooled(thirds), 0.80)
    habits = [
        duel(Rules(), opponent("banker"), rival, plan.size(50), next_seed(plan.seed, name), name)
        for name, rival in habit_players().items()
    ]
    yield scored("the exact habits, first match", pooled(habits))


def against_a_counter(plan: StrengthPlan) -> Iterator[MeasureRow]:
    for name, count, most in (("banker", 500, 52.5), ("house", 40, None)):
        scores = []
        for seed in game_seeds(plan.seed, plan.size(count), f"countering {name}"):
            bot = opponent(name)
            scores += [countered(bot, Rules(), next_seed(seed, game)) for game in range(3)]
        expected = [score.expected for score in scores]
        row = MeasureRow(f"counter to {name}, expected", f"{mean_of([expected])} (n={len(scores)})")
        yield (
            row._replace(target=f"<= {most}", met=statistics.fmean(expected) <= most)
            if most
            else row
        )
        played = mean_of([[score.played for score in scores]])
        yield MeasureRow(f"counter to {name}, played out", f"{played} (n={len(scores)})")
