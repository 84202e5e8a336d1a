"""Study's front room."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.controls import Action
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer
from gops_arcade.graphics.palette import UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.how_to_play import HowToPlayScene
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.review.art import room
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.habits import HabitsScene
from gops_arcade.scenes.study.library import LibraryScene
from gops_arcade.scenes.study.puzzle_list import PuzzleListScene
from gops_arcade.scenes.study.puzzle_play import kept_progress
from gops_arcade.scenes.study.solver import MUSIC
from gops_arcade.scenes.ui.menu import Button, ButtonRow, Option
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.study.puzzles import puzzles

_HEADING_Y = 12
_CARDS = pygame.Rect(13, 62, 296, 76)
_GAP, _LIFT, _PICTURE_Y, _PLATE_HEIGHT = 4, 5, 30, 13
_PICTURES = {
    "puzzles": "puzzles",
    "library": "library",
    "your habits": "habits",
    "how to play": "rules",
}
_CHOSEN = text.style(fonts.SMALL, UMBER)


class _Cards(ButtonRow):
    """Buttons as picture cards that stand on the desk."""

    def _draw_row(
        self,
        canvas: pygame.Surface,
        row: Button | Option,
        area: pygame.Rect,
        selected: bool,
        clock: float,
    ) -> None:
        card = area.inflate(-_GAP, 0).move(0, -_LIFT * selected)
        draw_panel(canvas, "panel" if selected else "panel-dim", card)
        y = card.y + _PICTURE_Y - selected * widgets.bob(clock)
        draw_centred(canvas, sprite(f"study/{_PICTURES[row.label]}"), card.centerx, y)
        plate = pygame.Rect(card.x + _GAP, 0, card.width - 2 * _GAP, _PLATE_HEIGHT)
        plate.bottom = card.bottom - _GAP
        draw_panel(canvas, "panel-lit" if selected else "panel-idle", plate)
        look = _CHOSEN if selected else text.BODY
        text.write(canvas, row.label, (plate.centerx, plate.y + _GAP), look, "centre")
        if selected:
            widgets.draw_twinkle(canvas, (card.right - 3, card.top + 2), clock)


class HubScene(MenuScene):
    music = MUSIC

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.menu = _Cards(game.audio, self._rows(), _CARDS)
        self._layer = Layer(self._paint)

    def on_top(self) -> None:
        self.menu.rows = self._rows()

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "choose"), OK, BACK

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self.menu.help)
        self.menu.draw(canvas, self.clock)

    def _rows(self) -> list[Button]:
        def door(label: str, scene: Callable[[Game], Scene], about: str) -> Button:
            return Button(label, lambda: self.game.stack.push(scene(self.game)), about)

        solved = sum(map(kept_progress(self.game).value.is_solved, puzzles()))
        count = f"{solved} of {len(puzzles())} solved"
        return [
            door("puzzles", PuzzleListScene, f"Endgames in which just one card wins. {count}."),
            door("library", LibraryScene, "Review, replay or take up any match that you finished."),
            door("your habits", HabitsScene, "See your own bids as your rivals see them."),
            door("how to play", HowToPlayScene, "The rules, in pictures."),
        ]

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(room(), (0, 0))
        text.write(canvas, "study", (CENTRE_X, _HEADING_Y), text.SHOUT, "centre")
        draw_help(canvas, self.menu.help)
