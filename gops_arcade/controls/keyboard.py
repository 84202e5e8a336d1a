"""The keyboard as two devices, so that two people can share it."""

from collections.abc import Mapping

import pygame

from gops_arcade.controls.actions import Action, Bindings
from gops_arcade.controls.device import Device
from gops_arcade.controls.keys import Keymap, key_code, key_source, place


def _bindings(keys: Mapping[int, Action]) -> Bindings:
    return {key_source(key): action for key, action in keys.items()}


_ARROWS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
}
_LEFT = {
    place("w"): Action.UP,
    place("s"): Action.DOWN,
    place("a"): Action.LEFT,
    place("d"): Action.RIGHT,
    pygame.K_SPACE: Action.CONFIRM,
    place("q"): Action.BACK,
    pygame.K_TAB: Action.HISTORY,
}
_RIGHT = {
    **_ARROWS,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_BACKSPACE: Action.BACK,
    place("p"): Action.PAUSE,
    place("h"): Action.HISTORY,
}

# MAME's usual keys: a stick, three buttons, Start and Coin for each player. The first player also
# keeps Enter, Backspace and P, so that an ordinary keyboard can still work the menus.
MAME: Mapping[str, Bindings] = {
    "keyboard-left": _bindings(
        {
            **_ARROWS,
            pygame.K_LCTRL: Action.CONFIRM,
            pygame.K_LALT: Action.BACK,
            pygame.K_SPACE: Action.HISTORY,
            place("1"): Action.PAUSE,
            place("5"): Action.SELECT,
            pygame.K_RETURN: Action.CONFIRM,
            pygame.K_BACKSPACE: Action.BACK,
            place("p"): Action.PAUSE,
        }
    ),
    "keyboard-right": _bindings(
        {
            place("r"): Action.UP,
            place("f"): Action.DOWN,
            place("d"): Action.LEFT,
            place("g"): Action.RIGHT,
            place("a"): Action.CONFIRM,
            place("s"): Action.BACK,
            place("q"): Action.HISTORY,
            place("2"): Action.PAUSE,
            place("6"): Action.SELECT,
        }
    ),
}
_PANEL_LABELS = {
    Action.CONFIRM: "1",
    Action.BACK: "2",
    Action.HISTORY: "3",
    Action.PAUSE: "start",
    Action.SELECT: "coin",
}


class KeyboardHalf(Device):
    def __init__(self, side: str, keys: dict[int, Action], keymap: Keymap | None = None) -> None:
        super().__init__(f"{side} keys", f"keyboard-{side}", _bindings(keys))
        self._keymap = keymap or Keymap()

    @property
    def is_encoder(self) -> bool:
        """Whether its keys are a cabinet's stick and buttons."""
        return self.bindings == MAME.get(self.kind)

    def label(self, action: Action) -> str | None:
        return (self.is_encoder and _PANEL_LABELS.get(action)) or super().label(action)

    @property
    def caption(self) -> str:
        if self.is_encoder:
            return self.name.replace("keys", "stick")
        order = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
        names = [self.label(action) or "" for action in order]
        return "arrow keys" if names == [action.value for action in order] else " ".join(names)

    @property
    def relabellings(self) -> int:
        return self._keymap.changes

    def describe(self, source: str) -> str:
        code = key_code(source)
        return "key" if code is None else self._keymap.label(code)

    def has_input(self, source: str) -> bool:
        return key_code(source) not in (None, pygame.K_ESCAPE)

    def usual_name(self, source: str) -> str:
        code = key_code(source)
        return source if code is None else key_source(self._keymap.place_of(code))


def left_half(keymap: Keymap | None = None) -> KeyboardHalf:
    return KeyboardHalf("left", _LEFT, keymap)


def right_half(keymap: Keymap | None = None) -> KeyboardHalf:
    return KeyboardHalf("right", _RIGHT, keymap)
