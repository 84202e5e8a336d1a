"""The win-chance graph."""

from itertools import pairwise

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.palette import LILAC, SUITS, WHITE
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.table import strip


def draw_graph(
    canvas: pygame.Surface, top: int, height: int, analysis: Analysis, whose: str
) -> None:
    rounds, chances = analysis.match.rules.cards, analysis.chances
    middle, bottom = top + height // 2, top + height
    strip.draw_columns(canvas, top, height + 1, rounds)
    for y, words, look in (
        (top, "100%", text.QUIET),
        (middle - 6, f"{whose} win".strip(), text.BODY),
        (middle + 1, "chance", text.BODY),
        (bottom - 4, "0%", text.QUIET),
    ):
        text.write(canvas, words, (strip.LABEL_X, y), look)
    points = [
        (strip.column_edge(n, rounds), bottom - round(c * height)) for n, c in enumerate(chances)
    ]
    if len(points) > 1:
        _draw_curve(canvas, points, middle)
    for x in range(strip.COLUMNS.left, strip.COLUMNS.right, 3):
        canvas.set_at((x, middle), LILAC)
    exact_from = next((n for n, review in enumerate(analysis.reviews) if review.exact), rounds)
    for point in points[exact_from + 1 :]:
        canvas.fill(WHITE, (point[0] - 1, point[1], 2, 2))
    if analysis.finished:
        swings = [abs(after - before) for before, after in pairwise(chances)]
        biggest = swings.index(max(swings)) + 1
        y = bottom - 6 if sum(chances) >= len(chances) / 2 else top + 2
        notes = [f"♦ biggest swing: round {biggest}"] if max(swings) > 0 else []
        if exact_from:
            notes.append(f"(estimated up to round {exact_from})")
        text.write(canvas, " ".join(notes), (strip.COLUMNS.left + 4, y), text.OUTLINED_ACCENT)
        draw_centred(
            canvas, sprite("effects/chip-0"), min(points[biggest][0], 309), points[biggest][1]
        )


def _draw_curve(canvas: pygame.Surface, points: list[tuple[int, int]], middle: int) -> None:
    """Seat 0's colour above the middle and seat 1's below."""
    area = [(points[0][0], middle), *points, (points[-1][0], middle)]
    halves = (
        pygame.Rect(0, 0, strip.COLUMNS.right, middle + 1),
        pygame.Rect(0, middle + 1, strip.COLUMNS.right, middle),
    )
    for suit, half in zip(SUITS, halves, strict=False):
        canvas.set_clip(half)
        pygame.draw.polygon(canvas, suit.dark, area)
        pygame.draw.lines(canvas, suit.bright, False, points, 2)
    canvas.set_clip(None)
