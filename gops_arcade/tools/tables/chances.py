"""The estimate of the result, fitted for each shape to a look one round ahead.

The first layer looks ahead to the exact endgames, and each later one to the fit of the layer below.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from gops_arcade.ai.estimate import s_curve
from gops_arcade.tools.tables.layers import Floats, Ints, PositionLayer, compiled, for_each_leader
from gops_arcade.tools.tables.simplex import LANES, game_values, new_tableau

_SAMPLES_PER_LAYER = 3_000_000
_MOST_SAMPLES = 1024  # for one shape
_USUAL_WIDTH = 0.5  # in units of the root of the prizes' summed squares
_LEAD_RANGE = 0.65  # either side of level, in the same units
_WIDTH_LIMITS = (0.02, 1.0)
_CAUTION = 2e-4  # holds a fit near the weights for points where the samples say little
_FITTING_STEPS = 8

_s_curve = compiled(s_curve)


class Curves(NamedTuple):
    weights: Floats  # [shape, place]
    widths: Floats  # [shape]


class _Samples(NamedTuple):
    """The same for every shape of a layer, so that the errors of similar shapes cancel."""

    sets: Ints
    handicaps: Floats  # the lead above or below the one that makes the margin level


def fit_chances(
    layers: Sequence[PositionLayer], margin_weights: Sequence[Floats], endgames: Floats
) -> Iterator[Curves]:
    """The curves for each of `layers`. `endgames` has the exact results of the layer below them."""
    below = Curves(np.empty((0, 0)), np.empty(0))
    for layer, prior in zip(layers, margin_weights, strict=True):
        left = layer.prizes.shape[1]
        curves = Curves(np.empty((len(layer.codes), left)), np.empty(len(layer.codes)))
        work = partial(_fit_batch, layer, _samples(layer), prior, endgames, below, curves)
        for_each_leader(f"chances, {left} left", layer, work)
        yield curves
        below = curves


def _samples(layer: PositionLayer) -> _Samples:
    wanted = min(_MOST_SAMPLES, _SAMPLES_PER_LAYER // len(layer.leaders))
    count = LANES * max(1, wanted // LANES)
    # Each set comes twice, with opposite handicaps, so that a shape and its mirror image fit alike.
    order = np.random.default_rng(0).permutation(len(layer.prizes))
    sets = np.resize(order, count // 2).astype(np.int32)
    sizes = np.linalg.norm(layer.prizes[sets], axis=1)
    handicaps = np.linspace(0, _LEAD_RANGE, count // 2) * sizes
    return _Samples(np.tile(sets, 2), np.concatenate([handicaps, -handicaps]))


def _fit_batch(
    layer: PositionLayer,
    samples: _Samples,
    margin_weights: Floats,
    endgames: Floats,
    below: Curves,
    curves: Curves,
    start: int,
    stop: int,
) -> None:
    prizes = layer.prizes[samples.sets].astype(np.float64)
    prior = margin_weights[start:stop]
    leads = np.rint(samples.handicaps - prior @ prizes.T)
    results = _look_ahead(layer, start, samples.sets, leads, endgames, below)
    weights, widths = _fitted(prizes, leads, results, prior)
    shapes = layer.leaders[start:stop]
    mirrors = layer.mirrors[shapes]
    weights[shapes == mirrors] = 0  # equal hands favour nobody
    curves.weights[shapes], curves.weights[mirrors] = weights, -weights
    curves.widths[shapes] = curves.widths[mirrors] = widths


@compiled
def _look_ahead(
    layer: PositionLayer, start: int, sets: Ints, leads: Floats, endgames: Floats, below: Curves
) -> Floats:
    """The mean value of the next round, by [leader from `start`, sample]."""
    left = layer.prizes.shape[1]
    tableau = new_tableau(left)
    results = np.zeros(leads.shape)
    reach = endgames.shape[3] // 2
    lead = np.empty(LANES)
    for first in range(0, len(sets), LANES):
        chosen = sets[first : first + LANES]
        pile = layer.prizes[chosen].T.astype(np.float64)  # [place, lane]
        for place in range(left):
            prizes, rests = pile[place].copy(), layer.rests[chosen, place]
            others = np.ascontiguousarray(pile[np.arange(left) != place])
            sizes = np.sqrt((others * others).sum(axis=0))
            for index in range(len(leads)):
                height, width = layer.sizes[start + index]
                before = leads[index, first : first + LANES].copy()
                for row, column in np.ndindex(height, width):
                    result = layer.results[start + index, row, column]
                    child = layer.children[start + index, row, column]
                    for lane in range(len(lead)):
                        lead[lane] = before[lane] + result * prizes[lane]
                    if not len(below.widths):
                        for lane in range(len(lead)):
                            at = reach + max(-reach, min(reach, int(lead[lane])))
                            tableau[row, column, lane] = endgames[child, rests[lane], 0, at]
                        continue
                    for other in range(left - 1):
                        weight = below.weights[child, other]
                        for lane in range(len(lead)):
                            lead[lane] += weight * others[other, lane]
                    spread = below.widths[child]
                    for lane in range(len(lead)):
                        tableau[row, column, lane] = _s_curve(lead[lane] / (spread * sizes[lane]))
                results[index, first : first + LANES] += game_values(tableau, height, width, LANES)
    results /= left
    return results


@compiled
def _s_curves(x: Floats) -> Floats:
    return np.array([_s_curve(item) for item in x.ravel()]).reshape(x.shape)


def _fitted(prizes: Floats, leads: Floats, results: Floats, prior: Floats) -> Curves:
    """Least squares for many shapes at once, by Gauss-Newton on the weights and the log width."""
    sizes = np.linalg.norm(prizes, axis=1)
    start = np.column_stack([prior, np.full(len(prior), np.log(_USUAL_WIDTH))])
    caution = _CAUTION * len(prizes) * np.eye(start.shape[1])
    caution[-1, -1] /= 10
    fit, nudge = start.copy(), 1e-5
    for _ in range(_FITTING_STEPS):
        scale = np.exp(fit[:, -1:]) * sizes
        x = (leads + fit[:, :-1] @ prizes.T) / scale
        curve = _s_curves(x)
        slope = (_s_curves(x + nudge) - curve) / nudge
        gradient = np.dstack([(slope / scale)[..., None] * prizes, -slope * x])
        across = gradient.transpose(0, 2, 1)
        pull = across @ (results - curve)[..., None] + caution @ (start - fit)[..., None]
        step = np.linalg.solve(across @ gradient + caution, pull)[..., 0]
        fit += step / np.maximum(1, 2 * np.abs(step).max(axis=1, keepdims=True))
        fit[:, -1] = fit[:, -1].clip(*np.log(_WIDTH_LIMITS))
    return Curves(fit[:, :-1], np.exp(fit[:, -1]))
