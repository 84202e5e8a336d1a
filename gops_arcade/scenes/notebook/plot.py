"""Bids on graph paper, where a habit is a shape."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import BRONZE, ICE, INDIGO, LEMON, LILAC, SKY, WHITE
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.notebook.dossier import PRIZE, ROUND, PlotAxis, PlottedBid

PEN = text.style(fonts.SMALL, INDIGO)
PENCIL = text.style(fonts.SMALL, LILAC)
BROWN = text.style(fonts.SMALL, BRONZE)
_TITLE_HEIGHT, _LEFT_MARGIN, _FOOT = 8, 11, 8
_ALL_LABELS_PITCH = 11


def draw_plot(
    canvas: pygame.Surface,
    area: pygame.Rect,
    marks: Sequence[PlottedBid],
    axis: PlotAxis,
    now: int | None = None,
    cards: int = 0,
) -> None:
    """A titled plot on its own paper. `now` is a column to highlight."""
    cards = max([cards, *(mark.cards for mark in marks)]) or 13
    pitch_x = (area.width - _LEFT_MARGIN) // cards
    pitch_y = (area.height - _TITLE_HEIGHT - _FOOT) // cards
    grid = pygame.Rect(
        area.x + _LEFT_MARGIN, area.y + _TITLE_HEIGHT, pitch_x * cards, pitch_y * cards
    )

    def centre(x: int, y: int) -> tuple[int, int]:
        return grid.x + x * pitch_x - pitch_x // 2, grid.bottom - y * pitch_y + pitch_y // 2

    canvas.fill(WHITE, area)
    text.write(canvas, f"bid {axis.title}", (grid.centerx, area.y + 1), PEN, "centre", area.width)
    if now and now <= cards:
        canvas.fill(LEMON, (grid.x + (now - 1) * pitch_x, grid.y, pitch_x, grid.height))
    for line in range(cards + 1):
        canvas.fill(ICE, (grid.x + line * pitch_x, grid.y, 1, grid.height))
        canvas.fill(ICE, (grid.x, grid.y + line * pitch_y, grid.width, 1))
    if axis is not ROUND and any(map(axis.value, marks)):  # where the bid equals it
        pygame.draw.line(canvas, SKY, grid.bottomleft, grid.topright)
    pygame.draw.lines(canvas, INDIGO, False, (grid.topleft, grid.bottomleft, grid.bottomright))
    for value in range(1, cards + 1):
        x, y = centre(value, value)
        if value % 2 or pitch_x >= _ALL_LABELS_PITCH:
            text.write(canvas, str(value), (x + 1, grid.bottom + 2), PENCIL, "centre")
        if value % 2 or pitch_y >= _ALL_LABELS_PITCH:
            text.write(canvas, str(value), (grid.x - 1, y - 2), PENCIL, "right")
    cells: dict[tuple[int, int], list[PlottedBid]] = defaultdict(list)
    for mark in marks:
        if column := axis.value(mark):
            cells[column, mark.bid].append(mark)
    fullest = max(map(len, cells.values()), default=0)
    for cell, together in cells.items():
        draw_centred(canvas, _symbol(together, fullest), *centre(*cell))
    if not cells:
        words = "prizes were face down" if marks and axis is PRIZE else "nothing yet"
        text.write(canvas, words, (grid.centerx, grid.centery - 10), BROWN, "centre", grid.width)


def dot(marks: Sequence[PlottedBid], fullest: int) -> pygame.Surface:
    """Sized by its share of the `fullest` place's bids, and red if any is of the latest match."""
    age = "new" if any(mark.is_fresh for mark in marks) else "old"
    share = len(marks) / fullest
    size = 0 if share < 0.4 else 2 if share > 0.7 and len(marks) > 1 else 1
    return sprite(f"notebook/{age}-{size}")


def _symbol(marks: Sequence[PlottedBid], fullest: int) -> pygame.Surface:
    """The sign that was shown with most of these bids, or else a dot."""
    sign = Counter(mark.sign for mark in reversed(marks)).most_common(1)[0][0]
    return sign_icon(sign) if sign else dot(marks, fullest)
