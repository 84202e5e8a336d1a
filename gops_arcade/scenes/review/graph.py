"""The win-chance graph. No words are drawn over it."""

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.palette import INK, LILAC, SUITS
from gops_arcade.graphics.sprites import draw_centred
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.art import badge
from gops_arcade.scenes.table import strip
from gops_arcade.study.lessons import deciding_rounds

_BADGE_REACH = 5
_DOT_PITCH = 3


def draw_graph(
    canvas: pygame.Surface, top: int, height: int, analysis: Analysis, whose: str
) -> None:
    """Over the results' strip of rounds, with the mark of each round that decided the match."""
    area = pygame.Rect(strip.COLUMNS.left, top, strip.COLUMNS.width, height)
    for y, words, look in (
        (top, "100%", text.QUIET),
        (area.centery - 6, whose or "win", text.BODY),
        (area.centery + 1, "chance", text.BODY),
        (area.bottom - 4, "0%", text.QUIET),
    ):
        text.write(canvas, words, (strip.LABEL_X, y), look)
    draw_curve(canvas, area, analysis)
    for marked in deciding_rounds(analysis.reviews) if analysis.finished else ():
        if marked.mark:
            before, after = analysis.chances[marked.round : marked.round + 2]
            y = area.bottom - round((before + after) / 2 * height)
            y = max(area.top + _BADGE_REACH, min(y, area.bottom - _BADGE_REACH))
            x = column(area, marked.round, analysis.match.rules.cards).centerx
            draw_centred(canvas, badge(marked.mark), x, y)


def column(area: pygame.Rect, index: int, rounds: int) -> pygame.Rect:
    left, right = (area.left + round(area.width * edge / rounds) for edge in (index, index + 1))
    return pygame.Rect(left, area.top, right - left, area.height + 1)


def draw_curve(canvas: pygame.Surface, area: pygame.Rect, analysis: Analysis) -> None:
    """The seat's own colour above the middle, and its rival's below."""
    rounds, middle = analysis.match.rules.cards, area.centery
    for index in range(0, rounds, 2):
        canvas.fill(INK, column(area, index, rounds))
    points = [
        (column(area, index, rounds).left, area.bottom - round(chance * area.height))
        for index, chance in enumerate(analysis.chances)
    ]
    if points:
        shape = [(points[0][0], middle), *points, (points[-1][0], middle)]
        halves = (
            (analysis.seat, pygame.Rect(0, 0, area.right, middle + 1)),
            (1 - analysis.seat, pygame.Rect(0, middle + 1, area.right, area.height)),
        )
        for seat, half in halves:
            canvas.set_clip(half)
            pygame.draw.polygon(canvas, SUITS[seat].dark, shape)
            pygame.draw.lines(canvas, SUITS[seat].bright, False, points, 2)
        canvas.set_clip(None)
    for x in range(area.left, area.right, _DOT_PITCH):
        canvas.set_at((x, middle), LILAC)
