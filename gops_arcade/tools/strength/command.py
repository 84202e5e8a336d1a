"""The command: which measurements there are, and how they are printed."""

import argparse
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from gops_arcade import paths
from gops_arcade.tools.options import add_seed
from gops_arcade.tools.strength import banker, by_rote, duels, exactness, three_seats, timing
from gops_arcade.tools.strength.plan import MeasureRow, StrengthPlan

# Timing comes first, so that its worst decision includes the loading of the tables.
_PARTS: Mapping[str, tuple[str, Callable[[StrengthPlan], Iterator[MeasureRow]]]] = {
    "time": ("One decision, in bare frames: the median and the worst", timing.decision_times),
    "openings": ("The builder's exact openings against the reference", exactness.openings),
    "reference": ("Give-away in the reference positions", exactness.reference_give_aways),
    "full-deck": ("Give-away with 7 to 13 cards left", exactness.full_deck_give_aways),
    "give-away": ("Give-away in sampled positions", exactness.sampled_give_aways),
    "solvers": ("Solver against solver", duels.solvers),
    "habits": ("The habits, in single matches", duels.habits),
    "carry": ("The habits, with carried ties", duels.carried_ties),
    "strangers": ("Simulated players with loose habits of their own", duels.strangers),
    "switchers": ("Simulated players who change habit in mid-match", duels.switchers),
    "cycles": ("Every cycle of 2 to 4 dumps and overbids", by_rote.cycles),
    "rote": ("Other short rules, drawn by lot", by_rote.short_rules),
    "banker": ("The banker against the strangers", banker.against_strangers),
    "banker-rote": ("Short rules against the banker", by_rote.banker_by_rote),
    "counter": ("A counter that knows the mix, over series of three", banker.against_a_counter),
    "two-houses": ("One habit against two houses", three_seats.against_two_houses),
    "three-seats": ("The house against two others", three_seats.house_against_two),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of: {', '.join(_PARTS)} (default: all)"
    )
    add_seed(parser)
    parser.add_argument(
        "--effort", type=float, default=1.0, metavar="X", help="scales every sample (default: 1)"
    )
    parser.add_argument(
        "--reference",
        type=Path,
        default=paths.assets_dir().parent / "tests" / "data",
        metavar="DIR",
        help="where the reference figures are (default: tests/data in a clone)",
    )


def run(args: argparse.Namespace) -> int:
    """Exits with 1 if a target is missed."""
    if unknown := [part for part in args.parts if part not in _PARTS]:
        raise ValueError(f"there is no part {unknown[0]!r}: choose from {', '.join(_PARTS)}")
    if not 0 < args.effort <= 100:
        raise ValueError(f"--effort must be above 0 and at most 100, not {args.effort}")
    plan = StrengthPlan(args.seed, args.effort, args.reference)
    missed = 0
    for part, (title, measure) in _PARTS.items():
        if part in (args.parts or _PARTS):
            print(title)
            for row in measure(plan):
                verdict = row.target and f"{row.target:9} {'met' if row.met else 'MISSED'}"
                print(f"  {row.measure:46} {row.figure:26} {verdict}".rstrip(), flush=True)
                missed += not row.met
    print(f"Error bars are 95% intervals. Targets missed: {missed}.")
    return 1 if missed else 0
