"""`arena A B`: plays two opponents against each other."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from gops_arcade.ai import MINDS, Bot, Player, opponent, play_match
from gops_arcade.ai.botfile import Fault, FileBot
from gops_arcade.campaign import load_level
from gops_arcade.play import BotSeat, Series, TurnLoop
from gops_arcade.rules import TIE_RULES, Match, Rules, next_seed
from gops_arcade.tools.intervals import error_of_score
from gops_arcade.tools.options import add_seed, check_count
from gops_arcade.tools.progress import tracked

MOST_GAMES = 10_000_000

_FAULTS_TOLD = 10
_RULE_OPTIONS = ("cards", "players", "ties", "hidden_prizes")


class Tally(NamedTuple):
    """One side's results. Its score counts a win as 1, and shares a draw among those who drew."""

    shares: tuple[float, ...]  # of each match
    mean_margin: float  # over its best rival

    @property
    def wins(self) -> int:
        return self.shares.count(1)

    @property
    def losses(self) -> int:
        return self.shares.count(0)

    @property
    def draws(self) -> int:
        return len(self.shares) - self.wins - self.losses

    @property
    def score(self) -> float:
        return sum(self.shares) / len(self.shares)

    @property
    def error(self) -> float:
        return error_of_score(self.shares)


def tally_of(matches: Iterable[Match]) -> Tally:
    """Seat 0's."""
    shares, margin = [], 0
    for match in matches:
        shares.append((0 in match.winners) / len(match.winners))
        margin += match.scores[0] - max(match.scores[1:])
    return Tally(tuple(shares), margin / len(shares))


def duel(
    rules: Rules, first: Player, second: Player, games: int, seed: int, label: str = "playing"
) -> Tally:
    """The tally of `first` over separate matches. With three players, `second` takes two seats."""
    players = [first] + [second] * (rules.players - 1)
    return tally_of(play_match(rules, players, each) for each in game_seeds(seed, games, label))


def game_seeds(seed: int, games: int, label: str) -> Iterator[int]:
    return (next_seed(seed, "arena", game) for game in tracked(label, range(games)))


def remembered(rules: Rules, players: Sequence[Player], seeds: Iterable[int]) -> Iterator[Match]:
    """A match for each seed. The players remember each one when the next begins."""
    seats = [BotSeat(player) for player in players]
    for seed in seeds:
        match = TurnLoop(Series.of(Match.deal(rules, seed)), seats).play_match()
        yield match
        for index, seat in enumerate(seats):
            seat.remember(match.view(index))


class _Faults:
    """Tells of the first few faults of players' bots, and counts them all."""

    def __init__(self) -> None:
        self.count = 0
        self.game = 1

    def __call__(self, fault: Fault) -> None:
        self.count += 1
        if self.count <= _FAULTS_TOLD or fault.is_last:
            print(f"game {self.game}: {fault}", file=sys.stderr)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    defaults = Rules()
    parser.add_argument(
        "a", metavar="A", help=f"a bot's .py file, a level file, or one of: {', '.join(MINDS)}"
    )
    parser.add_argument("b", metavar="B", help="the same; with three players, B takes two seats")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="default: 200")
    parser.add_argument(
        "--series", type=int, default=1, metavar="N", help="games that both remember (default: 1)"
    )
    add_seed(parser)
    parser.add_argument("--cards", type=int, default=defaults.cards, metavar="N", help="3 to 13")
    parser.add_argument("--players", type=int, default=defaults.players, metavar="N", help="2 or 3")
    parser.add_argument("--ties", choices=TIE_RULES, default=defaults.ties, help="default: forfeit")
    parser.add_argument("--hidden-prizes", action="store_true", help="keep the prizes face down")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    rules = Rules(args.cards, args.players, args.ties, args.hidden_prizes)
    check_count("--games", args.games, 1, MOST_GAMES)
    check_count("--series", args.series, 1, MOST_GAMES)
    seed, faults = args.seed, _Faults()
    tally = tally_of(_matches(args, rules, seed, faults))
    if args.json:
        figures = ("wins", "draws", "losses", "score", "error", "mean_margin")
        setup = {
            "a": args.a,
            "b": args.b,
            "rules": {option: getattr(rules, option) for option in _RULE_OPTIONS},
            "games": args.games,
            "seed": seed,
            "series": args.series,
            "faults": faults.count,
        }
        print(json.dumps(setup | {name: round(getattr(tally, name), 6) for name in figures}))
    else:
        print(_report(args.a, args.b, rules, seed, tally))
        if faults.count:
            print(f"Faults: {faults.count}. The score includes the random bids made instead.")
    return 0


def _contestant(
    name: str, faults: _Faults, seed: int, open_bots: ExitStack
) -> Callable[[], Player]:
    """What gives this side a player with no memories."""
    path = Path(name)
    if path.suffix.lower() != ".py":
        is_file = path.suffix or len(path.parts) > 1
        return partial(Bot, (load_level(path).opponents()[0] if is_file else opponent(name)).mind)
    bot = open_bots.enter_context(closing(FileBot(path, faults, seed)))
    bot.load()

    def afresh() -> Player:
        bot.forget()
        return bot

    return afresh


def _matches(args: argparse.Namespace, rules: Rules, seed: int, faults: _Faults) -> Iterator[Match]:
    with ExitStack() as open_bots:
        names = [args.a, *[args.b] * (rules.players - 1)]
        sides = [_contestant(name, faults, seed + n, open_bots) for n, name in enumerate(names)]
        seeds = game_seeds(seed, args.games, "playing")
        for first in seeds:
            series = chain([first], islice(seeds, args.series - 1))
            for match in remembered(rules, [side() for side in sides], series):
                yield match
                faults.game += 1


def _report(a: str, b: str, rules: Rules, seed: int, tally: Tally) -> str:
    rivals = b if rules.players == 2 else f"{b} (two seats)"
    width = max(len(a), len(rivals))
    hidden = ", hidden prizes" if rules.hidden_prizes else ""
    games = len(tally.shares)
    return "\n".join(
        [
            f"{games} games, {rules.cards} cards, {rules.ties} ties{hidden}, seed {seed}",
            f"{a:{width}}  {tally.score:6.1%} +/- {tally.error:.1%}  won {tally.wins}",
            f"{rivals:{width}}  {1 - tally.score:6.1%} +/- {tally.error:.1%}  won {tally.losses}",
            f"Drawn: {tally.draws}. Mean margin for {a}: {tally.mean_margin:+.1f} points.",
            "A draw is shared. The error bars are 95% intervals.",
        ]
    )
