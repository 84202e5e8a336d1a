"""A real window, or a whole screen. It is made once, and so stays where the player puts it."""

import warnings

import pygame
from pygame._sdl2.video import Renderer, Texture

from gops_arcade.graphics.canvas import HEIGHT, SIZE, WIDTH, Point

_FRAME_ROOM = 80  # for a title bar and borders, however thick
_MULTIPLY = 4  # SDL_BLENDMODE_MOD
_FOCUS_EVENTS = (pygame.WINDOWHIDDEN, pygame.WINDOWFOCUSLOST)


def picture_area(window: Point, whole_pixels: bool) -> pygame.Rect:
    """Where the enlarged canvas goes."""
    scale = min(window[0] / WIDTH, window[1] / HEIGHT)
    if whole_pixels and scale >= 1:
        scale = int(scale)
    area = pygame.Rect(0, 0, max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale)))
    area.center = window[0] // 2, window[1] // 2
    return area


class Window:
    """The GPU enlarges the canvas into `picture_area`, on whichever monitor the window is."""

    def __init__(self, console: bool, place: pygame.Rect | None) -> None:
        """A console has no desktop, and so nothing but fullscreen."""
        self._console = console
        self._fullscreen = console
        with warnings.catch_warnings():
            # pygame warns when it scales in software, and when its window is asked for.
            warnings.simplefilter("ignore")
            flags = pygame.FULLSCREEN if console else pygame.RESIZABLE | pygame.HIDDEN
            try:
                self._screen = pygame.display.set_mode(SIZE, flags | pygame.SCALED, vsync=1)
            except pygame.error:
                self._screen = pygame.display.set_mode(SIZE, flags | pygame.SCALED)
            self._window = pygame.Window.from_display_module()
        self._renderer = Renderer.from_window(self._window)
        self._renderer.logical_size = 0, 0
        self._scanlined: tuple[Texture, Texture] | None = None
        self._whole_pixels = True
        self._unmanaged = False
        self._windowed_place = self.place
        if not console:
            self._appear(place)
        pygame.event.clear(_FOCUS_EVENTS)  # SDL makes the window twice to give it a renderer

    @property
    def place(self) -> pygame.Rect:
        return pygame.Rect(self._window.position, self._window.size)

    def change(self, fullscreen: bool, whole_pixels: bool, mask: pygame.Surface | None) -> None:
        self._whole_pixels = whole_pixels
        if fullscreen != self._fullscreen and not self._console:
            self._fullscreen = fullscreen
            (self._fill_screen if fullscreen else self._leave_fullscreen)()
        self._scanlined = None
        if mask:
            lines = Texture.from_surface(self._renderer, mask)
            lines.blend_mode = _MULTIPLY
            self._scanlined = Texture(self._renderer, SIZE, streaming=True), lines

    def show(self, canvas: pygame.Surface) -> None:
        self._renderer.set_viewport(self._area)
        if self._scanlined is None:
            self._screen.blit(canvas, (0, 0))
            pygame.display.flip()
            return
        picture, lines = self._scanlined
        picture.update(canvas)
        self._renderer.clear()
        picture.draw()
        lines.draw()
        self._renderer.present()

    def to_canvas(self, position: Point) -> Point:
        left, top, width, height = self._area
        return (position[0] - left) * WIDTH // width, (position[1] - top) * HEIGHT // height

    def close(self) -> None:
        self._scanlined = None  # textures must go before their renderer

    @property
    def _area(self) -> pygame.Rect:
        return picture_area(self._window.size, self._whole_pixels)

    def _appear(self, place: pygame.Rect | None) -> None:
        wanted = place or self._fitting_place()
        self._move(wanted)
        self._window.show()
        pygame.event.pump()
        # A window manager shifts the window to make room for its frame.
        self._unmanaged = pygame.display.get_driver() == "x11" and self.place == wanted
        if place:
            self._move(place)

    def _fill_screen(self) -> None:
        self._windowed_place = self.place
        self._window.set_fullscreen(desktop=True)
        if self._unmanaged:  # nothing answers SDL's request, so the window is stretched by hand
            screen = self.place
            self._window.set_windowed()
            self._move(screen)
            self._window.set_fullscreen(desktop=True)

    def _leave_fullscreen(self) -> None:
        self._window.set_windowed()
        if self._unmanaged:
            self._move(self._windowed_place)

    def _move(self, place: pygame.Rect) -> None:
        self._window.size = place.size
        if pygame.display.get_driver() != "wayland":  # where only the player places a window
            self._window.position = place.topleft

    def _fitting_place(self) -> pygame.Rect:
        """pygame makes the window as large as its monitor allows, with no room for the frame."""
        largest = self.place
        scale = largest.width // WIDTH
        desktops = pygame.display.get_desktop_sizes()
        if any(min(w - largest.w, h - largest.h) < _FRAME_ROOM for w, h in desktops) or scale > 2:
            scale = max(1, scale - 1)
        return pygame.Rect(0, 0, WIDTH * scale, HEIGHT * scale).move_to(center=largest.center)
