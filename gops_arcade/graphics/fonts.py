"""The pixel fonts: which glyphs a text needs, how wide it is, and where it wraps."""

import functools
import logging
import math
from collections.abc import Mapping
from dataclasses import dataclass

import pygame

from gops_arcade.content.letters import fold as fold
from gops_arcade.graphics.sprites import sheet

MISSING_GLYPH = "□"

# Text that had to be cut, or lacks a glyph, is logged here at debug level; the tests listen.
misfits = logging.getLogger("gops_arcade.misfits")


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    height: int
    gap: int = 1
    capitals: bool = True  # it has no others

    def letters(self, text: str) -> str:
        """The names of the glyphs that draw it."""
        letters = fold(text, self.capitals)
        if self.advances.keys() >= set(letters):
            return letters
        misfits.debug("%r needs a glyph that the %s font lacks", text, self.name)
        return "".join(one if one in self.advances else MISSING_GLYPH for one in letters)

    def glyphs(self, text: str) -> list[pygame.Surface]:
        return list(map(self._sheet.__getitem__, self.letters(text)))

    @functools.cached_property
    def _sheet(self) -> Mapping[str, pygame.Surface]:
        return sheet(f"fonts/{self.name}")

    @functools.cached_property
    def advances(self) -> Mapping[str, int]:
        return {letter: glyph.width + self.gap for letter, glyph in self._sheet.items()}


SMALL = Font("small", 5)
CASED = Font("cased", 7, capitals=False)  # for paths, where case matters
BOLD = Font("bold", 7)
HEADING = Font("heading", 14, gap=2)
BANNER = Font("banner", 21, gap=3)
NUMERALS = Font("numerals", 11)
SCORE = Font("score", 22, gap=2)


@functools.lru_cache(maxsize=512)
def measure(text: str, font: Font) -> int:
    return max(0, sum(map(font.advances.__getitem__, font.letters(text))) - font.gap)


@functools.lru_cache(maxsize=64)
def wrap(text: str, font: Font, width: int) -> tuple[str, ...]:
    """Lines no wider than `width`. A word that is too long for a line is split, never clipped."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and measure(f"{line} {word}", font) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            while measure(word, font) > width:
                misfits.debug("%r is split to fit %d pixels", word, width)
                fitting = longest_start(word, font, width)
                lines.append(fitting)
                word = word[len(fitting) :]
            line = word
        lines.append(line)
    return tuple(lines)


def paginate(text: str, font: Font, width: int, rows: int) -> list[tuple[str, ...]]:
    """Pages of at most `rows` lines, of even length so that no word is left alone."""
    lines = wrap(text, font, width)
    rows = math.ceil(len(lines) / math.ceil(len(lines) / rows))
    if rows == 1 and len(lines) > 1 and " " not in lines[-1]:
        lines = (*lines[:-2], *_halved(" ".join(lines[-2:]), font, width, lines[-2:]))
    return [lines[start : start + rows] for start in range(0, len(lines), rows)]


def _halved(words: str, font: Font, width: int, otherwise: tuple[str, ...]) -> tuple[str, ...]:
    """Two lines of about the same length."""
    lines = wrap(words, font, min(width, measure(words, font) * 2 // 3))
    return lines if len(lines) == 2 and " ".join(lines) == words else otherwise


def longest_start(text: str, font: Font, width: int) -> str:
    used = -font.gap
    for length, letter in enumerate(text):
        used += measure(letter, font) + font.gap
        if used > width:
            return text[: max(1, length)]
    return text
