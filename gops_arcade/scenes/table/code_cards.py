"""Cards with their codes on them, and the panel that shows how far a code has got."""

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import BRONZE, SUITS, UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.table.codes import CODES, Status
from gops_arcade.scenes.ui.prompts import TEXT_Y

_LOCKED = text.style(fonts.BOLD, UMBER)


def draw_code_card(
    canvas: pygame.Surface, corner: Point, size: str, seat: int, card: int, with_code: bool = True
) -> None:
    """`size` is "code" for the tall card and "short" for the three-player one."""
    suit = SUITS[seat].name
    area = canvas.blit(sprite(f"cards/{size}-{suit}-{card}"), corner)
    y = area.bottom - 9
    if with_code:
        group, place = CODES[card]
        canvas.blit(sprite(f"ui/arrow-{group.value}-gold"), (area.left + 2, y))
        canvas.blit(sprite(f"ui/arrow-{place.value}"), (area.right - 10, y))
    else:
        draw_centred(canvas, sprite(f"ui/pip-{suit}-white"), area.centerx, y + 4)


def draw_code_legend(canvas: pygame.Surface) -> None:
    """At the left of the prompt bar."""
    for x, arrow, words in ((8, "up-gold", "group, then"), (71, "right", "card")):
        canvas.blit(sprite(f"ui/arrow-{arrow}"), (x, TEXT_Y - 1))
        text.write(canvas, words, (x + 10, TEXT_Y), text.QUIET)


def draw_status(
    canvas: pygame.Surface, area: pygame.Rect, seat: int, status: Status, countdown: float | None
) -> None:
    if status is Status.LOCKED:
        draw_panel(canvas, "panel-lit", area)
        canvas.blit(sprite("ui/lock"), (area.centerx - 25, area.y + 4))
        text.write(canvas, status.value, (area.centerx - 16, area.y + 4), _LOCKED)
        if countdown:
            fuse = (area.x + 3, area.bottom - 3, round((area.width - 6) * countdown), 2)
            canvas.fill(BRONZE, fuse)
        return
    active = status in (Status.HALF, Status.CHOOSING)
    draw_panel(canvas, f"panel-{SUITS[seat].name}-dark" if active else "panel-idle", area)
    look = text.BRIGHT if active else text.QUIET
    if status in (Status.THINKING, Status.CHOOSING):
        text.write(canvas, status.value, (area.centerx, area.y + 5), look, "centre")
        return
    canvas.blit(sprite("ui/dot-on" if active else "ui/dot-off"), (area.centerx - 26, area.y + 4))
    canvas.blit(sprite("ui/dot-off"), (area.centerx - 17, area.y + 4))
    text.write(canvas, status.value, (area.centerx - 7, area.y + 5), look)
