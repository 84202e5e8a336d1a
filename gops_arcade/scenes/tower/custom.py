"""The player's own levels, and what is wrong with any that cannot be loaded."""

from functools import partial

import pygame

from gops_arcade.campaign import Level, LevelError, load_custom
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.graphics.widgets import rays
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.dialogue import Dialogue
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.tower.floor import FloorFlow
from gops_arcade.scenes.tower.level_card import CARD, draw_level_card
from gops_arcade.scenes.ui.menu import Button, Menu

_MENU = pygame.Rect(8, 30, 144, 108)
_WORDS = CARD.inflate(-14, -14).move(0, 12)
_LABEL_WIDTH = 106


def _message(error: LevelError) -> str:
    return f"{error.path.name}: {error.cause}"


class CustomLevelsScene(MenuScene):
    def __init__(self, game: Game, slot: int) -> None:
        super().__init__(game)
        self._slot = slot
        self._load()

    def _load(self) -> None:
        self.levels, self.errors = load_custom(self.game.store.levels_folder)
        rows = [Button(level.name, partial(self._play, level)) for level in self.levels]
        for error in self.errors:
            name = fonts.longest_start(error.path.name, fonts.SMALL, _LABEL_WIDTH)
            rows.append(Button(f"! {name}", partial(self._explain, error)))
        self.menu = Menu(self.game.audio, [*rows, Button("reload", self._load)], _MENU)

    def _play(self, level: Level) -> None:
        FloorFlow(self.game, level, self._slot).enter()

    def _explain(self, error: LevelError) -> None:
        self.game.stack.push(Dialogue(self.game, "this level cannot be loaded", _message(error)))

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(rays("violet", self.motion_clock / 2), (0, 0))
        text.write(canvas, "custom levels", (_MENU.centerx, 9), text.TITLE, "centre")
        draw_panel(canvas, "panel", _MENU.inflate(0, 14))
        self.menu.draw(canvas, self.clock)
        index = self.menu.index
        if index < len(self.levels):
            level = self.levels[index]
            record = self.game.store.progress(self._slot).record(level)
            draw_level_card(canvas, level, "custom level", record, self.clock)
            return
        heading = "make your own"
        words = (
            f"Put level files in\n{self.game.store.levels_folder}\n \n"
            "Ten lines are enough: see docs/levels.md."
        )
        if index - len(self.levels) < len(self.errors):
            heading, words = "cannot be loaded", _message(self.errors[index - len(self.levels)])
        draw_panel(canvas, "panel", CARD)
        text.write(canvas, heading, (_WORDS.x, CARD.y + 7), text.TITLE)
        text.write_wrapped(canvas, words, _WORDS.inflate(0, -12).move(0, -5), text.BRIGHT)
