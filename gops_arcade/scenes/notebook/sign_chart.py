"""A row for each sign, with its bids: a true tell bunches, and a fidget scatters."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.graphics import text
from gops_arcade.graphics.palette import ICE, INDIGO, LEMON, SKY
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_centred
from gops_arcade.scenes.notebook.dossier import Mark
from gops_arcade.scenes.notebook.plot import PEN, PENCIL, dot

_COLUMNS, _PITCH = 9, 10
_MIDDLE = _COLUMNS // 2
_LABEL_WIDTH, _GAP, _HEAD, _TALLEST_ROW = 41, 8, 19, 24
_MOST_ROWS = 7


class _Scale(NamedTuple):
    title: str
    labels: tuple[str, ...]
    column: Callable[[Mark], int | None]


def _against_the_prize(mark: Mark) -> int | None:
    if mark.prize is None:
        return None
    return _MIDDLE + max(-_MIDDLE, min(_MIDDLE, mark.bid - mark.prize))


_SCALES = (
    _Scale(
        "under or over prize", ("-4", "", "-2", "", "=", "", "+2", "", "+4"), _against_the_prize
    ),
    _Scale(
        "place in the hand",
        ("low", "", "", "", "mid", "", "", "", "top"),
        lambda mark: round(mark.place * (_COLUMNS - 1)),
    ),
)


def draw_sign_chart(
    canvas: pygame.Surface, area: pygame.Rect, marks: Sequence[Mark], showing: str | None
) -> None:
    """`showing` is the sign on the rival's face now."""
    rows: dict[str | None, list[Mark]] = defaultdict(list)
    for mark in marks:
        rows[mark.sign].append(mark)
    signs = sorted(rows, key=lambda sign: (sign is not None, -len(rows[sign])))[:_MOST_ROWS]
    signs.sort(key=lambda sign: (sign is None, sign))
    height = min(_TALLEST_ROW, (area.height - _HEAD) // max(1, len(signs)))
    for row, sign in enumerate(signs):
        band = pygame.Rect(area.x, area.y + _HEAD + row * height, area.width, height)
        if sign and sign == showing:
            canvas.fill(LEMON, band)
        canvas.fill(INDIGO, (band.x, band.y, band.width, 1))
        if sign:
            draw_centred(canvas, sign_icon(sign), band.x + 4, band.centery)
        text.write(canvas, sign or "no sign", (band.x + 10 * bool(sign), band.centery - 2), PEN)
        for place, scale in enumerate(_SCALES):
            _draw_tally(canvas, _left(area, place), band, rows[sign], scale)
    for place, scale in enumerate(_SCALES):
        left = _left(area, place)
        text.write(canvas, scale.title, (left + _COLUMNS * _PITCH // 2, area.y + 2), PEN, "centre")
        for column, label in enumerate(scale.labels):
            x = left + column * _PITCH + _PITCH // 2
            text.write(canvas, label, (x, area.y + 11), PENCIL, "centre")


def _left(area: pygame.Rect, place: int) -> int:
    return area.x + _LABEL_WIDTH + place * (_COLUMNS * _PITCH + _GAP)


def _draw_tally(
    canvas: pygame.Surface, left: int, band: pygame.Rect, marks: Sequence[Mark], scale: _Scale
) -> None:
    for column in range(_COLUMNS):
        x = left + column * _PITCH + _PITCH // 2
        canvas.fill(SKY if column == _MIDDLE else ICE, (x, band.y + 1, 1, band.height - 1))
        if together := [mark for mark in marks if scale.column(mark) == column]:
            draw_centred(canvas, dot(together), x, band.centery)
