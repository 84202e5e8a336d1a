"""Small pictures that several screens share: framed portraits, plates, pips and backgrounds."""

import functools
from pathlib import Path

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import INK, SUITS, WHITE
from gops_arcade.graphics.sprites import (
    PORTRAIT_SIZE,
    Mood,
    animation,
    draw_centred,
    draw_panel,
    panel,
    portrait,
    sprite,
)

_FRAME_OFFSET = (9, 3)
_PLATE = pygame.Rect(-7, 49, 62, 12)  # from the portrait's corner
_SCORE_TAB = pygame.Rect(40, 7, 56, 34)
_PIP_WIDTH = 12
_BLINK_PERIOD, _BLINK_SECONDS = 3.7, 0.13
_RAY_FRAME_RATE = 7
_SERIES_PITCH, _STAR_PITCH = 9, 9


def face(path: Path, mood: Mood, clock: float, seat: int = 0) -> pygame.Surface:
    """A portrait that blinks now and then while idle; seats blink out of step."""
    if mood is Mood.IDLE and (clock + 1 + 1.3 * seat) % _BLINK_PERIOD < _BLINK_SECONDS:
        mood = Mood.BLINK
    return portrait(path)[mood]


def draw_frame(canvas: pygame.Surface, corner: Point) -> None:
    """The gilt frame for a portrait whose top left is `corner`."""
    canvas.blit(sprite("ui/frame"), (corner[0] - _FRAME_OFFSET[0], corner[1] - _FRAME_OFFSET[1]))


def draw_name_plate(canvas: pygame.Surface, corner: Point, name: str, seat: int) -> None:
    """The plate beneath a portrait whose top left is `corner`."""
    canvas.fblits(_name_plate(corner, name, seat))


@functools.lru_cache(maxsize=32)
def _name_plate(corner: Point, name: str, seat: int) -> list[tuple[pygame.Surface, Point]]:
    plate, suit = _PLATE.move(corner), SUITS[seat].name
    parts = [(panel(f"plate-{suit}", plate.size), plate.topleft)]
    x, room = plate.centerx, plate.width - 6
    width = fonts.measure(name, fonts.SMALL)
    if width + _PIP_WIDTH <= room:
        parts.append((sprite(f"ui/pip-{suit}-white"), (x - (width + _PIP_WIDTH) // 2, plate.y + 2)))
        x += _PIP_WIDTH // 2
    look = text.style(fonts.SMALL, WHITE, drop=1)
    return [*parts, text.placed(name, (x, plate.y + 3), look, "centre", room)]


def draw_framed(
    canvas: pygame.Surface, corner: Point, picture: pygame.Surface, name: str, seat: int
) -> None:
    draw_frame(canvas, corner)
    canvas.blit(picture, corner)
    draw_name_plate(canvas, corner, name, seat)


def row_corners(players: int, y: int) -> tuple[Point, ...]:
    """Where portraits go when each has a score tab beside it."""
    return tuple((x, y) for x in ((52, 174) if players == 2 else (12, 116, 220)))


def score_tab(corner: Point) -> pygame.Rect:
    return _SCORE_TAB.move(corner)


def draw_score_tab(canvas: pygame.Surface, corner: Point, score: int, seat: int) -> None:
    """A total on a tab that sticks out from behind the portrait at `corner`."""
    tab = score_tab(corner)
    draw_panel(canvas, f"panel-{SUITS[seat].name}", tab)
    draw_centred(canvas, text.label(str(score), score_style(seat)), tab.right - 21, tab.centery + 1)


def draw_series_wins(canvas: pygame.Surface, centre: Point, wins: int, needed: int) -> None:
    """One gem for each match won, and a socket for each still needed. None for a single match."""
    if needed > 1:
        backing = pygame.Rect(0, 0, needed * _SERIES_PITCH + 2, 9)
        backing.center = centre
        pygame.draw.rect(canvas, INK, backing, border_radius=3)
        for index in range(needed):
            x = centre[0] + (index - (needed - 1) / 2) * _SERIES_PITCH
            draw_centred(
                canvas, sprite("ui/win-on" if index < wins else "ui/win-off"), x, centre[1]
            )


def draw_stars(canvas: pygame.Surface, corner: Point, earned: tuple[bool, ...]) -> None:
    for index, lit in enumerate(earned):
        star = sprite("ui/star-on" if lit else "ui/star-off")
        canvas.blit(star, (corner[0] + index * _STAR_PITCH, corner[1]))


def rays(colour: str, clock: float) -> pygame.Surface:
    """A slowly turning sunburst that fills the stage."""
    frames = animation(f"rays-{colour}/turn")
    return frames[int(clock * _RAY_FRAME_RATE) % len(frames)]


def draw_twinkle(canvas: pygame.Surface, centre: Point, clock: float, period: float = 2.4) -> None:
    frames = animation("effects/spark")
    frame = int(clock % period * 9)
    if frame < len(frames):
        draw_centred(canvas, frames[frame], *centre)


def bob(clock: float) -> int:
    """A one-pixel rise and fall for pointers and arrows."""
    return int(clock * 3) % 2


@functools.lru_cache(maxsize=32)
def enlarged(image: pygame.Surface) -> pygame.Surface:
    return pygame.transform.scale_by(image, 2)


def score_style(seat: int) -> text.Style:
    return text.style(fonts.SCORE, WHITE, WHITE, WHITE, SUITS[seat].pale, outline=True, drop=2)


def portrait_area(corner: Point) -> pygame.Rect:
    return pygame.Rect(corner, (PORTRAIT_SIZE, PORTRAIT_SIZE))


def draw_bordered(
    canvas: pygame.Surface, area: pygame.Rect, picture: pygame.Surface, seat: int
) -> None:
    """A picture in a thin border of the seat's colour, for where the gilt frame has no room."""
    draw_panel(canvas, f"panel-{SUITS[seat].name}", area.inflate(6, 6))
    canvas.blit(picture, area)
