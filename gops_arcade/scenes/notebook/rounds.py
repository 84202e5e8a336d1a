"""The notebook's page of rounds: the latest matches, bid by bid."""

from collections.abc import Sequence

import pygame

from gops_arcade.ai.turn import turns
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import ICE, INDIGO, SUITS
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.notebook.dossier import NotebookPage
from gops_arcade.scenes.notebook.plot import BROWN, PEN, PENCIL
from gops_arcade.scenes.ui.names import short_name

_LABEL_WIDTH, _HEAD, _PRIZE_ROW, _ROW, _FOOT_ROW, _GAP = 32, 9, 14, 11, 9, 3
_WIDEST_COLUMN = 22


def draw_rounds(canvas: pygame.Surface, area: pygame.Rect, pages: Sequence[NotebookPage]) -> None:
    """The latest on top, without its foot row if need be, and as many before it as will fit."""
    pages = [page for page in reversed(pages) if page.view.history]
    if not pages:
        text.write(canvas, "nothing yet", area.center, BROWN, "centre")
        return
    cards = max(page.view.rules.cards for page in pages)
    pitch = min(_WIDEST_COLUMN, (area.width - _LABEL_WIDTH) // cards)
    columns = [area.x + _LABEL_WIDTH + index * pitch + pitch // 2 for index in range(cards)]
    text.write(canvas, "round", (area.x, area.y + 2), PENCIL)
    for number, x in enumerate(columns, 1):
        text.write(canvas, str(number), (x + 1, area.y + 2), PENCIL, "centre")
    top = area.y + _HEAD
    for page in pages:
        height = _PRIZE_ROW + page.view.rules.players * _ROW + _GAP
        has_foot = any(page.signs) or bool(leads(page))
        if page is pages[0]:
            has_foot &= top + height + _FOOT_ROW <= area.bottom
        height += _FOOT_ROW * has_foot
        if top + height > area.bottom:
            return
        for x in columns[::2]:
            canvas.fill(ICE, (x - pitch // 2, top, pitch, height))
        canvas.fill(INDIGO, (area.x, top, area.width, 1))
        _draw_match(canvas, area.x, top + 2, columns, page)
        if has_foot:
            _draw_foot(canvas, area.x, top + height - _FOOT_ROW - 1, columns, page)
        top += height


def leads(page: NotebookPage) -> list[int]:
    """The first seat's lead as each round began, where the page has room and the score is known."""
    rules = page.view.rules
    if any(page.signs) or rules.hidden_prizes or rules.players > 2:
        return []
    return [round(turn.lead) for turn in turns(page.view, 0)][: len(page.view.history)]


def _draw_match(
    canvas: pygame.Surface, left: int, top: int, columns: Sequence[int], page: NotebookPage
) -> None:
    view = page.view
    text.write(canvas, "prize", (left, top + 4), BROWN)
    for played, x in zip(view.history, columns, strict=False):
        draw_centred(canvas, sprite(f"prizes/token-{played.prize or 'hidden'}"), x, top + 6)
    for seat in view.rules.seats:
        y, suit = top + _PRIZE_ROW + seat * _ROW, SUITS[seat].name
        whose = page.first_seat if seat == 0 else "them" if seat == page.seat else "other"
        if page.names:
            whose = short_name(page.names[seat], _LABEL_WIDTH) or f"P{seat + 1}"
        text.write(canvas, whose, (left, y + 3), text.style(fonts.SMALL, SUITS[seat].base))
        for played, x in zip(view.history, columns, strict=False):
            won = seat == played.winner
            if won:
                draw_panel(canvas, f"plate-{suit}", pygame.Rect(x - 7, y, 15, _ROW))
            look = text.BRIGHT if won else PEN
            text.write(canvas, str(played.bids[seat]), (x + 1, y + 3), look, "centre")


def _draw_foot(
    canvas: pygame.Surface, left: int, y: int, columns: Sequence[int], page: NotebookPage
) -> None:
    for sign, x, _ in zip(page.signs, columns, page.view.history, strict=False):
        if sign:
            draw_centred(canvas, sign_icon(sign), x, y + 4)
    if margins := leads(page):
        text.write(canvas, "lead", (left, y + 2), BROWN)
    for lead, x in zip(margins, columns, strict=False):
        look = text.style(fonts.SMALL, SUITS[lead < 0].base) if lead else PENCIL
        text.write(canvas, str(lead), (x + 1, y + 2), look, "centre")
