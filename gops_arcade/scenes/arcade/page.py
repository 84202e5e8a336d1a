"""What the screens between tables share: lives, the way through the run, the score and the rack."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import replace

import pygame

from gops_arcade.arcade import LIVES, TABLES, Charm, Run
from gops_arcade.arcade.difficulty import is_boss_table
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, SAFE_AREA, WIDTH, Layer, Point
from gops_arcade.graphics.palette import AMBER, INK, PINK, RED, VIOLET
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.arcade import art
from gops_arcade.scenes.arcade.charm_list import ArrangeScene, CharmListScene
from gops_arcade.scenes.arcade.rack import paint_footer
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene

HEADER = pygame.Rect(0, 0, WIDTH, 22)
HEARTS = (8, 8)
HEART_PITCH = 11
_STEP_PITCH, _STEP_Y = 9, 17
_OVERTIME = text.style(fonts.SMALL, PINK, RED)


class RunPage(Scene):
    """A subclass paints what is still in `paint`, and says in `showing` when that changes."""

    escape_means = Action.PAUSE
    deaf_seconds = 0.25

    def __init__(self, game: Game, run: Run, pause: Callable[[], None]) -> None:
        super().__init__(game)
        self.run = run
        self.music = art.music(run.number)
        self.on_rearranged: Callable[[Run], None] = lambda run: None
        self._pause = pause
        self._layer = Layer(self.paint)

    @property
    def showing(self) -> Hashable:
        return None

    def paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(art.hall(self.run.number), (0, 0))
        paint_header(canvas, self.run.number, self.run.lives)
        draw_score(canvas, self.run.score)
        paint_footer(canvas, self.run.charms)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, (self.showing, *(charm.id for charm in self.run.charms)))

    def handle(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self._pause()
        elif press.action is Action.CONFIRM and not self.is_deaf:
            self.confirm()

    def list_charms(self) -> None:
        charms = self.run.charms
        if len(charms) > 1:
            self.game.stack.push(ArrangeScene(self.game, charms, self._rearrange))
        elif charms:
            self.game.stack.push(CharmListScene(self.game, charms))

    def _rearrange(self, charms: tuple[Charm, ...]) -> None:
        self.run = replace(self.run, charms=charms)
        self.on_rearranged(self.run)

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
