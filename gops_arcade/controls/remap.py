"""Remapping: every action is asked for in turn, so each new binding has been pressed once."""

from collections.abc import Collection

from gops_arcade.controls import layouts
from gops_arcade.controls.actions import ESSENTIAL, Action, Bindings
from gops_arcade.controls.device import Device
from gops_arcade.controls.pad import Pad


class RemapError(ValueError):
    """An input that cannot be given to the action being asked for."""


class Remap:
    """Nothing changes until it is complete, so giving up half-way leaves the old bindings."""

    def __init__(self, device: Device, reserved: Collection[str] = ()) -> None:
        self.device = device
        self.actions: tuple[Action, ...] = (*ESSENTIAL, Action.PAUSE, Action.HISTORY)
        if isinstance(device, Pad):
            self.actions += (Action.SELECT,)
        self.chosen: dict[Action, str | None] = {}
        self._reserved = {device.usual_name(source) for source in reserved}

    @property
    def asking(self) -> Action | None:
        return next((action for action in self.actions if action not in self.chosen), None)

    @property
    def may_skip(self) -> bool:
        return self.asking not in ESSENTIAL

    def offer(self, source: str) -> None:
        """Give the input to the action being asked for. Confirm's input skips an optional one."""
        action, source = self.asking, self.device.usual_name(source)
        if action is None:
            raise RemapError("Every action has its button")
        if self.may_skip and source == self.chosen[Action.CONFIRM]:
            self.chosen[action] = None
        elif source in self._reserved:
            raise RemapError("The other half of the keyboard uses that key")
        elif source in self.chosen.values():
            raise RemapError("That one is taken already")
        else:
            self.chosen[action] = source

    @property
    def bindings(self) -> Bindings:
        bindings = {source: action for action, source in self.chosen.items() if source}
        if isinstance(self.device, Pad) and self.device.controller is not None:
            for source, action in layouts.STICK.items():
                bindings.setdefault(source, action)
        return bindings
