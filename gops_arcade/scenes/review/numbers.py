"""The review's numbers: round by round, what the rival thought and what each card was worth."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import (
    GOLD,
    GREEN,
    INK,
    LILAC,
    LIME,
    MAGENTA,
    MIST,
    SUITS,
    VIOLET,
    Colour,
)
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.art import badge, mark_style, mini_card, room
from gops_arcade.scenes.review.graph import column
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.study.lessons import possessive, sentence, what_to_bid
from gops_arcade.study.marks import Marked

RETRY = Prompt(Action.HISTORY, "retry")
_HEADING = pygame.Rect(4, 2, 312, 24)
_TITLE, _TOKEN, _CARDS, _BADGE, _MARK_WORD = (9, 10), (96, 14), (108, 4), (143, 8), (157, 11)
_CARD_PITCH = 15
_SWING = (311, 11)
_CHARTS = tuple(pygame.Rect(4, y, 312, 38) for y in (27, 66, 105))
_LABEL_WIDTH, _BAR_WIDTH, _BAR_HEIGHT = 68, 14, 17
_COLUMNS = pygame.Rect(77, 0, 234, 0)
_FOOT = pygame.Rect(0, 144, 320, 19)
_SENTENCE = pygame.Rect(6, 147, 308, 14)
_SPENT = text.style(fonts.SMALL, VIOLET)
_PLAYED = text.style(fonts.SMALL, INK)


class Chart(NamedTuple):
    title: str
    values: Mapping[int, float]
    seat: int  # whose cards
    colour: Colour
    full: float | None = None  # the value of the tallest bar there could be
    best: int | None = None


class NumbersScene(Scene):
    def __init__(self, game: Game, analysis: Analysis, index: int) -> None:
        super().__init__(game)
        self.index = index
        self._analysis = analysis
        self._layer = Layer(self._paint)

    @property
    def charts(self) -> list[Chart]:
        """Empty until the round has been worked out."""
        analysis, seat = self._analysis, self._analysis.seat
        if self.index < len(analysis.reviews):
            return self._round_charts(analysis.reviews[self.index])
        if not analysis.finished:
            return []
        own, rivals = analysis.outlooks[seat], analysis.outlooks[1 - seat]
        worth = self._worth(own.card_chances, own.exact)
        return [self._stand_in(rivals.mix), self._best_mix(own.mix), worth]

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.LEFT, "round"), *[RETRY] * self._analysis.can_retry(self.index), BACK

    def handle(self, press: Press) -> None:
        if press.sideways or press.action is Action.CONFIRM:
            self._step(press.sideways or 1)
        elif press.action is RETRY.action and self._analysis.can_retry(self.index):
            self._analysis.retry(self.index)
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        if clicked:
            self._step(-1 if position[0] < CENTRE_X else 1)

    def update(self, seconds: float) -> None:
        self._analysis.update()

    def draw(self, canvas: pygame.Surface) -> None:
        is_ready = self.index < len(self._analysis.reviews) or self._analysis.finished
        self._layer.draw(canvas, (self.index, is_ready))

    def _step(self, by: int) -> None:
        self.index = (self.index + by) % (len(self._analysis.match.history) + self._analysis.asks)
        self.game.audio.play("page")

    def _round_charts(self, marked: Marked) -> list[Chart]:
        seat, voices, review = self._analysis.seat, self._analysis.voices, marked.review
        thought = self._analysis.record.bids[self.index][1 - seat].thought
        rival, middle = self._stand_in(review.rival_mix), self._best_mix(review.best_mix)
        if thought:
            title = f"{possessive(voices.rival)} real odds of each bid"
            rival = Chart(title, thought.mix, 1 - seat, SUITS[1 - seat].bright)
        if thought and thought.forecast:
            middle = Chart(f"their guess at {voices.whose} bid", thought.forecast, seat, MAGENTA)
        best = marked.best_card if marked.mark else None
        return [rival, middle, self._worth(review.card_chances, review.exact)._replace(best=best)]

    def _worth(self, chances: Mapping[int, float], exact: bool) -> Chart:
        seat, whose = self._analysis.seat, self._analysis.voices.whose
        title = f"{whose} win chance by card{'' if exact else ', roughly'}"
        return Chart(title, chances, seat, SUITS[seat].bright, full=1)

    def _stand_in(self, mix: Mapping[int, float]) -> Chart:
        """Nobody knows a person's odds, so these are grey, and say whose they are."""
        title = f"a solver's odds, not {possessive(self._analysis.voices.rival)}"
        return Chart(title.replace("not your", "not yours"), mix, 1 - self._analysis.seat, MIST)

    def _best_mix(self, mix: Mapping[int, float]) -> Chart:
        return Chart(f"{self._analysis.voices.whose} safest mix", mix, self._analysis.seat, GREEN)

    def _paint(self, canvas: pygame.Surface) -> None:
        analysis, charts = self._analysis, self.charts
        match = analysis.match
        canvas.blit(room(1), (0, 0))
        canvas.fill(INK, _FOOT)
        draw_panel(canvas, "panel-dim", _HEADING)
        text.write(canvas, f"round {self.index + 1}/{match.rules.cards}", _TITLE, text.TITLE)
        draw_centred(canvas, sprite(f"prizes/token-{match.prizes[self.index]}"), *_TOKEN)
        for box, chart in zip(_CHARTS, charts, strict=False):
            self._paint_chart(canvas, box, chart)
        if not charts:
            words = "working it out..."
        elif self.index < len(analysis.reviews):
            self._paint_result(canvas, analysis.reviews[self.index])
            words = sentence(analysis.reviews[self.index], analysis.voices)
        else:
            words = what_to_bid(analysis.outlooks[analysis.seat], analysis.voices)
        text.write_wrapped(canvas, words, _SENTENCE, text.ACCENT, "centre")

    def _paint_result(self, canvas: pygame.Surface, marked: Marked) -> None:
        seat, review = self._analysis.seat, marked.review
        canvas.blit(mini_card(seat, marked.card), _CARDS)
        canvas.blit(mini_card(1 - seat, marked.rival_card), (_CARDS[0] + _CARD_PITCH, _CARDS[1]))
        if marked.mark:
            canvas.blit(badge(marked.mark), _BADGE)
            text.write(canvas, marked.mark.value, _MARK_WORD, mark_style(marked.mark))
        swing = f"win chance {review.before:.0%} → {review.after:.0%}"
        text.write(canvas, swing, _SWING, text.BRIGHT, "right")

    def _paint_chart(self, canvas: pygame.Surface, box: pygame.Rect, chart: Chart) -> None:
        match = self._analysis.match
        draw_panel(canvas, "panel-idle", box)
        label = pygame.Rect(box.x + 5, box.y + 4, _LABEL_WIDTH - 2, box.height - 8)
        text.write_wrapped(canvas, chart.title, label, text.style(fonts.SMALL, chart.colour))
        spent = [past.bids[chart.seat] for past in match.history]
        full, floor = chart.full or max(chart.values.values()) or 1, box.bottom - 11
        is_tight = _COLUMNS.width // match.rules.cards <= fonts.measure("100%", fonts.SMALL)
        for card in match.rules.deck:
            x = column(_COLUMNS, card - 1, match.rules.cards).centerx
            is_held = card not in spent[: self.index]
            look = text.BODY if is_held else _SPENT
            if card in spent[self.index : self.index + 1]:
                canvas.fill(GOLD, (x - _BAR_WIDTH // 2, floor + 1, _BAR_WIDTH, 7))
                look = _PLAYED
            text.write(canvas, str(card), (x, floor + 2), look, "centre")
            if is_held:
                value = min(full, chart.values.get(card, 0.0))
                percent, height = round(100 * value), max(1, round(_BAR_HEIGHT * value / full))
                is_best = chart.best is not None and value >= min(full, chart.values[chart.best])
                colour = LIME if is_best else chart.colour if percent else LILAC
                canvas.fill(colour, (x - _BAR_WIDTH // 2, floor - height, _BAR_WIDTH, height))
                if percent:
                    figure = "100" if percent == 100 and is_tight else f"{percent}%"
                    text.write(canvas, figure, (x, floor - height - 6), text.BRIGHT, "centre")
