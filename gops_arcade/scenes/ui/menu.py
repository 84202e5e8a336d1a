"""Lists of buttons and options, worked by d-pad or mouse."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import pygame

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import GOLD, INDIGO, SILVER, UMBER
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
_ICON_X, _LABEL_X = 10, 20


@dataclass(frozen=True)
class Button:
    label: str
    act: Callable[[], None]
    help: str = ""
    icon: str = ""  # a frame of the icons sheet


@dataclass(frozen=True)
class Option:
    label: str
    value: Callable[[], str]
    step: Callable[[int], None]
    help: str | Callable[[], str] = ""
    icon: str = ""
    picture: Callable[[], pygame.Surface] | None = None  # shown in place of the value
    slide: Callable[[float], None] | None = None  # takes a click on the value, from 0 to 1 across


def option(
    label: str,
    names: Mapping[T, str],
    get: Callable[[], T],
    put: Callable[[T], None],
    help: str | Callable[[], str] = "",
    wraps: bool = True,
    icon: str = "",
) -> Option:
    """An option that steps through the keys of `names`."""
    values = list(names)

    def step(by: int) -> None:
        index = values.index(get()) + by
        put(values[index % len(values) if wraps else max(0, min(index, len(values) - 1))])

    return Option(label, lambda: names[get()], step, help, icon)


def switch(
    label: str, get: Callable[[], bool], put: Callable[[bool], None], help: str, icon: str = ""
) -> Option:
    row = option(label, {False: "off", True: "on"}, get, put, help, icon=icon)
    return replace(row, picture=lambda: sprite(f"icons/switch-{row.value()}"))


class Menu:
    """A column of rows. One that is longer than its area scrolls."""

    value_width = 92  # at most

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
        self._has_options = any(isinstance(row, Option) for row in rows)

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
                    self._click(position, self._value_area(self.selected, area))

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

    def _click(self, position: Point, value: pygame.Rect) -> None:
        row = self.selected
        if isinstance(row, Option) and row.slide and value.collidepoint(position):
            row.slide((position[0] - value.left) / value.width)
            self._audio.play("toggle")
        else:
            self._activate(-1 if position[0] < value.centerx else 1)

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
            reach = 3 if area.height > 11 else 2  # in a tight menu, clear of the next row
            bar = pygame.Rect(area.x - 3, y - reach, area.width + 6, 8 + 2 * reach)
            draw_panel(canvas, "selected", bar)
        elif isinstance(row, Button) and self._has_options and not row.icon:
            plate = pygame.Rect(area.x + _PADDING, y - 2, area.width - 2 * _PADDING, 11)
            pygame.draw.rect(canvas, INDIGO, plate, border_radius=3)
        left = area.left + (_LABEL_X if row.icon else _PADDING)
        if row.icon:
            draw_centred(canvas, sprite(f"icons/{row.icon}"), area.left + _ICON_X, y + 3)
        if isinstance(row, Option):
            value = self._value_area(row, area)
            text.write(canvas, row.label, (left, y), look, width=value.left - left - 6)
            if row.picture:
                draw_centred(canvas, row.picture(), value.centerx, y + 3)
            else:
                look = _SELECTED if selected else _VALUE
                text.write(canvas, row.value(), (value.centerx, y), look, "centre", value.width)
            marks = [
                ("more-left-dark", value.left - 4, -1),
                ("more-right-dark", value.right + 4, 1),
            ]
        elif row.icon:
            text.write(canvas, row.label, (left, y), look, width=area.right - left - 12)
            marks = [("diamond", area.right - 7, 1)]
        else:
            text.write(canvas, row.label, (area.centerx, y), look, "centre", area.width - 24)
            marks = [("diamond", area.left + 6, -1), ("diamond", area.right - 7, 1)]
        if selected:
            for name, x, outwards in marks:
                draw_centred(canvas, sprite(f"ui/{name}"), x + outwards * bob(clock), y + 3)

    def _value_area(self, row: Button | Option, area: pygame.Rect) -> pygame.Rect:
        width = min(area.width // 2 - 4, self.value_width)
        value = pygame.Rect(area.right - _PADDING - 4 - width, area.y, width, area.height)
        if isinstance(row, Option) and row.picture:
            value.inflate_ip(row.picture().get_width() + 2 - width, 0)
        return value


class PlacedMenu(Menu):
    """Rows that each have a place of their own. Down goes through them in order."""

    def __init__(
        self, audio: Audio, rows: Sequence[Button | Option], places: Sequence[pygame.Rect]
    ) -> None:
        super().__init__(audio, rows, places[0].unionall(places))
        self._places = dict(enumerate(places))

    def _areas(self) -> dict[int, pygame.Rect]:
        return self._places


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
