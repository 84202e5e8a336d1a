"""How to Play: a few illustrated pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import CRIMSON, DEEP, LILAC, SUITS, TEAL, shaded
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, picture, portrait, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_sign
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.table.code_cards import draw_code_card
from gops_arcade.scenes.table.prizes import draw_tag, small_prize
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.scenes.ui.speech import SPOKEN, doorman, draw_speech_box

_FELT = pygame.Rect(5, 29, 310, 74)
_PICTURE_Y = _FELT.centery
_HOST = (13, 109)
_BUBBLE = pygame.Rect(75, 106, 240, 54)
_ARROW_REACH = 151
_BACK_ARROW = pygame.Rect(0, _FELT.top, 24, _FELT.height)
_HEADING = text.style(fonts.BOLD, CRIMSON)
_COUNT = text.style(fonts.SMALL, LILAC)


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


def _habit(canvas: pygame.Surface) -> None:
    face = widgets.portrait_area((36, _PICTURE_Y - 24))
    widgets.draw_bordered(canvas, face, portrait(portrait_file("stranger"))[Mood.IDLE], 1)
    for x, prize in zip(range(146, 280, 26), (3, 9, 6, 11, 5), strict=False):
        draw_centred(canvas, sprite(f"prizes/token-{prize}"), x, _PICTURE_Y - 14)
        if prize != 5:
            draw_centred(canvas, sprite(f"cards/hand-hearts-{prize + 2}"), x, _PICTURE_Y + 11)
    text.write(canvas, "?", (250, _PICTURE_Y + 4), text.HEADLINE, "centre")
    for words, y in (("prize", -16), ("its bid", 9)):
        text.write(canvas, words, (128, _PICTURE_Y + y), text.OUTLINED, "right")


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
        "find the habit",
        "Most rivals have a habit. This one bids two over the prize, so your 8 will take the 5 by"
        " one. The notebook plots their bids for you. Watch their faces, too.",
        _habit,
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
    is_overlay = hides_beneath = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.page = 0
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        onward = Prompt(Action.CONFIRM, "done" if self._on_last else "next")
        return Prompt(Action.LEFT, "page"), onward, BACK

    @property
    def _on_last(self) -> bool:
        return self.page == len(_PAGES) - 1

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK or (press.action is Action.CONFIRM and self._on_last):
            self.leave()
        elif press.sideways or press.action is Action.CONFIRM:
            self.page = (self.page + (press.sideways or 1)) % len(_PAGES)
            self.game.audio.play("page")

    def point(self, position: Point, clicked: bool) -> None:
        if clicked and _BACK_ARROW.collidepoint(position):
            self.handle(Press(Action.LEFT, self.game.controls.last_used))
        else:
            super().point(position, clicked)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self.page)
        canvas.blit(doorman(Mood.IDLE, self.clock), _HOST)
        reach = _ARROW_REACH + widgets.bob(self.clock)
        draw_centred(canvas, sprite("ui/more-left"), CENTRE_X - reach, _FELT.centery)
        draw_centred(canvas, sprite("ui/more-right"), CENTRE_X + reach, _FELT.centery)

    def _paint(self, canvas: pygame.Surface) -> None:
        page = _PAGES[self.page]
        canvas.blit(shaded(picture("backdrops/lobby"), 1), (0, 0))
        draw_sign(canvas, "how to play")
        draw_panel(canvas, "panel", _FELT)
        canvas.fill(DEEP, _FELT.inflate(-6, -6))
        pygame.draw.ellipse(canvas, TEAL, _FELT.inflate(-40, -14))
        page.illustrate(canvas)
        widgets.draw_frame(canvas, _HOST)
        draw_speech_box(canvas, _BUBBLE)
        x, y = _BUBBLE.x + 7, _BUBBLE.y + 5
        text.write(canvas, page.heading, (x, y), _HEADING)
        text.write(
            canvas, f"{self.page + 1}/{len(_PAGES)}", (_BUBBLE.right - 7, y + 1), _COUNT, "right"
        )
        words = pygame.Rect(x, y + 12, _BUBBLE.width - 14, 32)
        text.write_wrapped(canvas, page.words, words, SPOKEN)
