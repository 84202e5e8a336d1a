"""The few SDL calls that pygame-ce does not wrap. Each gives None where it cannot be reached."""

import functools
import sys
from collections.abc import Callable
from typing import Any

import pygame


def key_at(scancode: int) -> int | None:
    """The key that the current layout puts in a place."""
    call = _function("SDL_GetKeyFromScancode")
    return (call(scancode) or None) if call else None


def scancode_of(key: int) -> int | None:
    call = _function("SDL_GetScancodeFromKey")
    return (call(key) or None) if call else None


def joystick_path(index: int) -> str | None:
    call = _function("SDL_JoystickPathForIndex", gives_text=True)
    path: bytes | None = call(index) if call else None
    return path.decode(errors="replace") if path else None


@functools.cache
def _function(name: str, gives_text: bool = False) -> Callable[[int], Any] | None:
    """Looked up through pygame's own module, since SDL by name could be a second copy."""
    try:
        import ctypes

        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
        function = library[name]
    except (ImportError, OSError, AttributeError):
        return None
    function.restype = ctypes.c_char_p if gives_text else ctypes.c_int
    return function
