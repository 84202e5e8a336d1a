"""Switches chatter, and sticks spring back past their centre. This tells those from presses."""

from dataclasses import dataclass
from enum import Enum, auto

CHATTER_SECONDS = 0.025  # no finger lets go and presses again so soon
SPRING_SECONDS = 0.12  # a stick that is let go has stopped swinging by then
LASTING_SECONDS = 0.06  # longer than any swing past the centre
_STALL_SECONDS = 0.05  # a frame this long can hold two real presses


class Change(Enum):
    PRESSED = auto()
    RESUMED = auto()  # held again, but by the same press
    TAPPED = auto()  # pressed and already released
    RELEASED = auto()


@dataclass(frozen=True, slots=True)
class _Contact:
    began: float
    ended: float = 0.0

    @property
    def was_brief(self) -> bool:
        return self.ended - self.began < CHATTER_SECONDS


class Debouncer:
    """A first press is never delayed. Only one that follows a release too closely has to wait."""

    def __init__(self) -> None:
        self._now = 0.0
        self._stalled = False
        self._closed: dict[str, float] = {}  # since when
        self._last: dict[str, _Contact] = {}
        self._swings: set[str] = set()  # pressed if they last
        self._repeats: set[str] = set()  # chatter if they last, and autofire if they do not

    def advance(self, seconds: float) -> None:
        self._now += seconds
        self._stalled = not 0 < seconds < _STALL_SECONDS

    def clear(self) -> None:
        for memory in (self._closed, self._last, self._swings, self._repeats):
            memory.clear()

    def close(self, source: str, opposites: list[str], weak: bool) -> Change | None:
        """`weak` is a stick that is well short of its edge."""
        if source in self._closed:
            if source not in self._swings or self._is_swing(source, opposites, weak):
                return None
            self._swings.remove(source)
            return Change.PRESSED
        self._closed[source] = self._now
        last = self._last.get(source)
        if last and not self._stalled and self._now - last.ended < CHATTER_SECONDS:
            if last.ended == self._now or not last.was_brief:
                self._closed[source] = last.began
                return Change.RESUMED
            self._repeats.add(source)
            return None
        if self._is_swing(source, opposites, weak):
            self._swings.add(source)
            return None
        return Change.PRESSED

    def open(self, source: str) -> Change | None:
        if source not in self._closed:
            return None
        contact = self._last[source] = _Contact(self._closed.pop(source), self._now)
        is_autofire = source in self._repeats and contact.began < contact.ended
        self._swings.discard(source)
        self._repeats.discard(source)
        return Change.TAPPED if is_autofire else Change.RELEASED

    def decided(self) -> list[tuple[str, Change]]:
        """The doubtful contacts that have lasted, once a frame's events are in."""
        if not (self._swings or self._repeats):
            return []
        ages = {source: self._now - began for source, began in self._closed.items()}
        pressed = {source for source in self._swings if ages[source] >= LASTING_SECONDS}
        resumed = {source for source in self._repeats if ages[source] >= CHATTER_SECONDS}
        self._swings -= pressed
        self._repeats -= resumed
        return [
            (source, Change.PRESSED if source in pressed else Change.RESUMED)
            for source in sorted(pressed | resumed)
        ]

    def _is_swing(self, source: str, opposites: list[str], weak: bool) -> bool:
        for contact in filter(None, map(self._last.get, opposites)):
            gap = self._closed[source] - contact.ended
            was_held = contact.ended - contact.began >= LASTING_SECONDS and not self._stalled
            if gap < SPRING_SECONDS if weak else gap < CHATTER_SECONDS and was_held:
                return True
        return False
