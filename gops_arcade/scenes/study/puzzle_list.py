"""The puzzles: a row for each idea, from easy to hard."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_help
from gops_arcade.scenes.review.art import draw_titled_room
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.puzzle_play import PuzzleFlow, kept_progress
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.study.puzzles import Puzzle, ideas, puzzles

_SIZE, _COUNT, _STAR_COUNT, _STAR = (82, 7), (280, 7), (312, 7), (290, 5)
_FIRST_ROW = pygame.Rect(4, 18, 312, 21)
_NAME = (7, 7)  # from a row's corner
_FIRST_TILE, _TILE_PITCH, _MOST_TILES = pygame.Rect(82, 3, 21, 15), 23, 10
_ROWS = 6
_ON_GOLD = text.style(fonts.BOLD, UMBER)


class PuzzleListScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._progress = kept_progress(game).value
        self._rows = [
            (idea, under[start : start + _MOST_TILES])
            for idea in ideas()
            for under in [[puzzle for puzzle in puzzles() if puzzle.idea == idea.key]]
            for start in range(0, len(under), _MOST_TILES)
        ]
        self._row = self._place = 0
        self._visits = 0
        self._flow: PuzzleFlow | None = None
        self._layer = Layer(self._paint)
        self._go_to(next((p for p in puzzles() if not self._progress.is_solved(p)), puzzles()[0]))

    @property
    def chosen(self) -> Puzzle:
        return self._rows[self._row][1][self._place]

    def on_top(self) -> None:
        self._visits += 1
        if self._flow:
            self._go_to(self._flow.puzzle)

    def prompts(self) -> Sequence[Prompt]:
        where = Prompt(Action.UP, "idea"), Prompt(Action.LEFT, "puzzle")
        return *where, Prompt(Action.CONFIRM, "solve"), BACK

    def handle(self, press: Press) -> None:
        if press.upwards or press.sideways:
            row = (self._row - press.upwards) % len(self._rows)
            self._select(row, (self._place + press.sideways) % len(self._rows[row][1]))
        elif press.action is Action.CONFIRM:
            self.game.audio.play("confirm")
            self._flow = PuzzleFlow(self.game, self.chosen)
            self._flow.play(self.game.stack.push)
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for row in self._shown:
            for place in range(len(self._rows[row][1])):
                if _tile(row, place).collidepoint(position):
                    self._select(row, place)
                    super().point(position, clicked)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self._row, self._place, self._visits))
        tile = _tile(self._row, self._place)
        draw_panel(canvas, "panel-lit", tile.inflate(2, 2 + 2 * widgets.bob(self.motion_clock)))
        self._draw_face(canvas, tile, self.chosen, _ON_GOLD)

    @property
    def _shown(self) -> range:
        first = self._row // _ROWS * _ROWS
        return range(first, min(first + _ROWS, len(self._rows)))

    def _go_to(self, puzzle: Puzzle) -> None:
        self._row = next(at for at, (_, row) in enumerate(self._rows) if puzzle in row)
        self._place = self._rows[self._row][1].index(puzzle)

    def _select(self, row: int, place: int) -> None:
        if (row, place) != (self._row, self._place):
            self._row, self._place = row, place
            self.game.audio.play("move")

    def _paint(self, canvas: pygame.Surface) -> None:
        progress = self._progress
        draw_titled_room(canvas, "puzzles")
        text.write(canvas, f"{self.chosen.cards_left} cards in hand", _SIZE, text.ACCENT)
        solved = f"{sum(map(progress.is_solved, puzzles()))} of {len(puzzles())} solved"
        text.write(canvas, solved, _COUNT, text.BODY, "right")
        canvas.blit(sprite("ui/star-on"), _STAR)
        stars = str(sum(map(progress.is_starred, puzzles())))
        text.write(canvas, stars, _STAR_COUNT, text.ACCENT, "right")
        for row in self._shown:
            (idea, under), area, is_chosen = self._rows[row], _band(row), row == self._row
            draw_panel(canvas, "panel" if is_chosen else "panel-dim", area)
            look = text.TITLE if is_chosen else text.STRONG
            text.write(
                canvas, idea.name, area.move(_NAME).topleft, look, width=_FIRST_TILE.x - _NAME[0]
            )
            for place, puzzle in enumerate(under):
                if puzzle is self.chosen:
                    continue
                plate = "plate-clubs" if progress.is_solved(puzzle) else _plate(puzzle)
                draw_panel(canvas, plate, _tile(row, place))
                self._draw_face(canvas, _tile(row, place), puzzle, text.STRONG)
        draw_help(canvas, self._rows[self._row][0].lesson)

    def _draw_face(
        self, canvas: pygame.Surface, tile: pygame.Rect, puzzle: Puzzle, look: text.Style
    ) -> None:
        if self._progress.is_solved(puzzle):
            icon = "ui/star-on" if self._progress.is_starred(puzzle) else "study/mark-good"
            draw_centred(canvas, sprite(icon), *tile.center)
        else:
            text.write(
                canvas, str(puzzle.number), (tile.centerx + 1, tile.centery - 3), look, "centre"
            )


def _plate(puzzle: Puzzle) -> str:
    """From cool to hot, as the hand grows."""
    return {3: "plate-spades", 4: "plate-violet"}.get(puzzle.cards_left, "plate-hearts")


def _band(row: int) -> pygame.Rect:
    return _FIRST_ROW.move(0, row % _ROWS * _FIRST_ROW.height)


def _tile(row: int, place: int) -> pygame.Rect:
    return _FIRST_TILE.move(place * _TILE_PITCH, _band(row).y)
