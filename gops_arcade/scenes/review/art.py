"""What the review's pages and Study's screens are drawn with."""

import functools
from pathlib import Path

import pygame

from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import WIDTH
from gops_arcade.graphics.palette import GOLD, GREEN, INK, LIME, ORANGE, RED, SKY, SUITS, shaded
from gops_arcade.graphics.sprites import picture, sprite
from gops_arcade.play import MatchRecord
from gops_arcade.scenes.table.keeping import portrait_path
from gops_arcade.study.marks import Mark

_STAND_INS = ("cat", "fox", "parrot")  # by seat, for players who came from a typed table
_TITLE_BAND, _TITLE = pygame.Rect(0, 0, WIDTH, 17), (8, 6)
_MARK_COLOURS = {
    Mark.DUCK: SKY,
    Mark.BEST: LIME,
    Mark.GOOD: GREEN,
    Mark.SLIP: GOLD,
    Mark.MISTAKE: ORANGE,
    Mark.BLUNDER: RED,
}


@functools.cache
def room(shade: int = 0) -> pygame.Surface:
    """The study, dimmed for screens with much to read."""
    return shaded(picture("story/study"), shade) if shade else picture("story/study")


def draw_titled_room(canvas: pygame.Surface, title: str) -> None:
    """Words are hard to read against the bookshelves, so the top line has a dark band."""
    canvas.blit(room(1), (0, 0))
    canvas.fill(INK, _TITLE_BAND)
    text.write(canvas, title, _TITLE, text.TITLE)


def badge(mark: Mark) -> pygame.Surface:
    return sprite(f"study/mark-{mark.name.lower()}")


def mark_style(mark: Mark) -> text.Style:
    return text.style(fonts.SMALL, _MARK_COLOURS[mark])


def mini_card(seat: int, card: int) -> pygame.Surface:
    return sprite(f"cards/mini-{SUITS[seat].name}-{card}")


def portrait_of(record: MatchRecord, seat: int) -> Path:
    name = record.sitters[seat].portrait
    return portrait_path(name) if name else portrait_file(_STAND_INS[seat])
