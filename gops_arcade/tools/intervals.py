"""Error bars. Each is half the width of a 95% interval."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist, stdev

_STANDARD_ERRORS = NormalDist().inv_cdf(0.975)


def error_of_mean(samples: Sequence[float]) -> float:
    return _STANDARD_ERRORS * stdev(samples) / sqrt(len(samples))


def error_of_average(errors: Sequence[float]) -> float:
    """Of the plain average of several independent figures, given the error of each."""
    return hypot(*errors) / len(errors)


def error_of_score(shares: Sequence[float]) -> float:
    """Of the mean of match results from 0 to 1. Two wins and two losses are added, as Agresti and
    Coull advise, so that a clean sweep does not claim certainty."""
    padded = (*shares, 0, 0, 1, 1)
    mean = sum(padded) / len(padded)
    return _STANDARD_ERRORS * sqrt(sum((share - mean) ** 2 for share in padded)) / len(padded)
