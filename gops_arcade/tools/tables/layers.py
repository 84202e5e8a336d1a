"""Every shape and every set of prizes with a given number of cards left, as arrays."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from gops_arcade.ai.shapes import BOTH, MINE, THEIRS, Shape, distinct_moves, mirror, shape_code
from gops_arcade.tools.progress import tracked

Floats = NDArray[np.float64]
Ints = NDArray[np.int32]
Function = TypeVar("Function", bound=Callable[..., Any])

_BATCH = 64  # shapes to a call of compiled code: few enough for progress to show and Ctrl-C to act


def compiled(function: Function) -> Function:
    return cast(
        Function, numba.njit(nogil=True, error_model="numpy", fastmath={"contract"})(function)
    )


class PositionLayer(NamedTuple):
    """Moves are given only for `leaders`: of two mirror images, the one with the lower code."""

    codes: Ints  # of each shape, ascending
    mirrors: Ints  # the index of each shape's mirror image
    leaders: Ints
    sizes: Ints  # [leader]: the numbers of distinct rows and columns
    results: Ints  # [leader, row, column]: 1, 0 or -1
    children: Ints  # [leader, row, column]: the shape left, as an index into the layer below
    prizes: Ints  # [set]: its prizes, sorted
    rests: Ints  # [set, place]: the set without that prize, as an index into the layer below


def shapes_of(cards_left: int, deck: int) -> list[Shape]:
    """The shapes that two hands of `cards_left` can make from one deck, in the order of codes."""

    def grown(mine: int, theirs: int, ranks: int) -> Iterator[Shape]:
        if mine == theirs == 0:
            yield ""
        elif min(mine, theirs) >= 0 and ranks >= max(mine, theirs):
            for holder, my_cards, their_cards in ((MINE, 1, 0), (THEIRS, 0, 1), (BOTH, 1, 1)):
                for rest in grown(mine - my_cards, theirs - their_cards, ranks - 1):
                    yield holder + rest

    return sorted(grown(cards_left, cards_left, deck), key=shape_code)


def prize_sets(cards_left: int, deck: int) -> list[tuple[int, ...]]:
    return list(combinations(range(1, deck + 1), cards_left))


def layers_of(deck: int) -> Iterator[PositionLayer]:
    """The layers from no cards left up to the one after the first round."""
    shapes_below: dict[Shape, int] = {}
    sets_below: dict[tuple[int, ...], int] = {}
    for left in range(deck):
        shapes = {shape: index for index, shape in enumerate(shapes_of(left, deck))}
        sets = {prizes: index for index, prizes in enumerate(prize_sets(left, deck))}
        leading = [shape for shape in shapes if shape <= mirror(shape)]
        sizes = np.zeros((len(leading), 2), np.int32)
        results = np.zeros((len(leading), left, left), np.int32)
        children = np.zeros_like(results)
        for index, shape in enumerate(leading if left else ()):
            moves = distinct_moves(shape)
            sizes[index] = height, width = len(moves), len(moves[0])
            results[index, :height, :width] = [[result for result, _ in row] for row in moves]
            children[index, :height, :width] = [
                [shapes_below[child] for _, child in row] for row in moves
            ]
        yield PositionLayer(
            codes=_ints([shape_code(shape) for shape in shapes]),
            mirrors=_ints([shapes[mirror(shape)] for shape in shapes]),
            leaders=_ints([shapes[shape] for shape in leading]),
            sizes=sizes,
            results=results,
            children=children,
            prizes=_ints(list(sets)),
            rests=_ints(
                [
                    [sets_below[prizes[:at] + prizes[at + 1 :]] for at in range(left)]
                    for prizes in sets
                ]
            ),
        )
        shapes_below, sets_below = shapes, sets


def for_each_leader(label: str, layer: PositionLayer, work: Callable[[int, int], None]) -> None:
    """Calls `work(start, stop)` on batches of the layer's leaders, on every core."""
    count = len(layer.leaders)
    batches = [(start, min(count, start + _BATCH)) for start in range(0, count, _BATCH)]
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for job in tracked(label, [pool.submit(work, *batch) for batch in batches]):
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _ints(numbers: object) -> Ints:
    return np.array(numbers, np.int32)
