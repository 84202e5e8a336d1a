"""What the screens between tables share: lives, the way through the run, the score and the rack."""

from abc import abstractmethod
from collections.abc import Callable, Hashable

import pygame

from gops_arcade.arcade import LIVES, TABLES, Run
from gops_arcade.arcade.difficulty import is_boss_table
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, SAFE_AREA, STAGE, WIDTH, Layer, Point
from gops_arcade.graphics.palette import AMBER, INK, PINK, RED, VIOLET
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.arcade import art
from gops_arcade.scenes.arcade.rack import RACK, draw_rack
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene

HEADER = pygame.Rect(0, 0, WIDTH, 22)
FOOTER = pygame.Rect(0, 137, WIDTH, STAGE.bottom - 137)
NOTE = pygame.Rect(RACK.right + 8, FOOTER.y + 4, SAFE_AREA.right - RACK.right - 8, 21)
HEARTS = (8, 8)
HEART_PITCH = 11
_STEP_PITCH, _STEP_Y = 9, 17
_OVERTIME = text.style(fonts.SMALL, PINK, RED)
_DEAF_SECONDS = 0.25  # a press that was meant for the screen before must not choose here


class RunPage(Scene):
    """A subclass paints what is still in `paint`, and says in `showing` when that changes."""

    escape_means = Action.PAUSE
    deaf_seconds = _DEAF_SECONDS

    def __init__(self, game: Game, run: Run, pause: Callable[[], None]) -> None:
        super().__init__(game)
        self.run = run
        self.music = art.music(run.number)
        self._pause = pause
        self._layer = Layer(self.paint)

    @property
    def showing(self) -> Hashable:
        return None

    def paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(art.hall(self.run.number), (0, 0))
        paint_header(canvas, self.run.number, self.run.lives)
        draw_score(canvas, self.run.score)
        paint_footer(canvas, self.run)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self.showing)

    def handle(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self._pause()
        elif press.action is Action.CONFIRM and self.clock >= self.deaf_seconds:
            self.confirm()

    @abstractmethod
    def confirm(self) -> None:
        """Go on with whatever is chosen."""


def draw_lives(canvas: pygame.Surface, corner: Point, lives: int) -> None:
    for life in range(LIVES):
        heart = sprite("arcade/heart" if life < lives else "arcade/heart-lost")
        canvas.blit(heart, (corner[0] + life * HEART_PITCH, corner[1]))


def table_name(number: int) -> str:
    return f"overtime {number - TABLES}" if number > TABLES else f"table {number} of {TABLES}"


def paint_header(canvas: pygame.Surface, number: int, lives: int, is_won: bool = False) -> None:
    canvas.fill(INK, HEADER)
    canvas.fill(AMBER, (0, HEADER.bottom - 1, WIDTH, 1))
    draw_lives(canvas, HEARTS, lives)
    look = _OVERTIME if number > TABLES else text.BRIGHT
    text.write(canvas, table_name(number), (CENTRE_X, SAFE_AREA.top), look, "centre")
    left = CENTRE_X - _STEP_PITCH * (TABLES - 1) // 2
    canvas.fill(VIOLET, (left, _STEP_Y, _STEP_PITCH * (TABLES - 1), 1))
    for table in range(1, TABLES + 1):
        state = "-won" if table < number + is_won else "-now" if table == number else ""
        step = sprite(f"arcade/step{'-boss' * is_boss_table(table)}{state}")
        draw_centred(canvas, step, left + (table - 1) * _STEP_PITCH, _STEP_Y)


def draw_score(canvas: pygame.Surface, score: int) -> None:
    text.write(canvas, f"{score:06}", (SAFE_AREA.right - 2, 8), text.TITLE, "right")


def paint_footer(canvas: pygame.Surface, run: Run) -> None:
    canvas.fill(INK, FOOTER)
    canvas.fill(AMBER, (0, FOOTER.y, WIDTH, 1))
    draw_rack(canvas, run.charms)


def write_note(canvas: pygame.Surface, words: str, box: pygame.Rect = NOTE) -> None:
    """Up to three lines beside the rack."""
    spare_lines = max(0, 3 - len(fonts.wrap(words, fonts.SMALL, box.width)))
    text.write_wrapped(canvas, words, box.move(0, 4 * spare_lines), text.ACCENT, "centre")
