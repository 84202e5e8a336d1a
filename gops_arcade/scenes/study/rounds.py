"""A match's strip of rounds, with one of them framed."""

from collections.abc import Sequence

import pygame

from gops_arcade.graphics.palette import GOLD
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.rules import View
from gops_arcade.scenes.table import strip
from gops_arcade.scenes.table.contest import Contestant

_MARGIN = 2


def round_area(panel: pygame.Rect, index: int, rounds: int) -> pygame.Rect:
    left, right = (strip.column_edge(edge, rounds) for edge in (index, index + 1))
    return pygame.Rect(left, panel.top, right - left + 1, panel.height).inflate(0, -2 * _MARGIN)


def draw_rounds(
    canvas: pygame.Surface,
    panel: pygame.Rect,
    view: View,
    players: Sequence[Contestant],
    index: int,
) -> None:
    draw_panel(canvas, "panel-dim", panel)
    strip.draw_strip(canvas, panel.top + 2 * _MARGIN, view, players)
    pygame.draw.rect(canvas, GOLD, round_area(panel, index, view.rules.cards), 1, border_radius=2)
