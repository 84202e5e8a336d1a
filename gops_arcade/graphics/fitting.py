"""Fitting a player's own picture to a size and to the palette."""

import functools
import math
import re
import sys
from pathlib import Path

import pygame

from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import COLOURS, NIGHT

_FIRST_SHRINK = 4  # a photograph is thinned to this many times the size before it is smoothed
_ROUNDED = bytes(level // 8 * 8 + 4 for level in range(256))  # alike colours are looked up once
_EXIF_BYTES = 64 * 1024
_EXIF_ORIENTATION = re.compile(rb"(?:\x01\x12\0\x03\0\0\0\x01\0|\x12\x01\x03\0\x01\0\0\0)(.)")
_TURN_BY_ORIENTATION = {b"\x03": 180, b"\x06": -90, b"\x08": 90}


def load_upright(path: Path) -> pygame.Surface:
    """A phone stores a JPEG on its side with a note to turn it, which SDL does not read."""
    image = pygame.image.load(path)
    with path.open("rb") as file:
        start = file.read(_EXIF_BYTES)
    note = _EXIF_ORIENTATION.search(start) if start.startswith(b"\xff\xd8") else None
    turn = _TURN_BY_ORIENTATION.get(note[1]) if note else None
    return pygame.transform.rotate(image, turn) if turn else image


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
