"""How keys are named, and what is printed on them.

A key's input is "key:N", where N is an SDL keycode. With `PLACE` set, as SDL sets it for the
arrows, N is a place on the keyboard whatever the layout. Without, it is a symbol wherever the
layout has it: that suits Enter and Space, and is how version 1.0 stored letters.
"""

import sys
import unicodedata

import pygame

from gops_arcade.controls import sdl

PLACE = 1 << 30
_SCANCODES = 512
_SAME_EVERYWHERE = (pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE)
# What a US keyboard has in each place, in SDL's order. Enter, Esc, Backspace, Tab and Space are
# the gap in the middle.
_US_SYMBOLS = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
}
_US_PLACES = {ord(symbol): scancode for scancode, symbol in _US_SYMBOLS.items()}
_SHORT_NAMES = {"return": "enter", "backspace": "bksp", "escape": "esc"}
_LONGEST_LABEL = 6


def key_source(key: int) -> str:
    return f"key:{key}"


def place(symbol: str) -> int:
    """The keycode for wherever a US keyboard has this symbol."""
    return PLACE | _US_PLACES[ord(symbol)]


def key_code(source: str) -> int | None:
    """The keycode that an input names, or None if no key could send it."""
    digits = source.removeprefix("key:")
    if not digits.isdecimal() or len(digits) > len(str(PLACE)):
        return None
    code = int(digits)
    exists = code <= sys.maxunicode or 0 <= code - PLACE < _SCANCODES
    return code if exists and source == key_source(code) else None


def types_text(key: int) -> bool:
    on_keypad = pygame.K_KP_DIVIDE <= key <= pygame.K_KP_PERIOD and key != pygame.K_KP_ENTER
    return pygame.K_SPACE <= key < PLACE or key - PLACE in _US_SYMBOLS or on_keypad


class Keymap:
    """The player's layout. SDL is asked, but what a key has really sent counts for more."""

    def __init__(self) -> None:
        self.changes = 0
        self._sent: dict[int, int] = {}  # symbols, by scancode

    def note(self, key: int, scancode: int) -> None:
        if scancode in _US_SYMBOLS and key < PLACE and key != self._key_at(scancode):
            self._sent[scancode] = key
            self.changes += 1

    def forget(self) -> None:
        self._sent.clear()
        self.changes += 1

    def place_of(self, key: int, scancode: int = 0) -> int:
        """The keycode by which a key is bound, so that it stays put when the layout changes."""
        if key in _SAME_EVERYWHERE or key > PLACE:
            return key
        sent_from = (code for code, symbol in self._sent.items() if symbol == key)
        scancode = scancode or next(sent_from, 0) or sdl.scancode_of(key) or _US_PLACES.get(key, 0)
        return PLACE | scancode if scancode else key

    def label(self, key: int) -> str:
        """Keyboards for other alphabets print the US letter too, which the fonts can draw."""
        if key >= PLACE and key - PLACE not in _US_SYMBOLS:
            return _name(key)
        symbol = self._key_at(key - PLACE) if key >= PLACE else key
        if symbol <= pygame.K_SPACE or symbol == pygame.K_DELETE:
            return _name(symbol)
        plain = unicodedata.normalize("NFKD", chr(symbol))[0] if symbol < PLACE else " "
        if "!" <= plain <= "~":
            return plain
        return _US_SYMBOLS.get(self.place_of(key) - PLACE, "key")

    def _key_at(self, scancode: int) -> int:
        return self._sent.get(scancode) or sdl.key_at(scancode) or ord(_US_SYMBOLS[scancode])


def _name(key: int) -> str:
    name = pygame.key.name(key).replace("left ", "l").replace("right ", "r")
    return _SHORT_NAMES.get(name, name)[:_LONGEST_LABEL] or "key"
