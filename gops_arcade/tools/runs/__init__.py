"""`runs`: plays whole Arcade runs with simulated players, and measures each charm."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from gops_arcade.arcade import all_charms
from gops_arcade.tools.options import add_seed, check_count
from gops_arcade.tools.runs.measure import DOORS, record, worths
from gops_arcade.tools.runs.players import PLAYERS
from gops_arcade.tools.runs.targets import RunVerdict, judge_charm, judge_player

_MOST_SAMPLES = 100_000

JudgedRow = tuple[tuple[str, ...], RunVerdict]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"players, charms, a charm's id, or one of: {', '.join(PLAYERS)} (default: all)",
    )
    parser.add_argument("--runs", type=int, default=300, metavar="N", help="a player; default: 300")
    parser.add_argument(
        "--tables", type=int, default=240, metavar="N", help="a charm; default: 240"
    )
    parser.add_argument("--doors", choices=DOORS, default="either", help="default: either")
    add_seed(parser)


def run(args: argparse.Namespace) -> int:
    """Exits with 1 if a target is missed."""
    check_count("--runs", args.runs, 2, _MOST_SAMPLES)
    check_count("--tables", args.tables, 2, _MOST_SAMPLES)
    names = args.names or ["players", "charms"]
    ids = [charm.id for charm in all_charms()]
    for name in names:
        if name not in ("players", "charms", *PLAYERS, *ids):
            raise ValueError(
                f"{name!r} is no player ({', '.join(PLAYERS)}) and no charm ({', '.join(ids)})"
            )
    seed = args.seed
    missed = 0
    if players := [name for name in PLAYERS if name in names or "players" in names]:
        print(f"{args.runs} runs each, seed {seed}, {args.doors} door. All are simulated.\n")
        heads = ("Player", "Median tables", "Clears twelve", "Most tables", "Median score")
        missed += _print_table(heads, _player_rows(players, args.runs, seed, args.doors))
    if charms := [name for name in ids if name in names or "charms" in names]:
        print(f"{args.tables} tables each, seed {seed}. Errors are 95% intervals.\n")
        heads = ("Charm", "Kind", "Effect", "Points a table", "Bids changed")
        missed += _print_table(heads, _charm_rows(charms, args.tables, seed))
    print(f"Targets missed: {missed}." if missed else "Every target holds.")
    return 1 if missed else 0


def _player_rows(names: Sequence[str], runs: int, seed: int, doors: str) -> Iterator[JudgedRow]:
    records = {}
    for name in names:
        records[name] = made = record(PLAYERS[name], runs, seed, doors)
        figures = (f"{made.median_tables:g}", f"{made.clears:.0f}%", str(max(made.cleared)))
        yield (name, *figures, f"{median(made.scores):.0f}"), judge_player(name, records)


def _charm_rows(ids: Sequence[str], tables: int, seed: int) -> Iterator[JudgedRow]:
    for worth in worths([charm for charm in all_charms() if charm.id in ids], tables, seed):
        charm = worth.charm
        kind = charm.kind + ", rare" * charm.rare
        figures = (f"{worth.points:.1f} +/- {worth.error:.1f}", f"{worth.changed:.0f}%")
        yield (charm.name, kind, charm.text, *figures), judge_charm(worth)


def _print_table(heads: Sequence[str], rows: Iterable[JudgedRow]) -> int:
    """In Markdown, as docs/arcade.md has it. Gives the number of targets missed."""
    print(f"| {' | '.join(heads)} | Target |\n{'|---' * (len(heads) + 1)}|")
    missed = 0
    for cells, (target, holds) in rows:
        print(f"| {' | '.join(cells)} | {'' if holds else 'MISSED: '}{target} |", flush=True)
        missed += not holds
    print()
    return missed
