"""The window or screen, and how the canvas gets onto it."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from gops_arcade.graphics.canvas import HEIGHT, SIZE, WIDTH, Point
from gops_arcade.graphics.sprites import sprite
from gops_arcade.graphics.window import Window

CAPTION = "GOPS Arcade"
UNSEEN_DRIVERS = ("dummy", "offscreen")
GRAPHICS_ADVICE = (
    "On a Raspberry Pi without a desktop, install the graphics libraries:\n"
    "  sudo apt install libegl1 libgles2 libgbm1 libgl1-mesa-dri\n"
    "and start the game from the Pi's own console, as a user in the video, render and input groups."
)
_BOARD_MODEL = Path("/proc/device-tree/model")
_SCANLINE_SHADE = (176, 176, 190)
_SCANLINED_SIZE = WIDTH * 2, HEIGHT * 2  # a scanline is half a canvas pixel high


class DisplayError(RuntimeError):
    """There is nowhere to show the game."""


@dataclass(frozen=True)
class DisplayMode:
    fullscreen: bool = False
    whole_pixels: bool = True
    scanlines: bool = False


def is_raspberry_pi() -> bool:
    with contextlib.suppress(OSError):
        return b"Raspberry Pi" in _BOARD_MODEL.read_bytes()
    return False


def start_video() -> None:
    """Left to itself SDL prefers XWayland, which is slow on a Pi, or else runs unseen."""
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Without a runtime folder there is no Wayland, and trying it prints an error.
        wayland = "wayland," if os.environ.get("XDG_RUNTIME_DIR") else ""
        os.environ["SDL_VIDEODRIVER"] = f"{wayland}x11,kmsdrm"
    # Windows would otherwise enlarge the picture again, and blur it, on a screen set to 150%.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise DisplayError(
            f"There is no display to play on ({error}).\n"
            f"Start the game from a desktop or a console, not over SSH.\n{GRAPHICS_ADVICE}"
        ) from error


class Display:
    """Scenes draw on `canvas`; `show` hands it to the window."""

    def __init__(self, mode: DisplayMode, placement: Sequence[int] = ()) -> None:
        start_video()
        pygame.display.set_caption(CAPTION)
        self._driver = pygame.display.get_driver().lower()
        self.mode = mode
        self._window: Window | _Unseen
        with _explained():
            if self._driver in UNSEEN_DRIVERS:
                self._window = _Unseen()
            else:
                self._window = Window(self.always_fullscreen, _place(placement))
        self._first_place = self._place = self._window.place
        self._apply(mode)
        pygame.display.set_icon(sprite("ui/icon"))
        self.canvas = pygame.Surface(SIZE)

    @property
    def always_fullscreen(self) -> bool:
        return self._driver == "kmsdrm"

    @property
    def placement(self) -> list[int] | None:
        """Where the player has put the window, then the monitors' sizes. None if it is unmoved."""
        self._note_place()
        return None if self._place == self._first_place else [*self._place, *_monitors()]

    def change(self, mode: DisplayMode) -> None:
        if mode != self.mode:
            self._note_place()
            self._apply(mode)

    def show(self) -> None:
        self._window.show(self.canvas)

    def to_canvas(self, position: Point) -> Point:
        return self._window.to_canvas(position)

    def close(self) -> None:
        self._window.close()

    def _note_place(self) -> None:
        if not (self.mode.fullscreen or self.always_fullscreen):
            self._place = self._window.place

    def _apply(self, mode: DisplayMode) -> None:
        self.mode = mode
        mask = _scanline_mask() if mode.scanlines else None
        with _explained():
            self._window.change(mode.fullscreen, mode.whole_pixels, mask)
        pygame.mouse.set_visible(not (mode.fullscreen or self.always_fullscreen))


class _Unseen:
    """Stands in for the window under the drivers that show nothing, and have no GPU."""

    place = pygame.Rect((0, 0), SIZE)

    def __init__(self) -> None:
        self._screen = pygame.display.set_mode(SIZE)
        self._mask: pygame.Surface | None = None

    def change(self, fullscreen: bool, whole_pixels: bool, mask: pygame.Surface | None) -> None:
        self._mask = mask
        if (size := mask.size if mask else SIZE) != self._screen.size:
            self._screen = pygame.display.set_mode(size)

    def show(self, canvas: pygame.Surface) -> None:
        if self._mask is None:
            self._screen.blit(canvas, (0, 0))
        else:
            pygame.transform.scale(canvas, self._screen.size, self._screen)
            self._screen.blit(self._mask, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        pygame.display.flip()

    def to_canvas(self, position: Point) -> Point:
        zoom = self._screen.width // WIDTH
        return position[0] // zoom, position[1] // zoom

    def close(self) -> None:
        self._mask = None


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:  # pygame's two kinds of error have no closer parent
        raise DisplayError(f"The display would not start ({error}).\n{GRAPHICS_ADVICE}") from error


def _monitors() -> list[int]:
    return [length for size in pygame.display.get_desktop_sizes() for length in size]


def _place(placement: Sequence[int]) -> pygame.Rect | None:
    """A remembered place is used only on the same monitors, or it might be out of sight."""
    place, monitors = placement[:4], _monitors()
    if list(placement[4:]) != monitors or max(map(abs, place)) >= sum(monitors):
        return None
    return pygame.Rect(*place) if place[2] >= WIDTH and place[3] >= HEIGHT else None


def _scanline_mask() -> pygame.Surface:
    mask = pygame.Surface(_SCANLINED_SIZE)
    mask.fill("white")
    for y in range(1, mask.height, 2):
        mask.fill(_SCANLINE_SHADE, (0, y, mask.width, 1))
    return mask
