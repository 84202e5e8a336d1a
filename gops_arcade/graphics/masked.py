"""Arcade's masked rivals, put together from the strips of the `masked` sheet.

Each strip holds a part's five moods. What is drawn in navy, blue and sky takes a colouring's dye.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from gops_arcade.graphics import palette as p

Dye = tuple[p.Colour, ...]  # from shade to light

_NAME = re.compile(r"(masked|unmasked)-(\d{1,9})-(\d{1,9})-(\d{1,9})-(\d{1,9})")
_UNDYED = (p.NAVY, p.BLUE, p.SKY)
_FURS = 2  # the sheet has every head in one fur, and then every head in another

_RED = (p.WINE, p.CRIMSON, p.RED)
_BLUE = _UNDYED
_GREEN = (p.TEAL, p.JADE, p.GREEN)
_PLUM = (p.INDIGO, p.PLUM, p.MAGENTA)
_PINK = (p.PLUM, p.MAGENTA, p.PINK)
_GOLD = (p.BRONZE, p.AMBER, p.GOLD)
_BLACK = (p.NIGHT, p.INDIGO, p.LILAC)


class Colouring(NamedTuple):
    ground: Dye
    clothes: Dye
    mask: Dye


_COLOURINGS = (
    Colouring((p.DEEP, p.TEAL), _RED, _RED),
    Colouring((p.UMBER, p.WINE), _BLUE, _BLUE),
    Colouring((p.NIGHT, p.NAVY), _GOLD, _PINK),
    Colouring((p.INDIGO, p.VIOLET), _GREEN, _RED),
    Colouring((p.TEAL, p.JADE), _PLUM, _PLUM),
    Colouring((p.NIGHT, p.NAVY), _RED, _GREEN),
    Colouring((p.INDIGO, p.PLUM), _BLUE, _BLACK),
    Colouring((p.UMBER, p.BRONZE), _PLUM, _BLUE),
)


def is_assembled(name: str) -> bool:
    """Whether the name is "masked-HEAD-MASK-HAT-COLOURING", or the same with "unmasked"."""
    return _NAME.fullmatch(name) is not None


def assemble(name: str, parts: Mapping[str, pygame.Surface]) -> pygame.Surface:
    """The strip of moods. Numbers past the last part go round again."""
    state, *numbers = name.split("-")
    head, mask, hat, colours = map(int, numbers)
    colouring = _COLOURINGS[colours % len(_COLOURINGS)]
    heads = _count(parts, "head") // _FURS
    head = head % heads + heads * (colours % _FURS)
    coat = (hat + mask) % _count(parts, "coat")
    strip = _dyed(parts["ground"], colouring.ground).convert()
    strip.blit(_dyed(parts[f"coat-{coat}"], colouring.clothes))
    strip.blit(parts[f"head-{head}"])
    strip.blit(_dyed(parts[f"hat-{hat % _count(parts, 'hat')}"], colouring.clothes))
    if state == "masked":
        strip.blit(mask_alone(name, parts))
    strip.blit(parts[f"snout-{head}"])
    return strip


def mask_alone(name: str, parts: Mapping[str, pygame.Surface]) -> pygame.Surface:
    _, mask, _, colours = map(int, name.split("-")[1:])
    dye = _COLOURINGS[colours % len(_COLOURINGS)].mask
    return _dyed(parts[f"mask-{mask % _count(parts, 'mask')}"], dye)


def _count(parts: Mapping[str, pygame.Surface], kind: str) -> int:
    return sum(name.startswith(f"{kind}-") for name in parts)


def _dyed(part: pygame.Surface, dye: Dye) -> pygame.Surface:
    part = part.convert_alpha()
    result = part.copy()
    for old, new in zip(_UNDYED, dye, strict=False):
        where = pygame.mask.from_threshold(part, old, (1, 1, 1, 255))
        where.to_surface(result, setcolor=new, unsetcolor=None)
    return result
