"""`puzzles`: finds endgame puzzles in simulated matches, and writes them as data."""

import argparse
from pathlib import Path

from gops_arcade.study.finder import Collection, finds_in, simulated
from gops_arcade.study.puzzles import format_puzzles
from gops_arcade.tools.options import add_seed, check_count
from gops_arcade.tools.progress import tracked


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "out", type=Path, nargs="?", metavar="FILE", help="write them here, as assets/puzzles.json"
    )
    parser.add_argument(
        "--matches", type=int, default=20_000, metavar="N", help="at most; default: 20000"
    )
    add_seed(parser)


def run(args: argparse.Namespace) -> int:
    check_count("--matches", args.matches, 1, 10_000_000)
    if args.out and not args.out.parent.is_dir():
        raise ValueError(f"there is no folder {args.out.parent}")
    collection, played, with_one = Collection(), 0, 0
    for number in tracked("searching", range(args.matches)):
        finds = list(finds_in(simulated(args.seed, number)))
        collection.offer(finds)
        played, with_one = played + 1, with_one + bool(finds)
        if collection.is_full:
            break
    kept = collection.puzzles
    print(f"{with_one} of {played} simulated matches passed through a puzzle, for either seat.")
    print(
        f"Kept {len(kept)}" + ("." if collection.is_full else "; more matches would fill the set.")
    )
    if args.out:
        args.out.write_text(format_puzzles(kept), "utf-8")
    return 0
