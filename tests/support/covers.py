"""Finds text and cards that a bubble, a panel or other text has been drawn over.

Surfaces that the game makes are swapped for ones that remember what was drawn on them, so that
still layers, painted long before, are checked too.
"""

import weakref
from typing import NamedTuple

import pygame

from gops_arcade.graphics import sprites, text, widgets
from gops_arcade.graphics.canvas import SIZE

Surface = pygame.Surface
_kinds = weakref.WeakKeyDictionary()  # surface: (kind, name)


class Mark(NamedTuple):
    kind: str  # "text", "card", or "fault" for a covering that has happened
    name: str
    area: pygame.Rect


class Watched(Surface):
    marks = ()

    def blit(self, source, dest=(0, 0), area=None, special_flags=0):
        drawn = super().blit(source, dest, area, special_flags)
        self._note(source, dest, area, drawn)
        return drawn

    def fblits(self, blits, special_flags=0):
        for source, dest in blits:
            self.blit(source, dest, None, special_flags)

    def fill(self, color, rect=None, special_flags=0):
        filled = super().fill(color, rect, special_flags)
        if self.marks and not special_flags:
            self._forget(filled)
        return filled

    def _forget(self, area):
        self.marks = [mark for mark in self.marks if not area.contains(mark.area)]

    def _note(self, source, dest, part, drawn):
        if self.get_width() < 100 or self.get_height() < 30:
            return  # a sprite in the making
        kind, name = _kinds.get(source, (None, ""))
        origin = pygame.Rect(part or (0, 0, 0, 0))
        shift = int(dest[0]) - origin.x, int(dest[1]) - origin.y
        if kind is None and not source.get_flags() & pygame.SRCALPHA and not source.get_colorkey():
            self._forget(drawn)
        added = [mark._replace(area=mark.area.move(shift)) for mark in getattr(source, "marks", ())]
        if kind:
            area = _telling_part(kind, name, source).move(shift).clip(drawn)
            if kind != "card":
                under = (m for m in self.marks if m.kind != "fault" and m.area.colliderect(area))
                added += [
                    Mark("fault", f"{kind} {name} covers {m.kind} {m.name}", m.area.clip(area))
                    for m in under
                    if m.name != name
                ]
            if kind != "panel":
                added.append(Mark(kind, name, area))
        if added := [mark for mark in added if mark.area.colliderect(drawn)]:
            self.marks = [*self.marks, *added]


def _telling_part(kind, name, image):
    """Text without its outline and shadow, a panel without its rim, and a card's number."""
    whole = image.get_rect()
    if kind == "text":
        return _letters[image]
    if kind == "panel":
        return whole.inflate(-2, -2)
    if name.startswith("prizes/"):
        return whole.inflate(-whole.w // 3, -whole.h // 2)
    return pygame.Rect(2, 2, whole.w - 4, min(whole.h // 2, 12) - 2)


_letters = weakref.WeakKeyDictionary()


def watch(monkeypatch):
    """Call before the game starts."""
    label, panel = text.label, sprites.panel

    def watched_label(words, look):
        image = label(words, look)
        if words.strip() and image not in _letters:
            edge, width = int(look.outline), image.get_width()
            _kinds[image] = "text", repr(words)
            _letters[image] = pygame.Rect(edge, edge, width - 2 * edge, look.font.height)
        return image

    def watched_panel(style, size):
        image = panel(style, size)
        if image.get_at((size[0] // 2, size[1] // 2)).a:  # a cursor is only a rim
            _kinds[image] = "panel", style
        return image

    text.placed.cache_clear()
    widgets._name_plate.cache_clear()
    monkeypatch.setattr(widgets, "panel", watched_panel)
    monkeypatch.setattr(text, "label", watched_label)
    monkeypatch.setattr(sprites, "panel", watched_panel)
    monkeypatch.setattr(pygame, "Surface", Watched)


def covered(draw):
    """What `draw` leaves covered on a fresh canvas."""
    for sheet in ("cards", "prizes"):
        for name, image in sprites.sheet(f"sprites/{sheet}").items():
            if "back" not in name and "spent" not in name and name != "small":
                _kinds[image] = "card", f"{sheet}/{name}"
    canvas = Watched(SIZE)
    draw(canvas)
    return sorted({mark.name for mark in canvas.marks if mark.kind == "fault"})
