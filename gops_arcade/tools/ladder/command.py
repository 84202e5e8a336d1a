"""The `ladder` command."""

import argparse
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from gops_arcade.campaign import (
    AFTER_HOURS_ID,
    TOWER_ID,
    Level,
    LevelError,
    load_after_hours,
    load_campaign,
    load_level,
    load_pack,
)
from gops_arcade.campaign.folders import is_zip
from gops_arcade.tools.ladder import report
from gops_arcade.tools.ladder.measure import (
    FloorResult,
    Measurement,
    Trial,
    run_trial,
    summed_up,
    trials_for,
)
from gops_arcade.tools.ladder.players import PANEL
from gops_arcade.tools.ladder.targets import TARGETS
from gops_arcade.tools.options import add_seed
from gops_arcade.tools.progress import ProgressBar

_MOST_DEFAULT_JOBS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="levels or packs, instead of the two towers",
    )
    parser.add_argument(
        "--matches",
        type=_positive,
        default=100,
        metavar="N",
        help="matches on each floor for each player of the panel (default: %(default)s)",
    )
    add_seed(parser)
    parser.add_argument(
        "--jobs",
        type=_positive,
        default=min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS),
        metavar="N",
        help="processes to use; the figures do not depend on it (default: %(default)s)",
    )
    parser.add_argument(
        "--strict", action="store_true", help="exit with 1 if a tower misses a target"
    )


def run(args: argparse.Namespace) -> int:
    try:
        towers = [_load(path) for path in args.files]
    except LevelError as error:
        print(error, file=sys.stderr)
        return 1
    if not towers:
        towers = [(TOWER_ID, load_campaign()), (AFTER_HOURS_ID, load_after_hours().levels)]
    elif not any(name for name, _ in towers):
        towers = [("", [level for _, levels in towers for level in levels])]
    print(
        f"Scores of simulated players, out of 100, with 95% error bars; {len(PANEL)} players,"
        f" {args.matches} matches each, seed {args.seed}."
    )
    missed = False
    for name, levels in towers:
        measurements = measure(levels, args.matches, args.seed, args.jobs)
        print("", *report.table(measurements), sep="\n", flush=True)
        if name:
            judged = TARGETS[name](measurements) if name in TARGETS else []
            print("", *report.summary(measurements, judged), sep="\n", flush=True)
            missed = missed or not all(verdict.holds for verdict in judged)
    return int(args.strict and missed)


def measure(levels: Sequence[Level], matches: int, seed: int, jobs: int) -> list[Measurement]:
    earlier = {f"{AFTER_HOURS_ID}/{level.id}": level for level in load_campaign()}
    by_level = [trials_for(level, matches, seed, earlier.get(level.id)) for level in levels]
    trials = [trial for level_trials in by_level for trial in level_trials.values()]
    results = []
    with ProgressBar("measuring", len(trials)) as progress:
        for result in _run_all(trials, jobs):
            results.append(result)
            progress.advance()
    in_order = iter(results)
    return [
        summed_up(level, {who: next(in_order) for who in level_trials})
        for level, level_trials in zip(levels, by_level, strict=True)
    ]


def _load(path: Path) -> tuple[str, Sequence[Level]]:
    """A pack's id and levels, or a lone level with no id."""
    if not is_zip(path.name) and not path.is_dir():
        return "", [load_level(path)]
    pack = load_pack(path)
    return pack.id, pack.levels


def _run_all(trials: Sequence[Trial], jobs: int) -> Iterator[FloorResult]:
    if jobs == 1:
        yield from map(run_trial, trials)
        return
    # Ctrl-C is left to this process, which then ends the others.
    with multiprocessing.get_context("spawn").Pool(
        jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from pool.imap(run_trial, trials)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
