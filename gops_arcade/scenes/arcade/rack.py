"""The five slots of charms, the strip that holds them, and the words beside them."""

from collections.abc import Collection, Mapping, Sequence

import pygame

from gops_arcade.arcade import SLOTS, Charm
from gops_arcade.arcade.charms import LEFT
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import SAFE_AREA, STAGE, WIDTH, Point
from gops_arcade.graphics.palette import AMBER, INK, LIME
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.arcade.art import charm_icon

_SOCKET, _PITCH = 22, 20
RACK = pygame.Rect(4, 140, _PITCH * (SLOTS - 1) + _SOCKET, _SOCKET)
FOOTER = pygame.Rect(0, 137, WIDTH, STAGE.bottom - 137)
NOTE = pygame.Rect(RACK.right + 8, FOOTER.y + 4, SAFE_AREA.right - RACK.right - 8, 21)
PAID = text.style(fonts.SMALL, LIME, outline=True)


def slot_area(slot: int) -> pygame.Rect:
    return pygame.Rect(RACK.x + slot * _PITCH, RACK.y, _SOCKET, _SOCKET)


def slot_at(position: Point) -> int | None:
    return next((slot for slot in range(SLOTS) if slot_area(slot).collidepoint(position)), None)


def doubled_by(charms: Sequence[Charm], slot: int) -> Charm | None:
    """The charm on the left of `slot`, if there is one that ever pays."""
    return charms[slot - 1] if slot and charms[slot - 1].ever_pays else None


def misplaced(charms: Sequence[Charm]) -> Charm | None:
    """One that doubles its neighbour, and has nothing there to double."""
    doubling = (slot for slot, charm in enumerate(charms) if charm.doubles == LEFT)
    return next((charms[slot] for slot in doubling if not doubled_by(charms, slot)), None)


def draw_rack(
    canvas: pygame.Surface, charms: Sequence[Charm], lit: Collection[int] = (), lift: int = 0
) -> None:
    """The `lit` slots glow, and their charms are raised by `lift`."""
    for slot in sorted(range(SLOTS), key=lambda slot: slot in lit):
        area, is_held = slot_area(slot), slot < len(charms)
        socket = "socket-lit" if slot in lit else "socket-held" if is_held else "socket"
        canvas.blit(sprite(f"arcade/{socket}"), area)
        if is_held:
            y = area.centery - lift * (slot in lit)
            draw_centred(canvas, charm_icon(charms[slot].id), area.centerx, y)


def draw_amounts(canvas: pygame.Surface, amounts: Mapping[int, int], look: text.Style) -> None:
    """Points over the slots."""
    for slot, points in amounts.items():
        area = slot_area(slot)
        text.write(canvas, f"+{points}", (area.centerx, area.y - 5), look, "centre")


def paint_footer(canvas: pygame.Surface, charms: Sequence[Charm]) -> None:
    canvas.fill(INK, FOOTER)
    canvas.fill(AMBER, (0, FOOTER.y, WIDTH, 1))
    draw_rack(canvas, charms)


def write_note(canvas: pygame.Surface, words: str, box: pygame.Rect = NOTE) -> None:
    """Up to three lines beside the rack."""
    spare_lines = max(0, 3 - len(fonts.wrap(words, fonts.SMALL, box.width)))
    text.write_wrapped(canvas, words, box.move(0, 4 * spare_lines), text.ACCENT, "centre")
