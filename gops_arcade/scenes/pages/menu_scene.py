"""A screen that is mostly one menu."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH, Point
from gops_arcade.graphics.palette import BRONZE, INK
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import rays
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Menu, Option
from gops_arcade.scenes.ui.prompts import BACK, CHOOSE, OK, Prompt

_HEADING_Y = 8
_WING_REACH = 21
_HELP = pygame.Rect(10, 149, 300, 14)
_CHANGE = Prompt(Action.LEFT, "change")


def draw_page(canvas: pygame.Surface, scene: Scene, heading: str) -> None:
    """The background and heading that menu screens share."""
    canvas.blit(rays("violet", scene.motion_clock / 2), (0, 0))
    text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre")
    reach = fonts.measure(heading, fonts.HEADING) // 2 + _WING_REACH
    draw_centred(canvas, sprite("icons/wing-left"), CENTRE_X - reach, _HEADING_Y + 7)
    draw_centred(canvas, sprite("icons/wing-right"), CENTRE_X + reach, _HEADING_Y + 7)


def draw_sign(canvas: pygame.Surface, heading: str) -> None:
    """A heading on a board of its own, to stand out from a room."""
    board = pygame.Rect(0, 0, fonts.measure(heading, fonts.HEADING) + 24, 25)
    board.midtop = CENTRE_X, _HEADING_Y - 5
    draw_panel(canvas, "panel-black", board)
    text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre")
    for x in (board.left, board.right - 1):
        draw_centred(canvas, sprite("ui/win-on"), x, board.centery)


def draw_help(canvas: pygame.Surface, words: str) -> None:
    """One or two lines on a dark band above the prompts."""
    canvas.fill(INK, (0, _HELP.top - 3, WIDTH, _HELP.height + 3))
    canvas.fill(BRONZE, (0, _HELP.top - 3, WIDTH, 1))
    one_line = len(fonts.wrap(words, fonts.SMALL, _HELP.width)) == 1
    text.write_wrapped(canvas, words, _HELP.move(0, 4 * one_line), text.ACCENT, "centre")


class MenuScene(Scene):
    heading = ""
    menu: Menu

    @property
    def help(self) -> str:
        return self.menu.help

    def prompts(self) -> Sequence[Prompt]:
        return CHOOSE, _CHANGE if isinstance(self.menu.selected, Option) else OK, BACK

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.leave()
        else:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self.menu.point(position, clicked)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self, self.heading)
        draw_panel(canvas, "panel", self.menu.area.inflate(0, 8))
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)
