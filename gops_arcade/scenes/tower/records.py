"""Records: stars, wins and losses against each opponent."""

from collections.abc import Sequence

import pygame

from gops_arcade.campaign.pack import Pack
from gops_arcade.campaign.progress import STARS, Progress
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_BOX = pygame.Rect(36, 26, 248, 136)
_ROWS, _ROW_HEIGHT = 12, 9
_FLOOR_X, _NAME_X, _STARS_X, _WON_X, _LOST_X = 54, 60, 180, 240, 274


class RecordsScene(Scene):
    def __init__(self, game: Game, pack: Pack, progress: Progress) -> None:
        super().__init__(game)
        self._progress = progress
        self._levels = pack.levels
        self._pages = -(-len(self._levels) // _ROWS)
        self._page = 0
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        return (Prompt(Action.LEFT, "page"), BACK) if self._pages > 1 else (BACK,)

    def handle(self, press: Press) -> None:
        if (press.sideways or press.action is Action.CONFIRM) and self._pages > 1:
            self._page = (self._page + (press.sideways or 1)) % self._pages
            self.game.audio.play("page")
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self._page)

    def _paint(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "records")
        draw_panel(canvas, "panel", _BOX)
        progress, floors = self._progress, self._levels
        self._paint_row(canvas, _BOX.y + 6, ("", "opponent", "won", "lost"), text.QUIET)
        locked = floors[progress.open_floors(floors) :]
        levels = self._levels[self._page * _ROWS :][:_ROWS]
        for row, level in enumerate(levels):
            y, record = _BOX.y + 16 + row * _ROW_HEIGHT, progress.record(level)
            if row % 2 == 0:
                canvas.fill(INK, (_BOX.x + 4, y - 2, _BOX.width - 8, _ROW_HEIGHT))
            known = all(level is not other for other in locked)
            name = level.name if known else "???"
            cells = (str(level.floor or ""), name, str(record.wins), str(record.losses))
            self._paint_row(canvas, y, cells, text.BRIGHT if known else text.QUIET)
            widgets.draw_stars(canvas, (_STARS_X, y - 2), record.stars)
        records = list(map(progress.record, levels))
        wins, losses = sum(r.wins for r in records), sum(r.losses for r in records)
        y = _BOX.bottom - 11
        self._paint_row(canvas, y, ("", "total", str(wins), str(losses)), text.ACCENT)
        stars = f"{progress.count_stars(levels)}/{STARS * len(levels)}"
        text.write(canvas, stars, (_STARS_X + 14, y), text.ACCENT, "centre")

    def _paint_row(
        self, canvas: pygame.Surface, y: int, cells: tuple[str, str, str, str], look: text.Style
    ) -> None:
        floor, name, won, lost = cells
        text.write(canvas, name, (_NAME_X, y), look, width=_STARS_X - _NAME_X - 2)
        for words, x in ((floor, _FLOOR_X), (won, _WON_X), (lost, _LOST_X)):
            text.write(canvas, words, (x, y), look, "right")
