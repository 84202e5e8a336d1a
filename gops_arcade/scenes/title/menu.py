"""The title's menu: the ways to play in a column, and Options and Quit as tiles beside it."""

from collections.abc import Sequence

import pygame

from gops_arcade.audio import Audio
from gops_arcade.controls import Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import bob
from gops_arcade.scenes.ui.menu import Button, Option, PlacedMenu

_PANEL = pygame.Rect(50, 87, 106, 74)
_MARGIN = 4
_TILE = pygame.Rect(4, 135, 42, 26)  # the lowest
START_SIGN = pygame.Rect(166, 91, 54, 13)
_DARK = text.style(fonts.SMALL, UMBER)


class TitleMenu(PlacedMenu):
    def __init__(self, audio: Audio, games: Sequence[Button], tiles: Sequence[Button]) -> None:
        pitch = (_PANEL.height - 2 * _MARGIN) // len(games)
        row = pygame.Rect(_PANEL.x, _PANEL.y + _MARGIN, _PANEL.width, pitch)
        places = [row.move(0, n * pitch) for n in range(len(games))]
        places += [_TILE.move(0, (n + 1) * (_TILE.height + 2)) for n in range(-len(tiles), 0)]
        super().__init__(audio, [*games, *tiles], places)
        self._tiles = tiles
        self._first_tile, self._last_game = len(games), 0

    def handle(self, press: Press) -> None:
        """Left and right cross between the column and the tiles."""
        on_tile = self.index >= self._first_tile
        if press.sideways < 0 and not on_tile:
            self._last_game = self.index
            self.select(self._first_tile)
        elif press.sideways > 0 and on_tile:
            self.select(self._last_game)
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface, clock: float) -> None:
        draw_panel(canvas, "panel", _PANEL)
        super().draw(canvas, clock)

    def _draw_row(
        self,
        canvas: pygame.Surface,
        row: Button | Option,
        area: pygame.Rect,
        selected: bool,
        clock: float,
    ) -> None:
        if row not in self._tiles:
            super()._draw_row(canvas, row, area, selected, clock)
            return
        draw_panel(canvas, "panel-lit" if selected else "panel-dim", area)
        draw_centred(canvas, sprite(f"icons/{row.icon}"), area.centerx, area.y + 9)
        look = _DARK if selected else text.QUIET
        text.write(canvas, row.label, (area.centerx, area.bottom - 9), look, "centre")


def draw_start_sign(canvas: pygame.Surface, clock: float) -> None:
    """Points a newcomer to the first row."""
    sign = START_SIGN.move(bob(clock), 0)
    draw_panel(canvas, "plate-hearts", sign)
    draw_centred(canvas, sprite("ui/more-left"), sign.left - 3, sign.centery)
    text.write(canvas, "start here", (sign.centerx, sign.y + 4), text.BRIGHT, "centre")
