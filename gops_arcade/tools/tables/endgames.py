"""The game for the win, solved exactly for the last few cards."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from gops_arcade.rules import TieRule
from gops_arcade.tools.tables.layers import Floats, Ints, PositionLayer, compiled, for_each_leader
from gops_arcade.tools.tables.simplex import LANES, game_values, new_tableau


def solve_endgames(layers: Sequence[PositionLayer], ties: TieRule) -> Iterator[Floats]:
    """For each layer, the results by [shape, prize set, pot, lead]. The middle lead is 0.

    Each layer has room for every pot that ties can build from an empty one in the last layer.
    """
    largest = layers[-1].prizes.max(axis=0)[::-1]
    reach = int(largest.sum()) + 1  # a lead of this much, or more, is safe in every layer
    leads = np.arange(-reach, reach + 1)
    results = np.sign(leads).astype(np.float64).reshape(1, 1, 1, -1)
    yield results
    for left, layer in enumerate(layers[1:], start=1):
        pots = 1 + (int(largest[: len(largest) - left].sum()) if ties == "carry" else 0)
        below = results
        results = np.empty((len(layer.codes), len(layer.prizes), pots, len(leads)))
        results[...] = np.sign(leads)
        work = partial(_back_up, layer, ties == "random", below, results)
        for_each_leader(f"endgames, {ties}, {left} left", layer, work)
        yield results


@compiled
def _back_up(
    layer: PositionLayer, random_ties: bool, below: Floats, results: Floats, start: int, stop: int
) -> None:
    tableau = new_tableau(layer.prizes.shape[1])
    reach = results.shape[3] // 2
    for leader in range(start, stop):
        shape = layer.leaders[leader]
        for prizes in range(len(layer.prizes)):
            for pot in range(results.shape[2]):
                in_doubt = min(reach, layer.prizes[prizes].sum() + pot)
                end = reach + in_doubt + 1
                for first in range(reach - in_doubt, end, LANES):
                    leads = np.arange(first, min(first + LANES, end), dtype=np.int32)
                    results[shape, prizes, pot, first : first + len(leads)] = _mean_value(
                        tableau, layer, leader, prizes, pot, leads, random_ties, below
                    )
                results[layer.mirrors[shape], prizes, pot] = -results[shape, prizes, pot, ::-1]


@compiled
def _mean_value(
    tableau: Floats,
    layer: PositionLayer,
    leader: int,
    prizes: int,
    pot: int,
    leads: Ints,
    random_ties: bool,
    below: Floats,
) -> Floats:
    """The mean, over the prize that is turned, of the round's value at each index in `leads`."""
    height, width = layer.sizes[leader]
    left = layer.prizes.shape[1]
    total = np.zeros(len(leads))
    for place in range(left):
        stake = layer.prizes[prizes, place] + pot
        rest = layer.rests[prizes, place]
        won = np.minimum(leads + stake, below.shape[3] - 1)
        lost = np.maximum(leads - stake, 0)
        # The limit is 0 without carried ties and after the last round. Otherwise it only touches
        # pots that could not have been made from the prizes already gone.
        carried = min(stake, below.shape[2] - 1)
        for row in range(height):
            for column in range(width):
                result = layer.results[leader, row, column]
                later = below[layer.children[leader, row, column], rest]
                for lane in range(len(leads)):
                    if result:
                        payoff = later[0, won[lane] if result > 0 else lost[lane]]
                    elif random_ties:
                        payoff = (later[0, won[lane]] + later[0, lost[lane]]) / 2
                    else:
                        payoff = later[carried, leads[lane]]
                    tableau[row, column, lane] = payoff
        total += game_values(tableau, height, width, len(leads))
    total /= left
    return total
