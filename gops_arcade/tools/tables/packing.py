"""Solved layers, rounded to the arrays of whole numbers that the game reads."""

from array import array

import numpy as np
from numpy.typing import ArrayLike

from gops_arcade.ai.endgame import RESULT_UNIT, Results, prize_mask
from gops_arcade.ai.estimate import WEIGHT_UNIT, WIDTH_UNIT, Fits
from gops_arcade.ai.tablefile import Numbers
from gops_arcade.tools.tables.chances import Curves
from gops_arcade.tools.tables.layers import Floats, PositionLayer


def packed_fits(layer: PositionLayer, margin_weights: Floats, curves: Curves | None) -> Fits:
    codes, margins = _array("I", layer.codes[layer.leaders]), _rounded(margin_weights)
    if curves is None:
        return Fits(codes, margins, array("b"), array("B"))
    widths = _array("B", np.rint(curves.widths[layer.leaders] * WIDTH_UNIT))
    return Fits(codes, margins, _rounded(curves.weights[layer.leaders]), widths)


def packed_results(layer: PositionLayer, results: Floats) -> Results:
    """Keeps the positions without a pot in which I am not behind: the mirror gives the rest."""
    masks = np.array([prize_mask(prizes) for prizes in layer.prizes.tolist()])
    order = masks.argsort()
    level = results.shape[3] // 2
    kept = results[:, order, 0, level : level + layer.prizes.sum(axis=1).max() + 1]
    every_row = np.rint(kept * RESULT_UNIT).astype(np.int16).reshape(len(layer.codes), -1).T
    rows, row_numbers = np.unique(every_row, axis=0, return_inverse=True)
    return Results(
        _array("I", layer.codes),
        _array("H", masks[order]),
        _array("H", row_numbers),
        _array("h", rows),
    )


def _rounded(weights: Floats) -> Numbers:
    """Rounds running totals from the top prize down, so that neighbours' errors cancel."""
    totals = np.rint(weights[:, ::-1].cumsum(axis=1) * WEIGHT_UNIT)
    return _array("b", np.diff(totals, axis=1, prepend=0)[:, ::-1].clip(-127, 127).T)


def _array(code: str, numbers: ArrayLike) -> Numbers:
    return array(code, np.asarray(numbers).astype(code).tobytes())
