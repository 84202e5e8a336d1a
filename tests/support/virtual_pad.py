"""Game pads for tests, created inside the SDL library that pygame has loaded (Linux).

SDL itself produces the JOY* and CONTROLLER* events, so hot-plug, instance ids, mappings,
focus filtering and rumble take SDL's real code paths. No hardware or /dev/uinput needed.

    with VirtualPad.gamepad() as pad:
        run_frame()                              # the game sees JOYDEVICEADDED and opens it
        pad.button(pygame.CONTROLLER_BUTTON_A, True)
        run_frame()                              # state is sampled once per event pump
        pad.button(pygame.CONTROLLER_BUTTON_A, False)

This module never opens the device: a pad the game has not opened (or has let be garbage
collected) stays silent, as a real one does. Unplug every pad before pygame.quit().
"""

import ctypes
import functools
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from typing import ClassVar

import pygame

_UpdateCallback = ctypes.CFUNCTYPE(None, c_void_p)
_RumbleCallback = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)
_TYPE_UNKNOWN, _TYPE_GAMECONTROLLER = 0, 1


class _Description(ctypes.Structure):
    """Memory layout of SDL_VirtualJoystickDesc, version 1 (SDL 2.24 and later, not SDL 3)."""

    _fields_ = [
        *(
            (field, c_uint16)
            for field in (
                "version",
                "type",
                "axes",
                "buttons",
                "hats",
                "vendor",
                "product",
                "padding",
            )
        ),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("userdata", c_void_p),
        ("update", _UpdateCallback),
        ("set_player_index", c_void_p),
        ("rumble", _RumbleCallback),
        ("unused_callbacks", c_void_p * 3),
    ]


@functools.cache
def sdl() -> ctypes.CDLL:
    """pygame's own SDL. Loading "libSDL2" by name could give a second, unrelated copy."""
    lib = ctypes.CDLL(pygame.joystick.__file__)  # symbol lookup follows its dependencies
    lib.SDL_GetError.restype = c_char_p
    lib.SDL_JoystickFromInstanceID.restype = c_void_p
    lib.SDL_JoystickSetVirtualAxis.argtypes = [c_void_p, c_int, c_int16]
    lib.SDL_JoystickSetVirtualButton.argtypes = [c_void_p, c_int, c_uint8]
    lib.SDL_JoystickSetVirtualHat.argtypes = [c_void_p, c_int, c_uint8]
    return lib


def _check(result: int) -> int:
    if result < 0:
        raise RuntimeError(sdl().SDL_GetError().decode())
    return result


class VirtualPad:
    """One plugged-in device. `rumbles` lists the (low, high) motor levels sent to it."""

    _plugged: ClassVar[set] = set()  # keeps the callbacks alive while SDL may call them

    def __init__(self, name, *, axes, buttons, hats=0, mapped=False, rumble=False, usb_id=(0, 0)):
        if not pygame.joystick.get_init():
            raise RuntimeError("initialise pygame.joystick before plugging in a pad")
        self.rumbles: list[tuple[int, int]] = []
        self._axes = [0] * axes
        self._buttons = [0] * buttons
        self._hats = [0] * hats
        self._description = _Description(
            version=1,
            type=_TYPE_GAMECONTROLLER if mapped else _TYPE_UNKNOWN,
            axes=axes,
            buttons=buttons,
            hats=hats,
            vendor=usb_id[0],
            product=usb_id[1],
            name=name.encode(),
            update=_UpdateCallback(self._on_update),
            rumble=_RumbleCallback(self._on_rumble) if rumble else _RumbleCallback(),
        )
        index = _check(sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description)))
        self.instance_id = sdl().SDL_JoystickGetDeviceInstanceID(index)
        self._plugged.add(self)

    @classmethod
    def gamepad(cls, name="Virtual gamepad"):
        """A pad SDL has a mapping for; number its inputs with pygame.CONTROLLER_*."""
        pad = cls(name, axes=6, buttons=15, mapped=True, rumble=True)
        pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, -1)
        pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, -1)
        return pad

    @classmethod
    def generic(cls, name="Virtual USB pad", hats=0):
        """A pad SDL has no mapping for: d-pad on axes 0 and 1, ten buttons, no rumble."""
        return cls(name, axes=2, buttons=10, hats=hats)

    def button(self, number: int, down: bool) -> None:
        self._buttons[number] = int(down)

    def axis(self, number: int, value: float) -> None:
        """Set a raw axis, -1 to 1. Up, left and a released trigger are -1."""
        self._axes[number] = max(-32768, min(32767, round(value * 32768)))

    def hat(self, number: int, direction: int) -> None:
        """Set a hat to pygame.HAT_UP, HAT_LEFTDOWN, HAT_CENTERED and so on."""
        self._hats[number] = direction

    def unplug(self) -> None:
        # SDL wants the device index, which shifts whenever an earlier device leaves.
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                _check(sdl().SDL_JoystickDetachVirtual(index))
                break
        self._plugged.discard(self)

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        self.unplug()

    def _on_update(self, _userdata):
        lib = sdl()
        handle = lib.SDL_JoystickFromInstanceID(self.instance_id)
        for setter, values in (
            (lib.SDL_JoystickSetVirtualAxis, self._axes),
            (lib.SDL_JoystickSetVirtualButton, self._buttons),
            (lib.SDL_JoystickSetVirtualHat, self._hats),
        ):
            for number, value in enumerate(values):
                setter(handle, number, value)

    def _on_rumble(self, _userdata, low, high):
        if low or high:  # SDL stops the motors by the real clock, in whichever frame that falls
            self.rumbles.append((low, high))
        return 0
