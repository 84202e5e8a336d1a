"""The rounds played so far, over the match."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table import strip
from gops_arcade.scenes.table.contest import Contest
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_TOP = 48


class HistoryScene(Scene):
    is_overlay = True

    def __init__(self, game: Game, contest: Contest, view: View) -> None:
        super().__init__(game)
        self._players = contest.players
        self._view = view

    def prompts(self) -> Sequence[Prompt]:
        return (BACK,)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.CONFIRM, Action.HISTORY, Action.PAUSE):
            self.leave()

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, "history")
        rounds = self._view.rules.cards
        box = pygame.Rect(5, _TOP, 310, (len(self._players) + 1) * strip.ROW_HEIGHT + 22)
        draw_panel(canvas, "panel", box)
        strip.draw_columns(canvas, box.y + 4, box.height - 8, rounds)
        text.write(canvas, "round", (strip.LABEL_X, box.y + 7), text.QUIET)
        for index in range(rounds):
            x = strip.column_edge(index + 0.5, rounds) + 1
            text.write(canvas, str(index + 1), (x, box.y + 7), text.QUIET, "centre")
        strip.draw_strip(canvas, box.y + 16, self._view, self._players)
