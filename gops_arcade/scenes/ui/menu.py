"""Lists of buttons and options, worked by d-pad or mouse."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import GOLD, SILVER, UMBER
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import bob

T = TypeVar("T")
ROW_HEIGHT = 12
_SELECTED = text.style(fonts.BOLD, UMBER)
_UNSELECTED = text.style(fonts.BOLD, SILVER, drop=1)
_VALUE = text.style(fonts.BOLD, GOLD, drop=1)
_BUTTON_MARGINS = 8  # beside a label, with the gap to the next button
_SMALL_SELECTED = text.style(fonts.SMALL, UMBER)
_PADDING = 8


@dataclass(frozen=True)
class Button:
    label: str
    act: Callable[[], None]
    help: str = ""


@dataclass(frozen=True)
class Option:
    label: str
    value: Callable[[], str]
    step: Callable[[int], None]
    help: str | Callable[[], str] = ""


def option(
    label: str,
    names: Mapping[T, str],
    get: Callable[[], T],
    put: Callable[[T], None],
    help: str | Callable[[], str] = "",
    wraps: bool = True,
) -> Option:
    """An option that steps through the keys of `names`."""
    values = list(names)

    def step(by: int) -> None:
        index = values.index(get()) + by
        put(values[index % len(values) if wraps else max(0, min(index, len(values) - 1))])

    return Option(label, lambda: names[get()], step, help)


class Menu:
    """A column of rows. One that is longer than its area scrolls."""

    def __init__(
        self,
        audio: Audio,
        rows: Sequence[Button | Option],
        area: pygame.Rect,
        index: int = 0,
        row_height: int = ROW_HEIGHT,
    ) -> None:
        self.rows = rows
        self.area = area
        self.index = index % len(rows)
        self._audio = audio
        self._row_height = row_height
        self._first = 0

    @property
    def selected(self) -> Button | Option:
        return self.rows[self.index]

    @property
    def help(self) -> str:
        help = self.selected.help
        return help if isinstance(help, str) else help()

    def handle(self, press: Press) -> None:
        row = self.selected
        if move := self._move(press):
            self.select((self.index + move) % len(self.rows))
        elif isinstance(row, Option) and press.sideways:
            self._activate(press.sideways)
        elif press.action is Action.CONFIRM:
            self._activate(1)

    def point(self, position: Point, clicked: bool) -> None:
        for index, area in self._areas().items():
            if area.collidepoint(position):
                self.select(index)
                if clicked:
                    self._activate(-1 if position[0] < self._value_area(area).centerx else 1)

    def draw(self, canvas: pygame.Surface, clock: float) -> None:
        areas = self._areas()
        for index in sorted(areas, key=self.index.__ne__):  # the selected row goes beneath
            self._draw_row(canvas, self.rows[index], areas[index], index == self.index, clock)
        if min(areas) > 0:
            draw_centred(canvas, sprite("ui/more-up"), self.area.centerx, self.area.top - 3)
        if max(areas) < len(self.rows) - 1:
            draw_centred(canvas, sprite("ui/more-down"), self.area.centerx, self.area.bottom + 4)

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("move")

    def _move(self, press: Press) -> int:
        return -press.upwards

    def _activate(self, step: int) -> None:
        row = self.selected
        if isinstance(row, Option):
            row.step(step)
            self._audio.play("toggle")
        else:
            self._audio.play("confirm")
            row.act()

    def _areas(self) -> dict[int, pygame.Rect]:
        visible = min(len(self.rows), self.area.height // self._row_height)
        self._first = max(min(self._first, self.index), self.index - visible + 1)
        left, top, width, _ = self.area
        return {
            self._first + row: pygame.Rect(
                left, top + row * self._row_height, width, self._row_height
            )
            for row in range(visible)
        }

    def _value_area(self, row: pygame.Rect) -> pygame.Rect:
        width = min(row.width // 2, 96) - 4
        return pygame.Rect(row.right - _PADDING - 4 - width, row.y, width, row.height)

    def _draw_row(
        self,
        canvas: pygame.Surface,
        row: Button | Option,
        area: pygame.Rect,
        selected: bool,
        clock: float,
    ) -> None:
        look, y = _SELECTED if selected else _UNSELECTED, area.centery - 3
        if selected:
            reach = 3 if area.height > 10 else 2  # in a tight menu, clear of the next row
            bar = pygame.Rect(area.x - 3, y - reach, area.width + 6, 8 + 2 * reach)
            draw_panel(canvas, "selected", bar)
        if isinstance(row, Button):
            text.write(canvas, row.label, (area.centerx, y), look, "centre", area.width - 24)
            marks = (("ui/diamond", area.left + 6), ("ui/diamond", area.right - 7))
        else:
            value = self._value_area(area)
            room = value.left - area.left - _PADDING - 6
            text.write(canvas, row.label, (area.left + _PADDING, y), look, width=room)
            look = _SELECTED if selected else _VALUE
            text.write(canvas, row.value(), (value.centerx, y), look, "centre", value.width)
            marks = (("ui/more-left-dark", value.left - 4), ("ui/more-right-dark", value.right + 4))
        if selected:
            for (name, x), outwards in zip(marks, (-1, 1), strict=True):
                draw_centred(canvas, sprite(name), x + outwards * bob(clock), y + 3)


class ButtonRow(Menu):
    """Buttons side by side, sharing the width of their area."""

    def _move(self, press: Press) -> int:
        return press.sideways

    def _areas(self) -> dict[int, pygame.Rect]:
        """In equal parts, unless a label would be cut."""
        left, top, width, height = self.area
        needs = [fonts.measure(row.label, fonts.SMALL) + _BUTTON_MARGINS for row in self.rows]
        pitches = [width // len(needs)] * len(needs)
        if max(needs) > pitches[0] and sum(needs) <= width:
            pitches = [need + (width - sum(needs)) // len(needs) for need in needs]
        return {
            n: pygame.Rect(left + sum(pitches[:n]), top, pitch - 2, height)
            for n, pitch in enumerate(pitches)
        }

    def _draw_row(
        self,
        canvas: pygame.Surface,
        row: Button | Option,
        area: pygame.Rect,
        selected: bool,
        clock: float,
    ) -> None:
        draw_panel(canvas, "panel-lit" if selected else "panel-dim", area)
        look = _SMALL_SELECTED if selected else text.BODY
        text.write(canvas, row.label, (area.centerx, area.centery - 2), look, "centre", area.w - 6)
