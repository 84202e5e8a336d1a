"""Secret bids: each card has a fixed code of two directions."""

from collections.abc import Collection
from enum import Enum

from gops_arcade.controls import DIRECTIONS, Action, Press

HALF_CODE_SECONDS = 3.0
_ORDER = (Action.LEFT, Action.UP, Action.RIGHT, Action.DOWN)
CODES = {card: (_ORDER[(card - 1) // 4], _ORDER[(card - 1) % 4]) for card in range(1, 13)}
CODES[13] = (Action.DOWN, Action.DOWN)
_CARDS = {code: card for card, code in CODES.items()}


class Status(Enum):
    """All that the screen may show of a seat's entry."""

    WAITING = "waiting"
    HALF = "1 more"
    LOCKED = "locked"
    THINKING = "thinking"
    CHOOSING = "choosing"


class CodeEntry:
    """One seat's entry. Its methods return the sound to play, which never depends on the card."""

    def __init__(self, hand: Collection[int]) -> None:
        self.card: int | None = None
        self._hand = hand
        self._first: Action | None = None
        self._age = 0.0

    @property
    def status(self) -> Status:
        if self.card is not None:
            return Status.LOCKED
        return Status.WAITING if self._first is None else Status.HALF

    def press(self, press: Press) -> str | None:
        if press.action is Action.BACK:
            return self.clear()
        if press.action not in DIRECTIONS or not press.from_rest or self.card is not None:
            return None
        if self._first is None:
            self._first, self._age = press.action, 0.0
            return "code"
        card = _CARDS.get((self._first, press.action))
        if card not in self._hand:
            return self.clear()
        self.card, self._first = card, None
        return "lock"

    def update(self, seconds: float) -> str | None:
        self._age += seconds
        return self.clear() if self._first and self._age >= HALF_CODE_SECONDS else None

    def clear(self) -> str | None:
        was_empty = self.status is Status.WAITING
        self.card = self._first = None
        return None if was_empty else "clear"
