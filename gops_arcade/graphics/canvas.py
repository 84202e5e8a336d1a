"""The 320x180 picture that every scene draws on."""

from collections.abc import Callable, Hashable, Iterator

import pygame

Point = tuple[int, int]

WIDTH, HEIGHT = SIZE = (320, 180)
CENTRE_X = WIDTH // 2
SAFE_AREA = pygame.Rect(0, 0, WIDTH, HEIGHT).inflate(-12, -12)  # televisions crop the edges
STAGE = pygame.Rect(0, 0, WIDTH, 163)  # all but the prompt bar


Paint = Callable[[pygame.Surface], Iterator[None] | None]


class Layer:
    """The still part of a scene, painted again only when what it shows has changed.

    A painter that yields between its parts can be spread over several frames by `paint_ahead`.
    """

    def __init__(self, paint: Paint, size: Point = STAGE.size) -> None:
        self._paint = paint
        self._surface = pygame.Surface(size)
        self._showing: Hashable = object()
        self._unpainted: Iterator[None] = iter(())

    def paint_ahead(self, showing: Hashable) -> None:
        """One more part of the picture that will be drawn next."""
        self._aim_at(showing)
        next(self._unpainted, None)

    def draw(self, canvas: pygame.Surface, showing: Hashable = None) -> None:
        self._aim_at(showing)
        for _ in self._unpainted:
            pass
        canvas.blit(self._surface, (0, 0))

    def _aim_at(self, showing: Hashable) -> None:
        if showing != self._showing:
            self._showing = showing
            self._unpainted = self._paint(self._surface) or iter(())
