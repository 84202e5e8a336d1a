"""What all devices do alike: turn held inputs into presses, with repeat and no diagonals."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from gops_arcade.controls.actions import DIRECTIONS, ESSENTIAL, OPPOSITES, Action, Bindings
from gops_arcade.controls.bounce import Change, Debouncer

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.09
REPEAT_LIMIT = 4.0  # longer than any menu needs; a stuck stick must not scroll for ever
ERASE = "\b"
_TWICE_SECONDS = 0.1  # some encoders report one push twice, as a hat and as an axis


@dataclass(frozen=True, slots=True)
class Press:
    action: Action | None  # None for an input that is bound to nothing
    device: "Device"
    source: str = ""  # the input's name; empty for a repeat or the mouse
    from_rest: bool = False  # no direction was held before it, so it may be part of a code
    text: str = ""  # what was typed, or ERASE, while a scene takes text
    after_diagonal: bool = False  # two directions were held together since the last press

    @property
    def sideways(self) -> int:
        """-1 for left, 1 for right, and otherwise 0."""
        return (self.action is Action.RIGHT) - (self.action is Action.LEFT)

    @property
    def upwards(self) -> int:
        return (self.action is Action.UP) - (self.action is Action.DOWN)


class Device(ABC):
    """A pad, or one half of the keyboard."""

    def __init__(self, name: str, kind: str, defaults: Bindings) -> None:
        self.name = name
        self.kind = kind  # remapping is remembered under this
        self.defaults = defaults
        self.bindings = defaults
        self.connected = True
        self._bounces = Debouncer()
        self._down: set[str] = set()
        self._fresh: list[str] = []
        self._resumed: set[str] = set()
        self._tapped: set[str] = set()
        self._on_stick = False  # whether the last direction came from an axis
        self._direction: Action | None = None
        self._at_rest = True
        self._after_diagonal = False
        self._held_for = 0.0
        self._next_repeat = REPEAT_DELAY

    @abstractmethod
    def describe(self, source: str) -> str:
        """What is printed on an input, for prompts."""

    def has_input(self, source: str) -> bool:
        """Whether it could ever send an input of this name."""
        return True

    def usual_name(self, source: str) -> str:
        """The one name of an input that has two."""
        return source

    @property
    def identity(self) -> str:
        """Its remapping is remembered under this, when it differs from that of its kind."""
        return self.kind

    @property
    def relabellings(self) -> int:
        """Goes up whenever `describe` may answer differently."""
        return 0

    def rumble(self, strength: float, seconds: float) -> None:  # noqa: B027 (most cannot)
        """Shake, if the device has motors."""

    def label(self, action: Action) -> str | None:
        sources = (source for source, bound in self.bindings.items() if bound is action)
        return next(map(self.describe, sources), None)

    @property
    def caption(self) -> str:
        """How a player would tell it from the others."""
        return self.name

    def holds(self, action: Action) -> bool:
        return any(self.bindings.get(source) is action for source in self._down)

    def rebind(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.release_all()

    def release_all(self) -> None:
        self._bounces.clear()
        self._down.clear()
        self._fresh.clear()
        self.take_presses()

    def stop_repeating(self) -> None:
        self._held_for = REPEAT_LIMIT

    def begin_frame(self, seconds: float) -> None:
        self._bounces.advance(seconds)

    def end_frame(self) -> bool:
        """Take in what time alone has decided. True if there may be presses to take."""
        decided = self._bounces.decided()
        for source, change in decided:
            self._apply(source, change)
        return bool(decided)

    def set_input(self, source: str, down: bool, weak: bool = False) -> None:
        if down:
            self._apply(source, self._bounces.close(source, self._opposites(source), weak))
        else:
            self._apply(source, self._bounces.open(source))

    def take_presses(self) -> list[Press]:
        """The presses since the last call. Directions that arrive together are a diagonal."""
        presses = []
        for source in self._fresh:
            action = self.bindings.get(source)
            if action not in DIRECTIONS:
                presses.append(self._press(action, source))
                continue
            self._lead_with(source)
            self._after_diagonal |= len(self._held_directions()) > 1
            if self._held_directions() == {action} and action is not self._direction:
                presses.append(self._press(action, source, self._at_rest))
                self._direction, self._held_for, self._next_repeat = action, 0.0, REPEAT_DELAY
        self._down -= self._tapped
        held = self._held_directions()
        if len(held) == 1 and held <= {self.bindings.get(source) for source in self._resumed}:
            (self._direction,) = held
        elif held != {self._direction}:
            self._direction = None
        self._at_rest = not held
        for changes in (self._fresh, self._resumed, self._tapped):
            changes.clear()
        return presses

    def repeat(self, seconds: float) -> Press | None:
        """The held direction again, when it is due."""
        if self._direction is None:
            return None
        self._held_for += seconds
        if not self._next_repeat <= self._held_for < REPEAT_LIMIT:
            return None
        self._next_repeat = max(self._next_repeat + REPEAT_INTERVAL, self._held_for)
        return Press(self._direction, self)

    def _press(self, action: Action | None, source: str, from_rest: bool = False) -> Press:
        press = Press(action, self, source, from_rest, after_diagonal=self._after_diagonal)
        self._after_diagonal &= action not in ESSENTIAL
        return press

    def _apply(self, source: str, change: Change | None) -> None:
        if change is Change.RELEASED:
            self._down.discard(source)
        elif change is not None:
            self._down.add(source)
            if change is Change.RESUMED:
                self._resumed.add(source)
            else:
                self._fresh.append(source)
            if change is Change.TAPPED:
                self._tapped.add(source)

    def _opposites(self, source: str) -> list[str]:
        """The inputs at which a stick that sprang back to `source` may have been let go."""
        if _is_axis(source):
            return [source[:-1] + ("-" if source.endswith("+") else "+")]
        opposite = OPPOSITES.get(self.bindings.get(source, Action.ESCAPE))
        return [other for other, action in self.bindings.items() if action is opposite]

    def _lead_with(self, source: str) -> None:
        """A stick and a d-pad make no diagonal together, so one that is stuck blocks nothing."""
        if _is_axis(source) != self._on_stick:
            self._on_stick = not self._on_stick
            if self._direction is None or self._held_for > _TWICE_SECONDS:
                self._direction, self._at_rest = None, True

    def _held_directions(self) -> set[Action]:
        sources = (source for source in self._down if _is_axis(source) == self._on_stick)
        return {action for s in sources if (action := self.bindings.get(s)) in OPPOSITES}


def _is_axis(source: str) -> bool:
    return source.startswith("axis:")
