"""A puzzle's proof at a glance: each card, the best reply to it, and the chance that is left."""

from collections.abc import Mapping

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import GOLD, LIME, PINK
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.scenes.review.art import mini_card
from gops_arcade.study.puzzles import Reply

_PITCH, _HEIGHT, _MARGIN = 18, 56, 2
_CARDS_Y, _CHANCE_Y = (3, 24), 47  # from the top of a column
_WINS, _FAILS = text.style(fonts.SMALL, LIME), text.style(fonts.SMALL, PINK)


def proof_area(corner: tuple[int, int], cards: int) -> pygame.Rect:
    """`corner` is its top right."""
    return pygame.Rect(0, 0, cards * _PITCH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN).move_to(
        topright=corner
    )


def draw_proof(
    canvas: pygame.Surface, area: pygame.Rect, replies: Mapping[int, Reply], answer: int
) -> None:
    draw_panel(canvas, "panel-idle", area)
    for place, (card, reply) in enumerate(sorted(replies.items())):
        column = pygame.Rect(area.x + _MARGIN + place * _PITCH, area.y + _MARGIN, _PITCH, _HEIGHT)
        for seat, shown in enumerate((card, reply.card)):
            image = mini_card(seat, shown)
            canvas.blit(image, image.get_rect(midtop=(column.centerx, column.y + _CARDS_Y[seat])))
        words, look = ("win", _WINS) if card == answer else (f"{reply.chance:.0%}", _FAILS)
        text.write(canvas, words, (column.centerx, column.y + _CHANCE_Y), look, "centre")
        if card == answer:
            pygame.draw.rect(canvas, GOLD, column, 1, border_radius=2)
