"""The last few rounds, small enough to lie on the table."""

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import GOLD, INK, LEMON, SUITS, WHITE
from gops_arcade.graphics.signs import sign_icon
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.scenes.table.contest import Contest

WIDTH = 62
_ROW, _PITCH, _MARGIN, _KEY_WIDTH, _SHOWN = 7, 12, 2, 9, 4
_PRIZE = text.style(fonts.SMALL, GOLD)
_GUESS = text.style(fonts.SMALL, LEMON)
_WON = text.style(fonts.SMALL, WHITE)


def draw_recent(canvas: pygame.Surface, corner: tuple[int, int], contest: Contest) -> None:
    """A column a round, with the latest on the right: its prize, each bid, and what it showed."""
    view = contest.view
    history, bids = view.history[-_SHOWN:], contest.series.bids[-1][-_SHOWN:]
    if not history:
        return
    signs = [next((bid.sign for bid in made if bid.sign), None) for made in bids]
    guesses = [next((bid.expects for bid in made if bid.expects), None) for made in bids]
    rows = 1 + view.rules.players + (any(signs) or any(guesses))
    box = pygame.Rect(corner, (WIDTH, rows * _ROW + 2 * _MARGIN))
    draw_panel(canvas, "panel-black", box)
    left, top = box.x + _MARGIN, box.y + _MARGIN
    keys = ["prize", *(SUITS[seat].name for seat in view.rules.seats), *["eye"] * any(guesses)]
    for row, key in enumerate(keys):
        canvas.blit(sprite(f"notebook/key-{key}"), (left + 2, top + 1 + row * _ROW))
    foot = top + (rows - 1) * _ROW
    for column, (played, sign, guess) in enumerate(zip(history, signs, guesses, strict=True)):
        x = left + _KEY_WIDTH + 1 + column * _PITCH
        middle = x + _PITCH // 2
        text.write(canvas, str(played.prize or "?"), (middle, top + 1), _PRIZE, "centre")
        for seat, bid in enumerate(played.bids):
            y, suit, won = top + (seat + 1) * _ROW, SUITS[seat], seat == played.winner
            canvas.fill(suit.base if won else INK, (x, y, _PITCH - 1, _ROW))
            look = _WON if won else text.style(fonts.SMALL, suit.pale)
            text.write(canvas, str(bid), (middle, y + 1), look, "centre")
        if sign:
            canvas.blit(sign_icon(sign, lit=True), (x + 2, foot))
        elif guess:
            text.write(canvas, str(guess), (middle, foot + 1), _GUESS, "centre")
