"""One game pad or arcade encoder, mapped by SDL or not."""

import contextlib
import re

import pygame
from pygame._sdl2 import controller

from gops_arcade.controls import layouts
from gops_arcade.controls.axes import FIRM, Axis
from gops_arcade.controls.device import Device
from gops_arcade.controls.layouts import Family
from gops_arcade.controls.ports import port_of

_INPUT = re.compile(r"(button|axis|hat):(0|[1-9][0-9]{0,2})(.*)")
_ENDINGS = {"button": ("",), "axis": ("+", "-"), "hat": (":up", ":down", ":left", ":right")}
_CONTROLLER_AXIS_RANGE = 32768

MAPPED_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)


class Pad(Device):
    def __init__(self, index: int) -> None:
        # Both are opened here, by index, and kept: one that is collected goes silent.
        self.joystick = pygame.joystick.Joystick(index)
        self.controller = controller.Controller(index) if controller.is_controller(index) else None
        name, guid = self.joystick.get_name() or "pad", self.joystick.get_guid()
        if self.controller is None:
            self.family = Family.UNMAPPED
            defaults = layouts.unmapped_bindings(self.joystick.get_numbuttons())
        else:
            self.family = layouts.mapped_family(name, guid)
            defaults = layouts.MAPPED
        super().__init__(name, f"{self.family.value}-{guid}", defaults)
        self.port = port_of(index)
        self.number = 1  # among pads of its kind that no port tells apart
        self.has_buttons = self.joystick.get_numbuttons() > 0
        self._stick_axes = 4 if self.controller else 2
        self._axes: list[Axis] | None = None

    @property
    def identity(self) -> str:
        return f"{self.kind}@{self.port}#{self.number}"

    def has_input(self, source: str) -> bool:
        found = _INPUT.fullmatch(source)
        if not found or found[3] not in _ENDINGS[found[1]]:
            return False
        stick = self.joystick
        counts = (
            (pygame.CONTROLLER_BUTTON_MAX, pygame.CONTROLLER_AXIS_MAX, 0)
            if self.controller
            else (stick.get_numbuttons(), stick.get_numaxes(), stick.get_numhats())
        )
        return int(found[2]) < dict(zip(_ENDINGS, counts, strict=True))[found[1]]

    def describe(self, source: str) -> str:
        part, _, number = source.partition(":")
        if part != "button" or not number.isdecimal():
            return "d-pad" if part == "hat" else "axis"
        names = layouts.BUTTON_NAMES[self.family]
        return names[int(number)] if int(number) < len(names) else str(int(number) + 1)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.connected:
            with contextlib.suppress(pygame.error):  # it may have left since the last frame
                self.joystick.rumble(strength, strength / 2, round(seconds * 1000))

    def close(self) -> None:
        self.connected = False
        self.release_all()
        if self.controller is not None:
            self.controller.quit()
        self.joystick.quit()

    def reads(self, event: pygame.Event) -> bool:
        """A mapped pad reports each press twice, raw and mapped; only one may count."""
        return (event.type in MAPPED_EVENTS) == (self.controller is not None)

    def feed(self, event: pygame.Event) -> None:
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            for name, down in (("up", y > 0), ("down", y < 0), ("left", x < 0), ("right", x > 0)):
                self.set_input(f"hat:{event.hat}:{name}", down)
        elif event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            value = event.value / _CONTROLLER_AXIS_RANGE if self.controller else event.value
            if self._axes and event.axis < len(self._axes):
                self._axes[event.axis].move(value)
        else:
            down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
            self.set_input(f"button:{event.button}", down)

    def begin_frame(self, seconds: float) -> None:
        super().begin_frame(seconds)
        self.find_resting_axes()
        for axis in self._axes or ():
            axis.wait(seconds)

    def end_frame(self) -> bool:
        return super().end_frame() or any(axis.held for axis in self._axes or ())

    def find_resting_axes(self) -> None:
        """Note where the axes start. SDL knows only a frame after opening the pad."""
        if self._axes is not None:
            return
        if self.controller is None:
            values = [self.joystick.get_axis(axis) for axis in range(self.joystick.get_numaxes())]
        else:
            axes = range(pygame.CONTROLLER_AXIS_MAX)
            values = [self.controller.get_axis(axis) / _CONTROLLER_AXIS_RANGE for axis in axes]
        self._axes = [Axis(value, n < self._stick_axes) for n, value in enumerate(values)]

    def read_sticks(self) -> None:
        """Turn the axes into inputs, once all of a frame's movements are in."""
        axes = self._axes or []
        for number, axis in enumerate(axes):
            paired = number < self._stick_axes and number ^ 1 < len(axes)
            before = axis.held
            axis.read(axes[number ^ 1].reach if paired else 0.0)
            if before and before != axis.held:
                self.set_input(_axis_source(number, before), False)
            if axis.held:
                self.set_input(_axis_source(number, axis.held), True, weak=axis.reach < FIRM)

    def release_all(self) -> None:
        """A stick that is still pushed must come back before it presses again."""
        super().release_all()
        self.read_sticks()
        self.take_presses()
        self.stop_repeating()


def _axis_source(number: int, side: int) -> str:
    return f"axis:{number}{'+' if side > 0 else '-'}"
