"""The picture of a pack's tower, built from slices so that it fits any number of floors."""

import math

import pygame

from gops_arcade.campaign.pack import Pack
from gops_arcade.campaign.progress import Progress
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.scenery import TOWER_SIZE, tower_picture
from gops_arcade.graphics.sprites import Mood, draw_centred, portrait, sprite

WIDTH = TOWER_SIZE[0]
_CROWN, _STOREY, _STREET = 80, 30, 40
_DRAWN_FLOORS = 12
_RECESS = pygame.Rect(42, 3, 76, 24)
_DOOR = pygame.Rect(60, 2, 40, 30)
_EYES = pygame.Rect(6, 9, 36, 24)  # the part of a portrait that peers out of a recess
_NUMBER_X, _PADLOCK_X = _RECESS.right - 20, _RECESS.left + 22
_STARS = (_RECESS.right - 33, _RECESS.top + 13)


class Building:
    """A storey is painted when it comes into view, and only one in a frame."""

    def __init__(self, pack: Pack, progress: Progress) -> None:
        self._floors = pack.levels
        self._stars = [progress.record(level).stars for level in pack.levels]
        self._opened = progress.open_floors(pack.levels)
        self.is_won = progress.has_won(pack)
        self._art = tower_picture(pack.tower, self.is_won)
        self._painted: dict[int, pygame.Surface] = {}
        self.height = _CROWN + len(pack.levels) * _STOREY + _STREET

    def shows(self, progress: Progress) -> bool:
        """Whether the picture is still true."""
        return self._stars == [progress.record(level).stars for level in self._floors]

    def stop_area(self, stop: int) -> pygame.Rect:
        """The recess of floor `stop`, or the street door for stop 0."""
        return (_RECESS if stop else _DOOR).move(0, self._top(stop))

    def draw(self, canvas: pygame.Surface, scroll: int, height: int) -> None:
        art, may_paint = self._art, True
        canvas.blit(art, (0, -scroll), (0, 0, WIDTH, _CROWN))
        canvas.blit(art, (0, self._top(0) - scroll), (0, art.height - _STREET, WIDTH, _STREET))
        for stop in range(1, len(self._floors) + 1):
            y = self._top(stop) - scroll
            if not -_STOREY < y < height:
                continue
            if may_paint and stop not in self._painted:
                self._painted[stop], may_paint = self._paint(stop), False
            canvas.blit(self._painted.get(stop) or self._bare(stop), (0, y))

    def _top(self, stop: int) -> int:
        return _CROWN + (len(self._floors) - stop) * _STOREY

    def _bare(self, stop: int) -> pygame.Surface:
        count = len(self._floors)
        drawn = min(math.ceil(stop * _DRAWN_FLOORS / count), _DRAWN_FLOORS - (stop < count))
        return self._art.subsurface(0, _CROWN + (_DRAWN_FLOORS - drawn) * _STOREY, WIDTH, _STOREY)

    def _paint(self, stop: int) -> pygame.Surface:
        storey = self._bare(stop).copy()
        storey.fill(INK, _RECESS)
        if stop <= self._opened:
            face = portrait(self._floors[stop - 1].rivals[0].portrait)[Mood.IDLE]
            storey.blit(face, _RECESS, _EYES)
            draw_centred(storey, text.label(str(stop), text.TITLE), _NUMBER_X, _RECESS.y + 7)
            widgets.draw_stars(storey, _STARS, self._stars[stop - 1])
        else:
            draw_centred(storey, sprite("ui/padlock"), _PADLOCK_X, _RECESS.centery)
            draw_centred(storey, text.label(str(stop), text.STRONG), _NUMBER_X, _RECESS.centery)
        return storey
