"""The rounds of a match side by side: each prize, each bid, and who won."""

from collections.abc import Sequence

import pygame

from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.palette import MAGENTA, MIST, SUITS, WHITE
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.rules import View
from gops_arcade.scenes.table.contest import Contestant
from gops_arcade.scenes.ui.names import short_name

LABEL_X = 9
COLUMNS = pygame.Rect(45, 0, 267, 0)
ROW_HEIGHT = 13
_NAME_WIDTH = 36
_WON, _LOST, _TIED = (text.style(fonts.BOLD, colour) for colour in (WHITE, MIST, MAGENTA))


def column_edge(index: float, rounds: int) -> int:
    return COLUMNS.left + round(COLUMNS.width * index / rounds)


def draw_strip(canvas: pygame.Surface, top: int, view: View, players: Sequence[Contestant]) -> None:
    text.write(canvas, "prize", (LABEL_X, top + 4), text.ACCENT)
    for seat, player in enumerate(players):
        y, suit = top + (seat + 1) * ROW_HEIGHT, SUITS[seat]
        if name := _short_name(player):
            text.write(canvas, name, (LABEL_X, y + 4), text.style(fonts.SMALL, suit.bright))
        else:
            canvas.blit(sprite(f"ui/pip-{suit.name}"), (LABEL_X, y + 2))
    for index, played in enumerate(view.history):
        x = column_edge(index + 0.5, view.rules.cards)
        draw_centred(canvas, sprite(f"prizes/token-{played.prize or 'hidden'}"), x, top + 6)
        labelled = played.winner is None and len(players) == 2
        if labelled:
            text.write(canvas, "tie", (x + 1, top + 2 * ROW_HEIGHT - 3), text.BODY, "centre")
        for seat, bid in enumerate(played.bids):
            y = top + (seat + 1) * ROW_HEIGHT
            look = _TIED if played.bids.count(bid) > 1 else _LOST
            if seat == played.winner:
                look = _WON
                draw_panel(
                    canvas, f"plate-{SUITS[seat].name}", pygame.Rect(x - 9, y, 19, ROW_HEIGHT)
                )
            apart = (2 * seat - 1) * labelled  # makes room for the word between them
            text.write(canvas, str(bid), (x + 1, y + 3 + apart), look, "centre")


def _short_name(player: Contestant) -> str:
    """A whole word of the name, or nothing if none fits: the seat's suit then stands for it."""
    name = player.name.replace("Player ", "P")
    if not player.rival:
        return short_name(name, _NAME_WIDTH)
    words = reversed(name.split())
    return next((word for word in words if fonts.measure(word, fonts.SMALL) <= _NAME_WIDTH), "")
