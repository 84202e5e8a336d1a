"""Fitting a player's own picture to a size and to the palette."""

import functools
import math
import sys

import pygame

from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import COLOURS, NIGHT

_FIRST_SHRINK = 4  # a photograph is thinned to this many times the size before it is smoothed
_ROUNDED = bytes(level // 8 * 8 + 4 for level in range(256))  # alike colours are looked up once


def fitted(image: pygame.Surface, size: Point) -> pygame.Surface:
    """An opaque picture of `size`: the middle of `image`, with nothing stretched."""
    scale = min(image.get_width() / size[0], image.get_height() / size[1])
    middle = pygame.Rect(0, 0, *(max(1, round(side * scale)) for side in size))
    middle.center = image.get_rect().center
    factor = min(_FIRST_SHRINK, math.ceil(scale))
    thinned = pygame.transform.scale(image.subsurface(middle), (size[0] * factor, size[1] * factor))
    flat = pygame.Surface(thinned.get_size(), depth=32)
    flat.fill(NIGHT)
    flat.blit(thinned, (0, 0))
    return _on_palette(pygame.transform.smoothscale(flat, size))


def _on_palette(picture: pygame.Surface) -> pygame.Surface:
    rounded = pygame.image.tobytes(picture, "RGBX").translate(_ROUNDED)
    indices = bytes(map(_nearest, memoryview(rounded).cast("I")))
    indexed = pygame.image.frombytes(indices, picture.get_size(), "P")
    indexed.set_palette(COLOURS)
    return indexed.convert()


@functools.cache
def _nearest(pixel: int) -> int:
    """The place in the palette of the closest colour."""
    colour = pixel.to_bytes(4, sys.byteorder)[:3]
    distances = [math.dist(colour, other) for other in COLOURS]
    return distances.index(min(distances))
