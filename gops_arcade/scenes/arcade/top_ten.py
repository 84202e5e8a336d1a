"""The top ten: to look through, and as a page of the title's attract cycle."""

from collections.abc import Callable, Sequence

import pygame

from gops_arcade.arcade import SLOTS, TABLES, HighScore, seed_of
from gops_arcade.arcade.scores import PLACES, UNSIGNED
from gops_arcade.content.assets import portrait_file
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics import palette as colours
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, picture, portrait, sprite
from gops_arcade.graphics.widgets import draw_twinkle
from gops_arcade.scenes.arcade.art import charm_icon
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, CHOOSE, TEXT_Y, Prompt
from gops_arcade.storage.arcade import arcade_file

ATTRACT_SECONDS = 10

_HEADING_Y = 8
_HEADING_STARS = (CENTRE_X - 68, CENTRE_X + 68)
_LIST = pygame.Rect(6, 28, 194, 131)
_COLUMN_HEADS_Y, _FIRST_ROW_Y, _ROW_HEIGHT = 33, 42, 11
_PLACE_X, _INITIALS_X, _SCORE_X, _TABLES_X, _STAR_X = 40, 52, 138, 176, 186
_CARD = pygame.Rect(204, 28, 110, 131)
_MEDAL_Y, _FEAT_Y, _CHARMS_Y, _CODE_Y, _DAY_Y = 58, 87, 109, 128, 145
_CHARM_PITCH = 20
_ROW_COLOURS = (
    (colours.LEMON, colours.GOLD),
    (colours.WHITE, colours.SILVER),
    (colours.PEACH, colours.AMBER),
    *[(colours.PINK, colours.RED)] * 2,
    *[(colours.LIME, colours.GREEN)] * 2,
    *[(colours.ICE, colours.SKY)] * 3,
)
_MEDALS = ("grow", "inform", "lose")  # by the rooms that a run reached: one for each four tables
_EMPTY = text.style(fonts.BOLD, colours.VIOLET)
_SELECTED = text.style(fonts.BOLD, colours.UMBER)


def ordinal(place: int) -> str:
    """Of a place in the top ten, counted from 0."""
    return f"{place + 1}{('st', 'nd', 'rd', 'th')[min(place, 3)]}"


class TopTenScene(Scene):
    def __init__(
        self, game: Game, start: Callable[[int], None] | None = None, place: int = 0
    ) -> None:
        """With `start`, a run can be played again: it is given the seed, and replaces this."""
        super().__init__(game)
        self.scores = arcade_file(game.store).value.scores
        self.place = place
        self._start = start if self.scores else None
        self._still = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        choose = (CHOOSE,) if len(self.scores) > 1 else ()
        play = (Prompt(Action.CONFIRM, "play this run"),) if self._start else ()
        return *choose, *play, BACK

    def handle(self, press: Press) -> None:
        if press.upwards and self.scores:
            self._select((self.place - press.upwards) % len(self.scores))
        elif press.action is Action.CONFIRM and self._start:
            self.game.audio.play("confirm")
            self._start(seed_of(self.scores[self.place].code))
        elif press.action in (Action.BACK, Action.CONFIRM):
            self.leave()

    def point(self, position: Point, clicked: bool) -> None:
        for place in range(len(self.scores)):
            if _row_area(place).collidepoint(position):
                self._select(place)

    def draw(self, canvas: pygame.Surface) -> None:
        self._still.draw(canvas, self.place)
        for index, x in enumerate(_HEADING_STARS):
            draw_twinkle(canvas, (x + 4, _HEADING_Y + 2), self.clock + index * 1.1)
        if self.scores:
            draw_twinkle(canvas, (_CARD.centerx + 16, _MEDAL_Y - 17), self.clock + 0.5)

    def _select(self, place: int) -> None:
        if place != self.place:
            self.place = place
            self.game.audio.play("move")

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(picture("arcade/ballroom-hall"), (0, 0))
        text.write(canvas, "top ten", (CENTRE_X, _HEADING_Y), text.HEADLINE, "centre")
        for x in _HEADING_STARS:
            draw_centred(canvas, sprite("ui/star-medium-on"), x, _HEADING_Y + 7)
        draw_panel(canvas, "panel", _LIST)
        text.write(canvas, "name", (_INITIALS_X, _COLUMN_HEADS_Y), text.QUIET)
        for head, x in (("score", _SCORE_X), ("tables", _TABLES_X)):
            text.write(canvas, head, (x, _COLUMN_HEADS_Y), text.QUIET, "right")
        for place in range(PLACES):
            self._paint_row(canvas, place)
        draw_panel(canvas, "panel", _CARD)
        if self.scores:
            _paint_card(canvas, self.scores[self.place])
        else:
            _paint_invitation(canvas)

    def _paint_row(self, canvas: pygame.Surface, place: int) -> None:
        area = _row_area(place)
        y = area.y + 2
        if place >= len(self.scores):
            text.write(canvas, ordinal(place), (_PLACE_X, y), _EMPTY, "right")
            text.write(canvas, UNSIGNED, (_INITIALS_X, y), _EMPTY)
            return
        entry = self.scores[place]
        look = text.style(fonts.BOLD, *_ROW_COLOURS[place], drop=1)
        if place == self.place:
            draw_panel(canvas, "panel-lit", area)
            look = _SELECTED
        text.write(canvas, entry.initials, (_INITIALS_X, y), look)
        cells = ((ordinal(place), _PLACE_X), (entry.score, _SCORE_X), (entry.cleared, _TABLES_X))
        for cell, x in cells:
            text.write(canvas, str(cell), (x, y), look, "right")
        if entry.cleared >= TABLES:
            draw_centred(canvas, sprite("ui/star-on"), _STAR_X, area.centery)


class AttractPage(TopTenScene):
    """Goes down the list by itself. Any press ends it."""

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def handle(self, press: Press) -> None:
        self.game.stack.pop()

    def point(self, position: Point, clicked: bool) -> None:
        if clicked:
            self.game.stack.pop()

    def update(self, seconds: float) -> None:
        if self.clock >= ATTRACT_SECONDS:
            self.game.stack.pop()
        else:
            self.place = int(self.clock / ATTRACT_SECONDS * len(self.scores))

    def draw_footer(self, canvas: pygame.Surface) -> None:
        look = text.TITLE if int(self.clock * 1.5) % 2 else text.STRONG
        text.write(canvas, "press any button", (CENTRE_X, TEXT_Y - 1), look, "centre")


def _row_area(place: int) -> pygame.Rect:
    return pygame.Rect(_LIST.x + 4, _FIRST_ROW_Y + place * _ROW_HEIGHT, _LIST.w - 8, _ROW_HEIGHT)


def _paint_card(canvas: pygame.Surface, entry: HighScore) -> None:
    x = _CARD.centerx
    medal = "win" if entry.cleared >= TABLES else _MEDALS[entry.cleared * len(_MEDALS) // TABLES]
    draw_centred(canvas, sprite(f"arcade/medal-{medal}"), x, _MEDAL_Y)
    text.write(canvas, entry.initials, (x, _MEDAL_Y - 8), text.HEADLINE, "centre")
    text.write(canvas, _feat(entry.cleared), (x, _FEAT_Y), text.BRIGHT, "centre")
    for slot in range(SLOTS):
        centre = x + (slot - SLOTS // 2) * _CHARM_PITCH, _CHARMS_Y
        draw_centred(canvas, sprite("arcade/socket"), *centre)
        if slot < len(entry.charms):
            draw_centred(canvas, charm_icon(entry.charms[slot]), *centre)
    text.write(canvas, f"code {entry.code}", (x, _CODE_Y), text.TITLE, "centre")
    if entry.daily:
        text.write(canvas, f"daily, {entry.daily}", (x, _DAY_Y), text.QUIET, "centre")


def _feat(cleared: int) -> str:
    if cleared < TABLES:
        return f"reached table {cleared + 1}"
    return "cleared all twelve" if cleared == TABLES else f"{cleared - TABLES} won in overtime"


def _paint_invitation(canvas: pygame.Surface) -> None:
    face = portrait(portrait_file("cat"))[Mood.THINKING]
    draw_centred(canvas, face, _CARD.centerx, _MEDAL_Y + 6)
    words = pygame.Rect(_CARD.x + 6, _CHARMS_Y - 6, _CARD.width - 12, 32)
    invitation = "No scores yet. Win one table, and first place is yours."
    text.write_wrapped(canvas, invitation, words, text.BODY, "centre")
