"""The game for points, solved exactly by backward induction and then fitted."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from gops_arcade.ai.matrix import solve
from gops_arcade.ai.shapes import BOTH, moves, shape_code
from gops_arcade.tools.tables.layers import Floats, PositionLayer, compiled, for_each_leader
from gops_arcade.tools.tables.simplex import LANES, game_values, new_tableau


class Margins(NamedTuple):
    weights: list[Floats]  # [cards left][leader, place]: the worth of each sorted prize
    errors: list[float]  # [cards left]: the RMS error of that fit, in points
    openings: dict[int, dict[int, list[float]]]  # [deck][first prize]: the exact optimal mix


def solve_margins(layers: Sequence[PositionLayer]) -> Margins:
    margins = Margins([np.zeros((1, 0))], [0.0], {})
    values = np.zeros((1, 1))  # [shape, prize set]
    for left, layer in enumerate(layers[1:], start=1):
        below, values = values, np.empty((len(layer.codes), len(layer.prizes)))
        for_each_leader(f"margins, {left} left", layer, partial(_back_up, layer, below, values))
        exact = values[layer.leaders]
        weights = exact @ np.linalg.pinv(layer.prizes).T
        margins.weights.append(weights)
        margins.errors.append(float(np.sqrt(np.mean((weights @ layer.prizes.T - exact) ** 2))))
        margins.openings[left + 1] = _openings(layer, values, deck=left + 1)
    return margins


@compiled
def _back_up(layer: PositionLayer, below: Floats, values: Floats, start: int, stop: int) -> None:
    sets, left = layer.prizes.shape
    tableau = new_tableau(left)
    for leader in range(start, stop):
        height, width = layer.sizes[leader]
        totals = np.zeros(sets)
        for place in range(left):
            for first in range(0, sets, LANES):
                prizes = layer.prizes[first : first + LANES, place].astype(np.float64)
                rests = layer.rests[first : first + LANES, place].astype(np.uint64)
                lanes = len(prizes)
                for row in range(height):
                    for column in range(width):
                        result = layer.results[leader, row, column]
                        child = np.uint64(layer.children[leader, row, column])
                        for lane in range(lanes):
                            later = below[child, rests[lane]]
                            tableau[row, column, lane] = prizes[lane] * result + later
                totals[first : first + lanes] += game_values(tableau, height, width, lanes)
        shape = layer.leaders[leader]
        values[layer.mirrors[shape]] = -totals / left
        values[shape] = totals / left


def _openings(layer: PositionLayer, values: Floats, deck: int) -> dict[int, list[float]]:
    """A smaller deck's positions are all among those of a larger one."""
    sets = layer.prizes.tolist()
    openings = {}
    for prize in range(1, deck + 1):
        later = values[:, sets.index([card for card in range(1, deck + 1) if card != prize])]
        matrix = [
            [
                prize * result + float(later[np.searchsorted(layer.codes, shape_code(child))])
                for result, child in row
            ]
            for row in moves(BOTH * deck)
        ]
        openings[prize] = [round(chance, 6) for chance in solve(matrix).rows]
    return openings
