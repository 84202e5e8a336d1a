"""Playing whole runs, and single tables with and without a charm."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import NamedTuple

from gops_arcade.arcade import TABLES, Charm, Run, all_charms
from gops_arcade.arcade.charms import NEXT_PRIZE
from gops_arcade.arcade.data import pick, shuffled
from gops_arcade.arcade.doors import draw_doors
from gops_arcade.arcade.result import TableResult
from gops_arcade.rules import generator, next_seed
from gops_arcade.tools.intervals import error_of_mean
from gops_arcade.tools.progress import tracked
from gops_arcade.tools.runs.players import HEEDFUL, Simulated, charmed_choice

DOORS = {"either": (0, 1), "easy": (0,), "hard": (1,)}

_COMPANIONS = 4  # for a charm that works on others


class RunStats(NamedTuple):
    """How one player's runs went."""

    cleared: tuple[int, ...]
    scores: tuple[int, ...]

    @property
    def median_tables(self) -> float:
        return median(self.cleared)

    @property
    def clears(self) -> float:
        """The percentage of runs that cleared the twelfth table."""
        return 100 * fmean(tables >= TABLES for tables in self.cleared)


class CharmWorth(NamedTuple):
    charm: Charm
    points: float  # added to the margin of a table
    error: float  # half the 95% interval
    changed: float  # the percentage of choices that it changed


def play_run(player: Simulated, seed: int, doors: str = "either") -> Run:
    """Doors, charms and swaps are chosen at random, so that only the bidding differs."""
    run = Run.begin(seed)
    while not run.is_over:
        if not run.choices:
            run = run.bid(player.bid(run))
            continue
        chance = generator(seed, "choice", run.stage, len(run.past))
        passing = len(run.choices) - 1
        if run.stage == "doors":
            run = run.choose(pick(chance, DOORS[doors]))
        else:
            run = run.choose(pick(chance, range(passing)) if player.takes_charms else passing)
    return run


def record(player: Simulated, runs: int, seed: int, doors: str = "either") -> RunStats:
    seeds = [next_seed(seed, "run", number) for number in range(runs)]
    ends = [play_run(player, each, doors) for each in tracked(player.name, seeds)]
    return RunStats(tuple(run.cleared for run in ends), tuple(run.score for run in ends))


def worths(charms: Sequence[Charm], tables: int, seed: int) -> list[CharmWorth]:
    """Each charm at the same tables, from the first to the twelfth, against going without it."""
    gains: dict[Charm, list[int]] = {charm: [] for charm in charms}
    changes: dict[Charm, list[bool]] = {charm: [] for charm in charms}
    for number in tracked("charms", range(tables)):
        sit = _seating(next_seed(seed, "table", number), number % TABLES)
        payers = [charm for charm in all_charms() if charm.pays_alone]
        companions = tuple(shuffled(generator(seed, "company", number), payers)[:_COMPANIONS])
        margins: dict[tuple[Charm, ...], int] = {}
        for charm in charms:
            others = () if charm.pays_alone or charm.shows else companions
            without = sit(others)
            if others not in margins:
                margins[others] = _play_table(without, without)[0]
            margin, changed = _play_table(sit((*others, charm)), without)
            gains[charm].append(margin - margins[others])
            changes[charm] += changed
    return [
        CharmWorth(charm, fmean(gained), error_of_mean(gained), 100 * fmean(changes[charm]))
        for charm, gained in gains.items()
    ]


def _seating(seed: int, cleared: int) -> Callable[[Sequence[Charm]], Run]:
    """Sits down at one table, with any charms, each as if held for half of the run so far."""

    def sit(charms: Sequence[Charm]) -> Run:
        shows_next = any(charm.shows == NEXT_PRIZE for charm in charms)
        doors = draw_doors(seed, cleared + 1, 0, shows_next)
        past = (TableResult(doors[0], (1, 0), 0, (), 0),) * cleared
        held = tuple(replace(charm, held=cleared // 2) for charm in charms)
        return Run(seed, charms=held, past=past, doors=doors).choose(seed % len(doors))

    return sit


def _play_table(run: Run, without: Run) -> tuple[int, list[bool]]:
    """The margin, and for each choice whether it differs from the one made without the charm."""
    changed = []
    while run.stage == "table":
        match = run.match
        if len(run.view.hand) > 1 and without.table and run.charms != without.charms:
            same = replace(without.table, match=replace(match, rules=without.match.rules))
            changed.append(charmed_choice(run) != charmed_choice(replace(without, table=same)))
        run = run.bid(HEEDFUL.bid(run))
    return run.past[-1].margin, changed
