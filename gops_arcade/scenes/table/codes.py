"""Secret bids: each card has a fixed code of two directions, which Confirm enters.

Confirm takes exactly two, so a press too many or too few can only clear an entry.
"""

from collections.abc import Collection
from enum import Enum

from gops_arcade.controls import DIRECTIONS, Action, Press

_ORDER = (Action.LEFT, Action.UP, Action.RIGHT, Action.DOWN)
CODES = {card: (_ORDER[(card - 1) // 4], _ORDER[(card - 1) % 4]) for card in range(1, 13)}
CODES[13] = (Action.DOWN, Action.DOWN)
_CARDS: dict[tuple[Action, ...], int] = {code: card for card, code in CODES.items()}


class Status(Enum):
    """All that the screen may show of a seat's entry."""

    WAITING = "waiting"
    HALF = "1 more"
    FULL = "confirm"
    SPOILT = "slip: undo it"
    LOCKED = "locked"
    THINKING = "thinking"
    CHOOSING = "choosing"
    LATER = "bids later"
    # Why Confirm has cleared it:
    NO_ARROWS = "no arrows"
    TOO_FEW = "only 1 arrow"
    TOO_MANY = "extra arrow"
    DIAGONAL = "a diagonal"
    NOT_HELD = "not in hand"


SLIPS = (Status.NO_ARROWS, Status.TOO_FEW, Status.TOO_MANY, Status.DIAGONAL, Status.NOT_HELD)


class CodeEntry:
    """One seat's entry. Its methods return the sound to play, which never depends on the card."""

    def __init__(self, hand: Collection[int]) -> None:
        self.card: int | None = None
        self.directions: tuple[Action, ...] = ()
        self._hand = hand
        self._spoilt: Status | None = None  # the slip that Confirm will report
        self._idle = Status.WAITING

    @property
    def status(self) -> Status:
        if self.card is not None:
            return Status.LOCKED
        if self._spoilt:
            return Status.SPOILT
        return (self._idle, Status.HALF, Status.FULL)[len(self.directions)]

    def press(self, press: Press) -> str | None:
        if press.action is Action.BACK:
            return self.clear()
        if self.card is not None:
            return None
        # Of two directions held together only one is reported, and it may be the unmeant one.
        if press.after_diagonal and self.directions:
            self._spoilt = self._spoilt or Status.DIAGONAL
        if press.action is Action.CONFIRM:
            return self._confirm()
        if press.action not in DIRECTIONS or not press.source:
            return None
        if len(self.directions) == 2:
            self._spoilt = self._spoilt or Status.TOO_MANY
        elif not press.from_rest:
            self._spoilt = self._spoilt or Status.DIAGONAL
        else:
            self.directions += (press.action,)
        return "code"

    def clear(self) -> str | None:
        was_empty = self.status is Status.WAITING
        self.card, self.directions, self._spoilt, self._idle = None, (), None, Status.WAITING
        return None if was_empty else "clear"

    def _confirm(self) -> str:
        card = _CARDS.get(self.directions)
        if card in self._hand and not self._spoilt:
            self.card = card
            return "lock"
        by_length = (Status.NO_ARROWS, Status.TOO_FEW, Status.NOT_HELD)
        slip = self._spoilt or by_length[len(self.directions)]
        self.clear()
        self._idle = slip
        return "deny"
