"""How to Play: a few illustrated pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import CENTRE_X
from gops_arcade.graphics.palette import SUITS
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import bob
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_page
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.code_cards import draw_code_card
from gops_arcade.scenes.table.prizes import draw_tag, small_prize
from gops_arcade.scenes.ui.prompts import BACK, Prompt

_BOX = pygame.Rect(10, 28, 300, 132)
_WORDS = pygame.Rect(22, 112, 276, 32)
_PICTURE_Y = 76


class _Page(NamedTuple):
    heading: str
    words: str
    illustrate: Callable[[pygame.Surface], None]


def _bid(canvas: pygame.Surface, seat: int, card: int, x: int, tag: str = "") -> None:
    suit = SUITS[seat].name
    draw_centred(canvas, sprite(f"cards/hand-{suit}-{card}"), x, _PICTURE_Y - 4)
    if tag:
        draw_tag(canvas, tag, (x, _PICTURE_Y + 14), suit)


def _hands(canvas: pygame.Surface) -> None:
    for card in range(1, 14):
        x = CENTRE_X + (card - 7) * 16
        draw_centred(canvas, sprite(f"cards/mini-hearts-{card}"), x, _PICTURE_Y - 19)
        draw_centred(canvas, sprite(f"prizes/token-{card * 5 % 13 + 1}"), x, _PICTURE_Y)
        draw_centred(canvas, sprite(f"cards/mini-spades-{card}"), x, _PICTURE_Y + 20)


def _round(canvas: pygame.Surface) -> None:
    _bid(canvas, 0, 9, 104, "wins 7")
    draw_centred(canvas, sprite("prizes/large-7"), CENTRE_X, _PICTURE_Y)
    _bid(canvas, 1, 8, 216)


def _thrift(canvas: pygame.Surface) -> None:
    for x, mine, prize, theirs, tag in (
        (88, 6, 5, 5, "a bargain"),
        (232, 1, 12, 13, "a cheap loss"),
    ):
        _bid(canvas, 0, mine, x - 32)
        draw_centred(canvas, small_prize(prize), x, _PICTURE_Y - 4)
        _bid(canvas, 1, theirs, x + 32)
        draw_tag(canvas, tag, (x, _PICTURE_Y + 19))


def _tie(canvas: pygame.Surface) -> None:
    _bid(canvas, 0, 6, 108)
    _bid(canvas, 1, 6, 212)
    draw_centred(canvas, small_prize(5), CENTRE_X, _PICTURE_Y - 4)
    draw_tag(canvas, "lost, carried or drawn for", (CENTRE_X, _PICTURE_Y + 19))


def _twists(canvas: pygame.Surface) -> None:
    _bid(canvas, 0, 11, 70)
    _bid(canvas, 1, 11, 100)
    _bid(canvas, 2, 2, 130, "wins")
    draw_centred(canvas, sprite("prizes/large-back"), 230, _PICTURE_Y)


def _codes(canvas: pygame.Surface) -> None:
    for card in range(1, 14):
        x = 15 + (card - 1) * 22 + (card - 1) // 4 * 2
        draw_code_card(canvas, (x, _PICTURE_Y - 16), "code", 0, card)


_PAGES = (
    _Page(
        "the same hand",
        "Everyone holds the same cards, from 1 to 13. The diamonds are shuffled into a pile of"
        " prizes, each worth its number in points.",
        _hands,
    ),
    _Page(
        "bid in secret",
        "Each round turns up one prize. Everyone bids one card face down, and the highest bid takes"
        " the prize. When the pile is gone, the most points win.",
        _round,
    ),
    _Page(
        "every card is spent",
        "Win or lose, the card that you bid is gone. So win with the cheapest card that will do,"
        " and lose with your lowest. Every hand is on show: watch what your rival has left.",
        _thrift,
    ),
    _Page(
        "ties",
        "When all bids are equal, the tie rule decides. Lost: nobody gets the prize."
        " Carry: it joins a pot for the next round's winner. Random: a fair draw decides.",
        _tie,
    ),
    _Page(
        "twists",
        "With three players, equal bids cancel, and the third card wins however low it is. Hidden"
        " prizes stay face down until the final count.",
        _twists,
    ),
    _Page(
        "sharing a screen",
        "In Versus there is no cursor to give you away. Press the two arrows on your card, gold"
        " then white, and confirm. A slip only clears the entry. Back takes a bid back.",
        _codes,
    ),
)


class HowToPlayScene(Scene):
    is_overlay = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.page = 0

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "page"), Prompt(Action.CONFIRM, "next"), BACK

    def handle(self, press: Press) -> None:
        on_last = self.page == len(_PAGES) - 1
        if press.action is Action.BACK or (press.action is Action.CONFIRM and on_last):
            self.leave()
        elif press.sideways or press.action is Action.CONFIRM:
            self.page = (self.page + (press.sideways or 1)) % len(_PAGES)
            self.game.audio.play("page")

    def draw(self, canvas: pygame.Surface) -> None:
        page = _PAGES[self.page]
        draw_page(canvas, self, "how to play")
        draw_panel(canvas, "panel", _BOX)
        text.write(canvas, page.heading, (CENTRE_X, _BOX.y + 7), text.TITLE, "centre")
        page.illustrate(canvas)
        text.write_wrapped(canvas, page.words, _WORDS, text.BRIGHT, "centre")
        y, reach = _BOX.bottom - 10, 42 + bob(self.clock)
        for index in range(len(_PAGES)):
            dot = sprite("ui/win-on" if index == self.page else "ui/win-off")
            draw_centred(canvas, dot, CENTRE_X + (index - (len(_PAGES) - 1) / 2) * 11, y)
        draw_centred(canvas, sprite("ui/more-left"), CENTRE_X - reach, y)
        draw_centred(canvas, sprite("ui/more-right"), CENTRE_X + reach, y)
