"""Bids in rows, by sign or by mood: a tell or a second habit bunches, and the rest scatter."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.ai import TRIGGERS
from gops_arcade.ai.turn import Turn, turns
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import ICE, INDIGO, LEMON, SKY
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_centred
from gops_arcade.rules import View
from gops_arcade.scenes.notebook.dossier import NotebookPage, PlottedBid, marks_on
from gops_arcade.scenes.notebook.plot import BROWN, PEN, PENCIL, dot

_LABEL_WIDTH, _GAP, _HEAD, _TALLEST_ROW = 42, 6, 19, 24
_MOST_ROWS = 7
_REACH = 4  # from the prize; bids further off share the end columns
_CARDS_WIDTH = 78
_LATEST_PAGES = 12  # enough to show a habit, and quick to go through
_MOODS = {  # by trigger
    "after-win": "after\nwinning",
    "after-loss": "after\nlosing",
    "ahead": "when\nahead",
    "behind": "when\nbehind",
}


class ChartRow(NamedTuple):
    label: str
    marks: Sequence[PlottedBid]
    is_lit: bool  # it is true of the bid now on the table
    sign: str | None = None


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


def sign_rows(marks: Sequence[PlottedBid], showing: str | None) -> list[ChartRow]:
    """`showing` is the sign on the rival's face now."""
    rows: dict[str | None, list[PlottedBid]] = defaultdict(list)
    for mark in marks:
        rows[mark.sign].append(mark)
    signs = sorted(rows, key=lambda sign: (sign is not None, -len(rows[sign])))[:_MOST_ROWS]
    signs.sort(key=lambda sign: (sign is None, sign))
    return [
        ChartRow(sign or "no sign", rows[sign], bool(sign) and sign == showing, sign)
        for sign in signs
    ]


def mood_rows(pages: Sequence[NotebookPage], is_live: bool) -> list[ChartRow]:
    """How the rival stood as it bid. If the latest page `is_live`, how it stands now is lit."""
    rows: dict[str, list[PlottedBid]] = {mood: [] for mood in _MOODS}
    now: list[str] = []
    for page in pages[-_LATEST_PAGES:]:
        moods = [_moods(turn, page.view) for turn in turns(page.view, page.seat)]
        for mark, held in zip(marks_on(page, page is pages[-1]), moods, strict=False):
            for mood in held:
                rows[mood].append(mark)
        now = moods[-1] if is_live else []
    return [ChartRow(_MOODS[mood], marks, mood in now) for mood, marks in rows.items()]


def _moods(turn: Turn, view: View) -> list[str]:
    unknown = ("ahead", "behind") if view.rules.hidden_prizes else ()
    return [mood for mood in _MOODS if mood not in unknown and TRIGGERS[mood].holds(turn)]


def draw_chart(canvas: pygame.Surface, area: pygame.Rect, rows: Sequence[ChartRow]) -> None:
    cards = max((mark.cards for row in rows for mark in row.marks), default=0)
    if not cards:
        text.write(canvas, "nothing yet", area.center, BROWN, "centre")
        return
    height = min(_TALLEST_ROW, (area.height - _HEAD) // len(rows))
    bands = [
        pygame.Rect(area.x, area.y + _HEAD + index * height, area.width, height)
        for index in range(len(rows))
    ]
    for row, band in zip(rows, bands, strict=True):
        if row.is_lit:
            canvas.fill(LEMON, band)
        canvas.fill(INDIGO, (band.x, band.y, band.width, 1))
        if row.sign:
            draw_centred(canvas, sign_icon(row.sign), band.x + 4, band.centery)
        lines = row.label.split("\n")
        top = band.centery - 2 - (len(lines) - 1) * text.LINE_HEIGHT // 2
        for number, line in enumerate(lines):
            at = band.x + 10 * bool(row.sign), top + number * text.LINE_HEIGHT
            text.write(canvas, line, at, PEN)
    left = area.x + _LABEL_WIDTH
    for scale in scales(cards):
        canvas.fill(INDIGO, (left - _GAP // 2 - 1, area.y + 1, 1, bands[-1].bottom - area.y - 1))
        text.write(canvas, scale.title, (left + scale.width // 2, area.y + 2), PEN, "centre")
        for column, label in enumerate(scale.labels):
            x = left + column * scale.pitch + scale.pitch // 2
            half = fonts.measure(label, fonts.SMALL) // 2
            x = max(left + half, min(left + scale.width - half, x))  # clear of the rules
            text.write(canvas, label, (x, area.y + 11), PENCIL, "centre")
        for row, band in zip(rows, bands, strict=True):
            _draw_tally(canvas, left, band, row.marks, scale)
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
