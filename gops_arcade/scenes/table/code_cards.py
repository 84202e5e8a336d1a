"""Cards with their codes on them, and the panel that shows how far a code has got."""

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import BRONZE, SUITS, UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.table.codes import CODES, SLIPS, Status
from gops_arcade.scenes.ui.prompts import TEXT_Y

_LOCKED = text.style(fonts.BOLD, UMBER)
_DOTS = {Status.WAITING: 0, Status.HALF: 1, Status.FULL: 2}
_DOT_XS = (-27, -18)  # from the panel's centre
_SLIP_GROWTH = (4, 5)
_LEGEND = ((8, "up-gold", "group"), (46, "right", "card"))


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
    for x, arrow, words in _LEGEND:
        canvas.blit(sprite(f"ui/arrow-{arrow}"), (x, TEXT_Y - 1))
        text.write(canvas, words, (x + 9, TEXT_Y), text.QUIET)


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
    elif status in SLIPS:
        box = area.inflate(_SLIP_GROWTH)
        draw_panel(canvas, "panel-neon", box)
        text.write(canvas, "cleared:", (box.centerx, box.y + 4), text.ACCENT, "centre")
        text.write(
            canvas, status.value, (box.centerx, box.y + 11), text.BRIGHT, "centre", box.w - 4
        )
    else:
        _draw_progress(canvas, area, seat, status)


def _draw_progress(canvas: pygame.Surface, area: pygame.Rect, seat: int, status: Status) -> None:
    active = status not in (Status.WAITING, Status.THINKING, Status.LATER)
    draw_panel(canvas, f"panel-{SUITS[seat].name}-dark" if active else "panel-idle", area)
    look = text.BRIGHT if active else text.QUIET
    if status not in _DOTS:
        text.write(canvas, status.value, (area.centerx, area.y + 5), look, "centre")
        return
    for dot, x in enumerate(_DOT_XS):
        name = "ui/dot-on" if dot < _DOTS[status] else "ui/dot-off"
        canvas.blit(sprite(name), (area.centerx + x, area.y + 4))
    text.write(canvas, status.value, (area.centerx - 8, area.y + 5), look)
