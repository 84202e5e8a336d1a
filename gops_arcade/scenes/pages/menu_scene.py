"""A screen that is mostly one menu."""

from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, WIDTH, Point
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.graphics.widgets import rays
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Menu, Option
from gops_arcade.scenes.ui.prompts import BACK, CHOOSE, OK, Prompt

_HEADING_Y = 8
_HEADING_BAND = pygame.Rect(0, 0, WIDTH, 27)
_HELP = pygame.Rect(10, 149, 300, 14)
_CHANGE = Prompt(Action.LEFT, "change")


def draw_page(
    canvas: pygame.Surface, scene: Scene, heading: str, see_through: bool = False
) -> None:
    """The background and heading that menu screens share.

    The scene beneath is hidden unless asked for, since a large panel leaves only scraps of it.
    """
    if see_through:
        canvas.fill(INK, _HEADING_BAND)
    else:
        canvas.blit(rays("violet", scene.motion_clock / 2), (0, 0))
    text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre")


def draw_help(canvas: pygame.Surface, words: str) -> None:
    """One or two lines on a dark band above the prompts."""
    canvas.fill(INK, (0, _HELP.top - 3, WIDTH, _HELP.height + 3))
    one_line = len(fonts.wrap(words, fonts.SMALL, _HELP.width)) == 1
    text.write_wrapped(canvas, words, _HELP.move(0, 4 * one_line), text.ACCENT, "centre")


class MenuScene(Scene):
    heading = ""
    see_through = False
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
        draw_page(canvas, self, self.heading, self.see_through)
        draw_panel(canvas, "panel", self.menu.area.inflate(0, 8))
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)
