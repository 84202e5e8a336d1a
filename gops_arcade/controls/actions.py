"""What a player can ask for, and which inputs ask for it."""

from collections.abc import Mapping
from enum import Enum


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    PAUSE = "pause"
    HISTORY = "history"
    SELECT = "select"
    ESCAPE = "escape"  # the Esc key, which is never remapped; each scene says what it means


DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
OPPOSITES = {
    Action.UP: Action.DOWN,
    Action.DOWN: Action.UP,
    Action.LEFT: Action.RIGHT,
    Action.RIGHT: Action.LEFT,
}
ESSENTIAL = (*DIRECTIONS, Action.CONFIRM, Action.BACK)

# An input is named "key:13", "button:0", "axis:1-" or "hat:0:up".
Bindings = Mapping[str, Action]


def parse_bindings(stored: Mapping[str, str]) -> Bindings | None:
    """Bindings from the settings, or None if they would leave a player stuck."""
    by_name = {action.value: action for action in Action}
    bindings = {source: by_name[name] for source, name in stored.items() if name in by_name}
    return bindings if set(bindings.values()) >= set(ESSENTIAL) else None
