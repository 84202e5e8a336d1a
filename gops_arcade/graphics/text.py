"""Text in colour, with outline and drop shadow, kept inside its box."""

import functools
from dataclasses import dataclass, replace
from itertools import accumulate, repeat
from typing import Literal

import pygame

from gops_arcade.graphics import fonts
from gops_arcade.graphics.canvas import SAFE_AREA, Point
from gops_arcade.graphics.fonts import Font, longest_start, measure, misfits, wrap
from gops_arcade.graphics.palette import GOLD, INK, LEMON, MIST, ORANGE, SILVER, WHITE, Colour

Align = Literal["left", "centre", "right"]
LINE_HEIGHT = 8  # of the small font
_ELLIPSIS = "..."
_NEXT_SMALLER = {fonts.BANNER: fonts.HEADING, fonts.HEADING: fonts.BOLD, fonts.BOLD: fonts.SMALL}


@dataclass(frozen=True, eq=False)
class Style:
    font: Font
    colours: tuple[Colour, ...]  # from top to bottom
    outline: bool
    drop: int  # the depth of the shadow


@functools.cache
def style(font: Font, *colours: Colour, outline: bool = False, drop: int = 0) -> Style:
    """Equal styles are one object, which keeps the look-up of rendered text cheap."""
    return Style(font, colours, outline, drop)


BODY = style(fonts.SMALL, SILVER)
BRIGHT = style(fonts.SMALL, WHITE)
QUIET = style(fonts.SMALL, MIST)
ACCENT = style(fonts.SMALL, GOLD)
OUTLINED = style(fonts.SMALL, WHITE, outline=True)
OUTLINED_ACCENT = style(fonts.SMALL, LEMON, outline=True)
STRONG = style(fonts.BOLD, WHITE, drop=1)
TITLE = style(fonts.BOLD, LEMON, GOLD, drop=1)
HEADLINE = style(fonts.HEADING, WHITE, WHITE, LEMON, LEMON, GOLD, outline=True, drop=2)
SHOUT = style(fonts.BANNER, WHITE, WHITE, LEMON, LEMON, GOLD, GOLD, ORANGE, outline=True, drop=2)


def write(
    canvas: pygame.Surface,
    text: str,
    at: Point,
    look: Style = BODY,
    align: Align = "left",
    width: int = SAFE_AREA.width,
) -> None:
    """Draw one line whose letters' top is at `at`. Too wide a line gets a smaller font, or dots."""
    canvas.blit(*placed(text, at, look, align, width))


def write_wrapped(
    canvas: pygame.Surface, text: str, box: pygame.Rect, look: Style = BODY, align: Align = "left"
) -> None:
    lines = wrap(text, look.font, box.width)
    room = (box.height + LINE_HEIGHT - look.font.height) // LINE_HEIGHT
    if len(lines) > room:
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
    x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
    for row, line in enumerate(lines):
        write(canvas, line, (x, box.top + row * LINE_HEIGHT), look, align, box.width)


@functools.lru_cache(maxsize=512)
def placed(
    text: str, at: Point, look: Style, align: Align, width: int
) -> tuple[pygame.Surface, Point]:
    """What `write` draws, and where."""
    font = look.font
    while measure(text, font) > width and font in _NEXT_SMALLER:
        font = _NEXT_SMALLER[font]
    if measure(text, font) > width:
        misfits.debug("%r is cut to fit %d pixels", text, width)
        text = longest_start(text, font, width - measure(_ELLIPSIS, font) - font.gap) + _ELLIPSIS
    letters = pygame.Rect(at, (measure(text, font), font.height))
    letters.x -= {"left": 0, "centre": letters.width // 2, "right": letters.width}[align]
    letters.y += (look.font.height - font.height) // 2
    if text and not SAFE_AREA.contains(letters):
        misfits.debug("%r at %s leaves the safe area", text, letters)
    image = label(text, look if font is look.font else replace(look, font=font))
    return image, (letters.x - look.outline, letters.y - look.outline)


@functools.lru_cache(maxsize=384)
def label(text: str, look: Style) -> pygame.Surface:
    """The text as a sprite, for words that move or that are part of another picture."""
    font = look.font
    letters = pygame.Surface((measure(text, font), font.height), pygame.SRCALPHA)
    glyphs = font.glyphs(text)
    lefts = accumulate([glyph.width + font.gap for glyph in glyphs], initial=0)
    letters.fblits(zip(glyphs, zip(lefts, repeat(0)), strict=False))
    if not (look.outline or look.drop):
        _tint(letters, look.colours)
        return letters
    image = _backing(letters, look)
    _tint(letters, look.colours)
    image.blit(letters, (look.outline, look.outline))
    return image


def _backing(letters: pygame.Surface, look: Style) -> pygame.Surface:
    """The dark shape behind the letters: their outline and shadow."""
    spread = 2 * look.outline
    width, height = letters.get_size()
    backing = pygame.Surface((width + spread, height + spread + look.drop), pygame.SRCALPHA)
    offsets = ((x, y) for x in range(spread + 1) for y in range(spread + look.drop + 1))
    backing.fblits([(letters, offset) for offset in offsets])
    _tint(backing, (INK,))
    return backing


def _tint(image: pygame.Surface, colours: tuple[Colour, ...]) -> None:
    """Recolour in even bands from top to bottom, keeping the shape."""
    width, height = image.get_size()
    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    for band, colour in enumerate(colours):
        top, bottom = (round(height * edge / len(colours)) for edge in (band, band + 1))
        image.fill(colour, (0, top, width, bottom - top), pygame.BLEND_RGB_ADD)
