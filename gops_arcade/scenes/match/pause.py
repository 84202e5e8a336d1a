"""The pause menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.how_to_play import HowToPlayScene
from gops_arcade.scenes.options.options import OptionsScene
from gops_arcade.scenes.pages.dialogue import Confirmation
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_sign
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu

_PANEL = pygame.Rect(8, 32, 132, 126)
_TALLEST_ROW = 20
_ICONS = {  # by a word of the label
    "resume": "play",
    "end": "skip",
    "notebook": "notebook",
    "hint": "coach",
    "charms": "prizes",
    "how": "help",
    "options": "options",
    "restart": "restart",
    "start": "restart",
    "save": "save",
}


class PauseScene(MenuScene):
    is_overlay = hides_beneath = True
    heading = "paused"

    def __init__(
        self,
        game: Game,
        standing: Callable[[pygame.Surface], None],
        extras: Sequence[Button],
        exits: Sequence[Button],
    ) -> None:
        """`standing` paints the room, and how the game stands, to the right of the menu."""
        super().__init__(game)
        stack = game.stack
        rows = [
            Button("resume", stack.pop),
            *extras,
            Button("how to play", lambda: stack.push(HowToPlayScene(game))),
            Button("options", lambda: stack.push(OptionsScene(game))),
            *(Button(way.label, partial(self._exit, way.act)) for way in exits),
        ]
        area = _PANEL.inflate(0, -10)
        pitch = max(ROW_HEIGHT, min(area.height // len(rows), _TALLEST_ROW))
        area.inflate_ip(0, min(0, pitch * len(rows) - area.height))
        self.menu = Menu(game.audio, [_with_icon(row) for row in rows], area, row_height=pitch)
        self._standing = standing
        self._page = Layer(self._paint)

    def handle(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self.leave()
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface) -> None:
        self._page.draw(canvas)
        self.menu.draw(canvas, self.clock)

    def _paint(self, canvas: pygame.Surface) -> None:
        self._standing(canvas)
        draw_sign(canvas, self.heading)
        draw_panel(canvas, "panel", _PANEL)

    def _exit(self, act: Callable[[], None]) -> None:
        """A way out acts on the scene beneath, so this one goes first."""
        stack = self.game.stack
        stack.pop()
        act()
        if isinstance(stack.top, Confirmation):
            stack.top.asker = self


def _with_icon(row: Button) -> Button:
    icons = (_ICONS[word] for word in row.label.split() if word in _ICONS)
    return replace(row, icon=next(icons, "leave"))
