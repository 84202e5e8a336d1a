"""Which socket a pad is in, which is all that tells identical encoders apart."""

import contextlib
import re
from pathlib import Path

from gops_arcade.controls import sdl

SYSFS = Path("/sys/class")


def port_of(index: int) -> str:
    """A name that is the same after a restart, or "" where the system gives none."""
    path = sdl.joystick_path(index) or ""
    if path.lower().startswith("\\\\?\\hid#"):
        return path.lower()  # Windows derives it from the socket, or from a serial number
    if not path.startswith("/dev/"):
        return ""
    node = Path(path).name  # its number changes with the order of plugging in
    with contextlib.suppress(OSError, UnicodeError):
        if not node.startswith("hidraw"):
            return (SYSFS / "input" / node / "device" / "phys").read_text("utf-8").strip()
        facts = (SYSFS / "hidraw" / node / "device" / "uevent").read_text("utf-8")
        return "".join(re.findall(r"(?m)^HID_PHYS=(.*)$", facts))
    return ""
