"""Small pictures that the screens of games night share."""

import functools

import pygame

from gops_arcade.controls import Device, KeyboardHalf
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Point
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_panel, picture, portrait, sprite
from gops_arcade.party import Person
from gops_arcade.scenes.table.keeping import portrait_path

SMALL_FACE = PORTRAIT_SIZE // 2
_HEADING_Y, _HEADING_WIDTH = 6, 170
_CHIP_FACE_WIDTH = 18
_NOSE = SMALL_FACE // 2, 11

_path = functools.lru_cache(maxsize=64)(portrait_path)


def face(person: Person, clock: float = 0, mood: Mood = Mood.IDLE, seat: int = 0) -> pygame.Surface:
    return widgets.face(_path(person.character), mood, clock, seat)


@functools.lru_cache(maxsize=32)
def small_face(character: str, size: Point, mood: Mood = Mood.IDLE) -> pygame.Surface:
    """The middle of a portrait at half size."""
    half = pygame.transform.scale(portrait(_path(character))[mood], (SMALL_FACE, SMALL_FACE))
    crop = pygame.Rect((0, 0), size)
    crop.center = _NOSE
    return half.subsurface(crop.clamp(half.get_rect()))


def device_icon(device: Device, seat: int) -> pygame.Surface:
    shape = "keys" if isinstance(device, KeyboardHalf) else "pad"
    return sprite(f"party/{shape}-{SUITS[seat].name}")


def draw_lounge(canvas: pygame.Surface, heading: str) -> None:
    canvas.blit(picture("party/lounge"), (0, 0))
    text.write(canvas, heading, (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre", _HEADING_WIDTH)


def draw_chip(
    canvas: pygame.Surface, area: pygame.Rect, person: Person, style: str, out: bool = False
) -> None:
    """A face and a name on a panel."""
    draw_panel(canvas, style, area)
    size = _CHIP_FACE_WIDTH, min(area.height - 4, SMALL_FACE)
    head = small_face(person.character, size, Mood.HURT if out else Mood.IDLE)
    canvas.blit(head, head.get_rect(midleft=(area.x + 2, area.centery)))
    at = area.x + _CHIP_FACE_WIDTH + 4, area.centery - 2
    look = text.QUIET if out else text.BRIGHT
    text.write(canvas, person.name, at, look, width=area.right - at[0] - 2)
