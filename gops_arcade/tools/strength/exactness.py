"""How far the solver is from perfect play."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from gops_arcade.ai import Bot, Mind, Mix, opponent, play_match
from gops_arcade.ai.matrix import Matrix, game_value
from gops_arcade.ai.position import Position
from gops_arcade.ai.solver import exact_win_matrix, win_matrix
from gops_arcade.ai.tablefile import tables_dir
from gops_arcade.rules import Match, Rules, View, next_seed
from gops_arcade.tools.progress import tracked
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan, mean_of
from gops_arcade.tools.tables import OPENINGS_FILE

_SAMPLED_POSITIONS = {3: 100, 4: 100, 5: 100, 6: 100, 7: 60, 8: 6}  # by cards left
_IN_DOUBT = 0.8  # a position worth more than this to either side is too easy to count


def give_away(mix: Mix, hand: Sequence[int], exact: Matrix) -> float:
    """What a perfect counter to `mix` gains over best play, in points of match score."""
    worst = min(
        sum(mix.get(card, 0.0) * result for card, result in zip(hand, column, strict=True))
        for column in zip(*exact, strict=True)
    )
    return max(0.0, 50 * (game_value(exact) - worst))


def reference_positions(path: Path) -> Iterator[tuple[View, Matrix]]:
    """Views of seat 0, with the exact win matrices that a separate program found for them."""
    for record in map(json.loads, _read(path).splitlines()):
        match = Match.deal(Rules(cards=len(record["prizes"])), 0, record["prizes"])
        for bids in record["bids"]:
            match = match.play(bids)
        yield match.view(0), record["matrix"]


def openings(plan: StrengthPlan) -> Iterator[MeasureRow]:
    built = json.loads(_read(tables_dir() / OPENINGS_FILE))
    for deck, mixes in json.loads(_read(plan.reference / "points-openings.json")).items():
        gap = max(
            abs(ours - theirs)
            for prize, mix in mixes.items()
            for ours, theirs in zip(built[deck][prize], mix, strict=True)
        )
        yield MeasureRow(
            f"largest gap in the {deck}-card openings", f"{gap:.5f}", "<= 0.001", gap <= 0.001
        )


def reference_give_aways(plan: StrengthPlan) -> Iterator[MeasureRow]:
    return _give_away_rows(reference_positions(plan.reference / "win-positions.jsonl"))


def full_deck_give_aways(plan: StrengthPlan) -> Iterator[MeasureRow]:
    by_cards: dict[int, list[float]] = defaultdict(list)
    for view, exact in reference_positions(plan.reference / "win-positions-13.jsonl"):
        by_cards[len(view.hand)].append(give_away(opponent("solver").mix(view), view.hand, exact))
    for left, group in sorted(by_cards.items()):
        yield MeasureRow(f"solver, mean: {left} left", f"{mean_of([group])} (n={len(group)})")
    every = [lost for group in by_cards.values() for lost in group]
    met = round(statistics.fmean(every), 2) <= 0.62
    yield MeasureRow("solver, mean of all", f"{mean_of([every])} (n={len(every)})", "<= 0.62", met)


def sampled_give_aways(plan: StrengthPlan) -> Iterator[MeasureRow]:
    wanted = [(13, left, size) for left, size in _SAMPLED_POSITIONS.items()]
    wanted += [(7, left, 30) for left in range(3, 8)]
    views = [
        view
        for deck, left, size in wanted
        for view in islice(_open_positions(Rules(cards=deck), left, plan.seed), plan.size(size))
    ]
    solved = ((view, exact_win_matrix(Position.of(view))) for view in tracked("searching", views))
    return _give_away_rows(solved)


def _open_positions(rules: Rules, cards_left: int, seed: int) -> Iterator[View]:
    players = [Bot(Mind(solver="points", slips=0.3))] * 2
    for game in count():
        match = play_match(rules, players, next_seed(seed, "position", cards_left, game))
        view = match.after(rules.cards - cards_left).view(0)
        if abs(game_value(win_matrix(Position.of(view)))) < _IN_DOUBT:
            yield view


def _give_away_rows(positions: Iterable[tuple[View, Matrix]]) -> Iterator[MeasureRow]:
    exact_play: list[float] = []
    by_cards: dict[tuple[str, int], list[float]] = defaultdict(list)
    for view, exact in positions:
        for name in ("solver", "points"):
            lost = give_away(opponent(name).mix(view), view.hand, exact)
            if view.rules.cards == 13 and len(view.hand) > 5:
                by_cards[name, len(view.hand)].append(lost)
            elif name == "solver":
                exact_play.append(lost)
    worst = max(exact_play)
    figure = f"{worst:.4f} (n={len(exact_play)})"
    yield MeasureRow("solver, worst: up to 5 left, or 7-card deck", figure, "< 0.05", worst < 0.05)
    for name in ("solver", "points"):
        groups = [by_cards[name, left] for left in (6, 7, 8)]
        for left, group in enumerate(groups, start=6):
            yield MeasureRow(f"{name}, mean: {left} left", f"{mean_of([group])} (n={len(group)})")
        row = MeasureRow(f"{name}, mean of those three", mean_of(groups))
        mean = statistics.fmean(map(statistics.fmean, groups))
        yield row._replace(target="<= 1.5", met=mean <= 1.5) if name == "solver" else row


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from error
