"""The five slots of charms, and the small marks that go with them."""

from collections.abc import Collection, Mapping, Sequence

import pygame

from gops_arcade.arcade import SLOTS, Charm
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import LIME
from gops_arcade.graphics.sprites import draw_centred, sprite
from gops_arcade.scenes.arcade.art import charm_icon

_SOCKET, _PITCH = 22, 20
RACK = pygame.Rect(4, 140, _PITCH * (SLOTS - 1) + _SOCKET, _SOCKET)
PAID = text.style(fonts.SMALL, LIME, outline=True)


def slot_area(slot: int) -> pygame.Rect:
    return pygame.Rect(RACK.x + slot * _PITCH, RACK.y, _SOCKET, _SOCKET)


def slot_at(position: Point) -> int | None:
    return next((slot for slot in range(SLOTS) if slot_area(slot).collidepoint(position)), None)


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
