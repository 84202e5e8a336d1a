"""The 32 colours, by name. assets/palette.hex holds the same list for pixel editors."""

import functools
from bisect import bisect
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import pygame

Colour = tuple[int, int, int]


def _hex(code: int) -> Colour:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


INK, NIGHT, INDIGO, VIOLET = map(_hex, (0x0D0A1C, 0x1A1438, 0x2B2058, 0x45327E))
LILAC, MIST, SILVER, WHITE = map(_hex, (0x6B58A8, 0x9B8FD0, 0xCFC8EC, 0xFFF8EC))
UMBER, BRONZE, AMBER, GOLD, LEMON = map(_hex, (0x4A2230, 0x8A4A30, 0xCF822E, 0xF7BD3C, 0xFFEE8C))
RUST, ORANGE, PEACH, CREAM = map(_hex, (0xB8402C, 0xF2742C, 0xFFCF9C, 0xDCC3B4))
WINE, CRIMSON, RED, PINK = map(_hex, (0x6E1444, 0xBF2050, 0xF8485E, 0xFF9AA8))
PLUM, MAGENTA = map(_hex, (0x7A2488, 0xE848C0))
NAVY, BLUE, SKY, ICE = map(_hex, (0x173A80, 0x2470D8, 0x45B8F8, 0xA8F4FF))
DEEP, TEAL, JADE, GREEN, LIME = map(_hex, (0x0B2A38, 0x0F4A50, 0x177864, 0x38B05C, 0xA8E858))

_RAMPS = (
    (INK, INK, NIGHT, INDIGO, VIOLET, LILAC, MIST, SILVER, WHITE),
    (NIGHT, UMBER, BRONZE, AMBER, GOLD, LEMON),
    (WINE, RUST, ORANGE),
    (AMBER, PEACH),
    (MIST, CREAM),
    (NIGHT, WINE, CRIMSON, RED, PINK),
    (INDIGO, PLUM, MAGENTA),
    (NIGHT, NAVY, BLUE, SKY, ICE),
    (INK, DEEP, TEAL, JADE, GREEN, LIME),
)
DARKER = {light: dark for ramp in _RAMPS for dark, light in pairwise(ramp)}
COLOURS = tuple(DARKER)


class Suit(NamedTuple):
    name: str
    dark: Colour
    base: Colour
    bright: Colour
    pale: Colour


SUITS = (  # by seat
    Suit("spades", NAVY, BLUE, SKY, ICE),
    Suit("hearts", WINE, CRIMSON, RED, PINK),
    Suit("clubs", TEAL, JADE, GREEN, LIME),
)

NIGHT_SHADE = 3

# SDL turns a picture into indexed colour through these 256 colours: 3 bits red, 3 green, 2 blue.
_COARSE = [((n >> 5) * 255 // 7, (n >> 2 & 7) * 255 // 7, (n & 3) * 85) for n in range(256)]


def shaded(picture: pygame.Surface, steps: int) -> pygame.Surface:
    """A copy with every colour stepped down its ramp, so that dimming stays on the palette."""
    indexed = _indexed(picture)
    indexed.set_palette(_shaded_palette(steps))
    return indexed.convert()


def dimmed(picture: pygame.Surface, steps: int) -> pygame.Surface:
    """A copy to lie beneath an overlay. From `NIGHT_SHADE` on it is in four night tones, since
    shading would sink all but its brightest scraps into black."""
    if steps < NIGHT_SHADE:
        return shaded(picture, steps) if steps else picture.copy()
    indexed = _indexed(picture)
    indexed.set_palette(_night_palette())
    return indexed.convert()


def _indexed(picture: pygame.Surface) -> pygame.Surface:
    indexed = pygame.Surface(picture.get_size(), depth=8)
    indexed.set_palette(_COARSE)
    indexed.blit(picture, (0, 0))
    return indexed


@functools.cache
def _shaded_palette(steps: int) -> list[Colour]:
    def darken(colour: Colour) -> Colour:
        for _ in range(steps):
            colour = DARKER[colour]
        return colour

    return _recoloured(darken)


@functools.cache
def _night_palette() -> list[Colour]:
    tones = (INK, NIGHT, INDIGO, VIOLET)
    return _recoloured(lambda c: tones[bisect((30, 85, 190), pygame.Color(c).grayscale().r)])


def _recoloured(change: Callable[[Colour], Colour]) -> list[Colour]:
    swatches = pygame.Surface((len(DARKER), 1))
    for x, colour in enumerate(DARKER):
        swatches.set_at((x, 0), colour)
    indexed = _indexed(swatches)
    palette = [NIGHT] * len(_COARSE)
    for x, colour in enumerate(DARKER):
        palette[indexed.get_at_mapped((x, 0))] = change(colour)
    return palette
