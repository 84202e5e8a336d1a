"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.how_to_play import HowToPlayScene
from gops_arcade.scenes.options.options import OptionsScene
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.menu import ROW_HEIGHT, Button, Menu

_WIDTH, _TOP, _MOST_HEIGHT = 136, 33, 108


class PauseScene(MenuScene):
    is_overlay = see_through = True
    heading = "paused"

    def __init__(
        self, game: Game, about: Contest | str, extras: Sequence[Button], exits: Sequence[Button]
    ) -> None:
        super().__init__(game)
        stack = game.stack
        rows = [
            Button("resume", stack.pop),
            *extras,
            Button("how to play", lambda: stack.push(HowToPlayScene(game))),
            Button("options", lambda: stack.push(OptionsScene(game))),
            *(Button(way.label, partial(self._exit, way.act)) for way in exits),
        ]
        height = min(len(rows) * ROW_HEIGHT, _MOST_HEIGHT)
        top = _TOP + (_MOST_HEIGHT - height) // 2
        area = pygame.Rect(CENTRE_X - _WIDTH // 2, top, _WIDTH, height)
        self.menu = Menu(game.audio, rows, area)
        terms = (
            [about] if isinstance(about, str) else [about.caption, *(g.label for g in about.goals)]
        )
        self._terms = " ♦ ".join(terms)

    def handle(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self.leave()
        else:
            super().handle(press)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        draw_help(canvas, self._terms)

    def _exit(self, act: Callable[[], None]) -> None:
        self.game.stack.pop()
        act()
