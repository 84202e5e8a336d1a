"""A cabinet that is left alone goes back to the title, whose attract cycle then runs."""

import math

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.scenes.game import Game

PATIENCE_SECONDS, WARNING_SECONDS = 120, 15
_BANNER = pygame.Rect(70, 4, 180, 28)


class IdleWatch:
    """Every mode saves as it goes, so Continue brings back what this leaves."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._left: float | None = PATIENCE_SECONDS  # None from the title until the next press

    def stir(self) -> None:
        self._left = PATIENCE_SECONDS

    def update(self, seconds: float) -> None:
        stack = self._game.stack
        if self._left is None or not self._game.settings.cabinet or len(stack.scenes) < 2:
            self._left = None
            return
        self._left -= seconds
        if self._left <= 0:
            self._left = None
            stack.return_to_bottom()

    def draw(self, canvas: pygame.Surface) -> None:
        if self._left is not None and self._left < WARNING_SECONDS:
            draw_panel(canvas, "panel-neon", _BANNER)
            x, words = _BANNER.centerx, f"back to the title in {math.ceil(self._left)}"
            text.write(canvas, "still there?", (x, _BANNER.y + 5), text.TITLE, "centre")
            text.write(canvas, words, (x, _BANNER.y + 17), text.BRIGHT, "centre")
