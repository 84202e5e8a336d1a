"""The whole build, from an empty folder to the tables."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from gops_arcade.ai.endgame import SMALL_DECK, TABULATED_CARDS, Results
from gops_arcade.ai.estimate import Fits
from gops_arcade.ai.solver import EXACT_WIN_CARDS
from gops_arcade.ai.tablefile import ESTIMATES, endgame_table, table_path, write_table
from gops_arcade.rules import DECK_SIZES, TIE_RULES, TieRule
from gops_arcade.tools.progress import ProgressBar
from gops_arcade.tools.tables import OPENINGS_FILE
from gops_arcade.tools.tables.chances import fit_chances
from gops_arcade.tools.tables.endgames import solve_endgames
from gops_arcade.tools.tables.layers import PositionLayer, layers_of
from gops_arcade.tools.tables.margins import Margins, solve_margins
from gops_arcade.tools.tables.packing import packed_fits, packed_results


def build(deck: int, folder: Path) -> list[float]:
    """Writes every table, and gives the RMS error of the margin's fit by cards left."""
    layers = []
    with ProgressBar("listing shapes", deck) as progress:
        for layer in layers_of(deck):
            layers.append(layer)
            progress.advance()
    for ties in TIE_RULES:
        _write(table_path(endgame_table(ties), folder), _endgames(layers, ties))
    margins = solve_margins(layers)
    _write(table_path(ESTIMATES, folder), _estimates(layers, margins))
    _write_openings(folder / OPENINGS_FILE, margins)
    return margins.errors


def _endgames(layers: Sequence[PositionLayer], ties: TieRule) -> Iterator[Results]:
    last_cards = layers[: TABULATED_CARDS + 1]
    small_deck = list(layers_of(min(SMALL_DECK, len(layers))))
    for solved, first_kept in ((last_cards, 1), (small_deck, len(last_cards))):
        yield from islice(
            map(packed_results, solved, solve_endgames(solved, ties)), first_kept, None
        )


def _estimates(layers: Sequence[PositionLayer], margins: Margins) -> Iterator[Fits]:
    first = TABULATED_CARDS + 1
    *_, endgames = solve_endgames(layers[:first], "forfeit")
    fitted = fit_chances(layers[first:], margins.weights[first:], endgames)
    curves = dict(enumerate(fitted, start=first))
    for left in range(1, len(layers)):
        needed = curves[left] if left >= EXACT_WIN_CARDS else None
        yield packed_fits(layers[left], margins.weights[left], needed)


def _write(path: Path, layers: Iterable[Fits | Results]) -> None:
    write_table(path, chain.from_iterable(layers))


def _write_openings(path: Path, margins: Margins) -> None:
    decks = [
        f' "{deck}": {{\n'
        + ",\n".join(f'  "{prize}": {json.dumps(mix)}' for prize, mix in mixes.items())
        + "\n }"
        for deck, mixes in margins.openings.items()
        if deck in DECK_SIZES
    ]
    path.write_text("{\n" + ",\n".join(decks) + "\n}\n", encoding="utf-8")
