"""A row for each sign, with its bids: a true tell bunches, and a fidget scatters."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import ICE, INDIGO, LEMON, SKY
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_centred
from gops_arcade.scenes.notebook.dossier import PlottedBid
from gops_arcade.scenes.notebook.plot import BROWN, PEN, PENCIL, dot

_LABEL_WIDTH, _GAP, _HEAD, _TALLEST_ROW = 42, 6, 19, 24
_MOST_ROWS = 7
_REACH = 4  # from the prize; bids further off share the end columns
_CARDS_WIDTH = 78


class _Scale(NamedTuple):
    title: str
    pitch: int
    labels: Sequence[str]  # one for each column
    column: Callable[[PlottedBid], int | None]

    @property
    def width(self) -> int:
        return self.pitch * len(self.labels)


def _against_the_prize(mark: PlottedBid) -> int | None:
    if mark.prize is None:
        return None
    return _REACH + max(-_REACH, min(_REACH, mark.bid - mark.prize))


def _in_the_hand(mark: PlottedBid) -> int:
    """Its lowest card, the lower half, the middle, the upper half, or its highest."""
    return (mark.place > 0) + (mark.place >= 0.5) + (mark.place > 0.5) + (mark.place == 1)


def scales(cards: int) -> tuple[_Scale, ...]:
    """A tell may go by any of these."""
    every = 1 if cards < 10 else 3
    numbers = ["" if index % every else str(index + 1) for index in range(cards)]
    return (
        _Scale("the card", _CARDS_WIDTH // cards, numbers, lambda mark: mark.bid - 1),
        _Scale("vs prize", 6, ("", "-3", "", "", "=", "", "", "+3", ""), _against_the_prize),
        _Scale("in hand", 8, ("low", "", "", "", "top"), _in_the_hand),
    )


def draw_sign_chart(
    canvas: pygame.Surface, area: pygame.Rect, marks: Sequence[PlottedBid], showing: str | None
) -> None:
    """`showing` is the sign on the rival's face now."""
    if not marks:
        text.write(canvas, "nothing yet", area.center, BROWN, "centre")
        return
    rows: dict[str | None, list[PlottedBid]] = defaultdict(list)
    for mark in marks:
        rows[mark.sign].append(mark)
    signs = sorted(rows, key=lambda sign: (sign is not None, -len(rows[sign])))[:_MOST_ROWS]
    signs.sort(key=lambda sign: (sign is None, sign))
    height = min(_TALLEST_ROW, (area.height - _HEAD) // max(1, len(signs)))
    bands = [
        pygame.Rect(area.x, area.y + _HEAD + row * height, area.width, height)
        for row in range(len(signs))
    ]
    for sign, band in zip(signs, bands, strict=True):
        if sign and sign == showing:
            canvas.fill(LEMON, band)
        canvas.fill(INDIGO, (band.x, band.y, band.width, 1))
        if sign:
            draw_centred(canvas, sign_icon(sign), band.x + 4, band.centery)
        text.write(canvas, sign or "no sign", (band.x + 10 * bool(sign), band.centery - 2), PEN)
    left = area.x + _LABEL_WIDTH
    for scale in scales(max(mark.cards for mark in marks)):
        canvas.fill(INDIGO, (left - _GAP // 2 - 1, area.y + 1, 1, bands[-1].bottom - area.y - 1))
        text.write(canvas, scale.title, (left + scale.width // 2, area.y + 2), PEN, "centre")
        for column, label in enumerate(scale.labels):
            x = left + column * scale.pitch + scale.pitch // 2
            half = fonts.measure(label, fonts.SMALL) // 2
            x = max(left + half, min(left + scale.width - half, x))  # clear of the rules
            text.write(canvas, label, (x, area.y + 11), PENCIL, "centre")
        for sign, band in zip(signs, bands, strict=True):
            _draw_tally(canvas, left, band, rows[sign], scale)
        left += scale.width + _GAP


def _draw_tally(
    canvas: pygame.Surface, left: int, band: pygame.Rect, marks: Sequence[PlottedBid], scale: _Scale
) -> None:
    middles = [
        left + column * scale.pitch + scale.pitch // 2 for column in range(len(scale.labels))
    ]
    for x, label in zip(middles, scale.labels, strict=True):
        canvas.fill(SKY if label == "=" else ICE, (x, band.y + 1, 1, band.height - 1))
    columns = [[mark for mark in marks if scale.column(mark) == at] for at in range(len(middles))]
    for x, together in zip(middles, columns, strict=True):
        if together:
            draw_centred(canvas, dot(together, max(map(len, columns))), x, band.centery)
