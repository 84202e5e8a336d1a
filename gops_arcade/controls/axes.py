"""Analogue axes as inputs that are held or not, whether the stick is new, worn or a trigger."""

from dataclasses import dataclass

PUSHED, CENTRED = 0.55, 0.3  # the gap between them keeps a trembling stick from pressing twice
FIRM = 0.9  # a stick that springs back does not get this far
_SLACK = 0.5  # a worn stick may come to rest anywhere short of this
_SLACK_SECONDS = 0.15
_DIAGONAL_RATIO = 0.65
_DEAD_CENTRE, _AT_REST_SECONDS = 0.15, 0.5
_CROSSING_SECONDS = 0.1


@dataclass
class Axis:
    """An axis counts only once it has been seen near its centre, which leaves out keyboards that
    pose as a stick held in a corner. One that rests at an end is a trigger, and that end is idle.
    """

    value: float
    is_stick: bool  # known to rest at its centre
    held: int = 0  # -1, 0 or 1
    _live: bool = False
    _idle_end: int = 0
    _peak: float = 0.0
    _slack_for: float = 0.0
    _centred_for: float = 0.0
    _last_held: int = 0
    _free_for: float = 0.0

    def __post_init__(self) -> None:
        self.move(self.value)
        if not self.is_stick and not self._live:
            self._idle_end = self._side

    @property
    def reach(self) -> float:
        return abs(self.value) if self._live and self._side != self._idle_end else 0.0

    @property
    def _side(self) -> int:
        return 1 if self.value > 0 else -1

    def move(self, value: float) -> None:
        self.value = value
        self._live |= abs(value) < _SLACK or self._side == -self._idle_end

    def wait(self, seconds: float) -> None:
        self._free_for = 0.0 if self.held else self._free_for + seconds
        self._slack_for = self._slack_for + seconds if self.reach < _SLACK else 0.0
        self._centred_for = self._centred_for + seconds if abs(self.value) < _DEAD_CENTRE else 0.0
        if self._centred_for >= _AT_REST_SECONDS and self._last_held and not self._idle_end:
            self.is_stick = True
        elif self._centred_for >= 4 * _AT_REST_SECONDS:
            self._idle_end = 0  # a stick that was being held as it was plugged in

    def read(self, across: float) -> None:
        """Work out `held`. `across` is the reach of the same stick's other axis."""
        reach = self.reach
        if self.held:
            self._peak = max(self._peak, reach)
            fallen = reach < CENTRED or reach <= self._peak - _SLACK
            if fallen or self._side != self.held or self._slack_for > _SLACK_SECONDS:
                self.held, self._free_for = 0, 0.0
        if self.held or reach < PUSHED or reach < across * _DIAGONAL_RATIO:
            return
        if reach * _DIAGONAL_RATIO < across < PUSHED:
            return  # too soon to tell a straight push from a diagonal
        crossed = self._last_held > 0 > self._side and self._free_for < _CROSSING_SECONDS
        if crossed and not self.is_stick:
            self._idle_end = -1  # a trigger that read 0 until it was first pulled
        else:
            self.held = self._last_held = self._side
            self._peak, self._slack_for = reach, 0.0
