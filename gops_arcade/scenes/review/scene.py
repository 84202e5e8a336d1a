"""The review's first page: the rounds that decided the match, each in a sentence."""

from collections import Counter
from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import CENTRE_X, Layer, Point
from gops_arcade.graphics.palette import GOLD, LIME, MIST, SUITS
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.review.analysis import Analysis
from gops_arcade.scenes.review.art import badge, mark_style, mini_card, portrait_of, room
from gops_arcade.scenes.review.graph import column, draw_curve
from gops_arcade.scenes.review.numbers import RETRY, NumbersScene
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.study.lessons import MOST, deciding_rounds, possessive, sentence, what_to_bid
from gops_arcade.study.marks import Mark, Marked

_PORTRAIT = (8, 8)
_CHART = pygame.Rect(62, 4, 254, 56)
_CURVE = pygame.Rect(67, 16, 244, 26)
_HEADING_Y, _MARKS_Y = 8, 51
_FIRST_ROW, _ROW_PITCH = pygame.Rect(4, 62, 312, 33), 34
# From a row's corner.
_ROUND, _MARK_WORD, _BADGE = (7, 6), (20, 19), (5, 16)
_TOKEN, _OWN_CARD, _RIVAL_CARD = (57, 10), (73, 6), (87, 6)
_WORDS = pygame.Rect(106, 6, 174, 21)
_WIDE_WORDS = pygame.Rect(106, 6, 201, 21)
_BETTER_WORD, _BETTER_CARD = (294, 3), (287, 10)
_TALLY_BADGE, _TALLY_COUNT, _TALLY_WORD_Y = (-12, 6), (3, 8), 21
_NONE_COUNTED = text.style(fonts.BOLD, MIST)
_BETTER = text.style(fonts.SMALL, LIME)


class ReviewScene(Scene):
    music = "study"

    def __init__(self, game: Game, analysis: Analysis) -> None:
        super().__init__(game)
        self.analysis = analysis
        self.index = 0
        self.rounds: list[int] = []  # those of the lessons, once they are known
        self._layer = Layer(self._paint)
        self._choose_lessons()

    def prompts(self) -> Sequence[Prompt]:
        lesson, seat = Prompt(Action.UP, "lesson"), Prompt(Action.LEFT, "seat")
        return lesson, seat, Prompt(Action.CONFIRM, "numbers"), *[RETRY] * self._can_retry, BACK

    @property
    def _can_retry(self) -> bool:
        return bool(self.rounds) and self.analysis.can_retry(self.rounds[self.index])

    def handle(self, press: Press) -> None:
        if press.upwards and self.rounds:
            self._select((self.index - press.upwards) % len(self.rounds))
        elif press.sideways:
            self._change_seat()
        elif press.action is Action.CONFIRM:
            self._open(self.rounds[self.index] if self.rounds else 0)
        elif press.action is RETRY.action and self._can_retry:
            self.analysis.retry(self.rounds[self.index])
        else:
            super().handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        for index, number in enumerate(self.rounds):
            if _row(index).collidepoint(position):
                self._select(index)
                if clicked:
                    self._open(number)
        if clicked and widgets.portrait_area(_PORTRAIT).collidepoint(position):
            self._change_seat()
        elif clicked and _CHART.collidepoint(position):
            cards = self.analysis.match.rules.cards
            self._open(max(0, (position[0] - _CURVE.left) * cards // _CURVE.width))

    def update(self, seconds: float) -> None:
        if not self.rounds:
            self.analysis.update()
            self._choose_lessons()

    def draw(self, canvas: pygame.Surface) -> None:
        analysis, seat = self.analysis, self.analysis.seat
        self._layer.draw(canvas, (seat, len(analysis.reviews), analysis.finished))
        winners = analysis.match.winners
        mood = Mood.HURT if winners and seat not in winners else Mood.IDLE
        mood = mood if analysis.finished else Mood.THINKING
        face = widgets.face(portrait_of(analysis.record, seat), mood, self.clock)
        canvas.blit(face, _PORTRAIT)
        if self.rounds:
            band = column(_CURVE, self.rounds[self.index], analysis.match.rules.cards)
            band.height = _CHART.bottom - band.top - 2
            for frame in (_row(self.index), band):
                pygame.draw.rect(canvas, GOLD, frame, width=1, border_radius=2)
            y = _row(self.index).top - 1 - widgets.bob(self.clock)
            draw_centred(canvas, sprite("ui/more-up"), band.centerx, min(y, band.bottom + 2))

    def _choose_lessons(self) -> None:
        analysis = self.analysis
        lessons = deciding_rounds(analysis.reviews, MOST - analysis.asks)
        now = [len(analysis.match.history)] * analysis.asks
        self.rounds = [*now, *(marked.round for marked in lessons)] if analysis.finished else []
        self.index = 0
        faults = [marked for marked in lessons if marked.mark and marked.mark.is_fault]
        if self.rounds and faults and not analysis.asks:
            self.index = lessons.index(max(faults, key=lambda marked: marked.cost))

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.game.audio.play("move")

    def _change_seat(self) -> None:
        self.analysis = self.analysis.other_seat
        self._choose_lessons()
        self.game.audio.play("page")

    def _open(self, number: int) -> None:
        if pages := len(self.analysis.match.history) + self.analysis.asks:
            self.game.audio.play("confirm")
            self.game.stack.push(NumbersScene(self.game, self.analysis, min(number, pages - 1)))

    def _paint(self, canvas: pygame.Surface) -> None:
        analysis = self.analysis
        canvas.blit(room(1), (0, 0))
        border = widgets.portrait_area(_PORTRAIT).inflate(8, 8)
        draw_panel(canvas, f"panel-{SUITS[analysis.seat].name}", border)
        self._paint_chart(canvas)
        for index, number in enumerate(self.rounds):
            draw_panel(canvas, "panel-dim", _row(index))
            area = _row(index)
            token = sprite(f"prizes/token-{analysis.match.prizes[number]}")
            canvas.blit(token, area.move(_TOKEN))
            text.write(canvas, f"round {number + 1}", area.move(_ROUND).topleft, text.ACCENT)
            if number < len(analysis.reviews):
                self._paint_lesson(canvas, area, analysis.reviews[number])
            else:
                text.write(canvas, "to bid now", area.move(_ROUND[0], _MARK_WORD[1]).topleft)
                words = what_to_bid(analysis.outlooks[analysis.seat], analysis.voices)
                text.write_wrapped(canvas, words, _WIDE_WORDS.move(area.topleft), text.BRIGHT)
        if 0 < len(self.rounds) < MOST and any(marked.mark for marked in analysis.reviews):
            self._paint_tally(canvas, _row(len(self.rounds)))
        if not self.rounds:
            words = "no bids to go through" if analysis.finished else "working it out..."
            draw_panel(canvas, "panel-dim", _row(1))
            text.write(canvas, words, (CENTRE_X, _row(1).centery - 3), text.STRONG, "centre")

    def _paint_chart(self, canvas: pygame.Surface) -> None:
        analysis, voices = self.analysis, self.analysis.voices
        scores, cards = analysis.match.scores, analysis.match.rules.cards
        draw_panel(canvas, "panel-dim", _CHART)
        heading = f"{possessive(voices.player)} win chance"
        text.write(canvas, heading, (_CURVE.left + 1, _HEADING_Y), text.ACCENT)
        result = f"{scores[analysis.seat]}-{scores[1 - analysis.seat]} against {voices.them}"
        text.write(canvas, result, (_CURVE.right, _HEADING_Y), text.BODY, "right")
        draw_curve(canvas, _CURVE, analysis)
        for marked in analysis.reviews:
            image = badge(marked.mark) if marked.mark else sprite("ui/dot-off")
            draw_centred(canvas, image, column(_CURVE, marked.round, cards).centerx, _MARKS_Y)

    def _paint_tally(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        """In a row that no lesson needs. It is also the key to the marks under the graph."""
        draw_panel(canvas, "panel-idle", area)
        counts = Counter(marked.mark for marked in self.analysis.reviews)
        for place, mark in enumerate(Mark):
            x = column(area, place, len(Mark)).centerx
            count, look = counts[mark], mark_style(mark) if counts[mark] else text.QUIET
            canvas.blit(badge(mark), (x + _TALLY_BADGE[0], area.y + _TALLY_BADGE[1]))
            at = x + _TALLY_COUNT[0], area.y + _TALLY_COUNT[1]
            text.write(canvas, str(count), at, text.STRONG if count else _NONE_COUNTED)
            text.write(canvas, mark.value, (x, area.y + _TALLY_WORD_Y), look, "centre")

    def _paint_lesson(self, canvas: pygame.Surface, area: pygame.Rect, marked: Marked) -> None:
        seat, box = self.analysis.seat, _WIDE_WORDS
        canvas.blit(mini_card(seat, marked.card), area.move(_OWN_CARD))
        canvas.blit(mini_card(1 - seat, marked.rival_card), area.move(_RIVAL_CARD))
        if mark := marked.mark:
            canvas.blit(badge(mark), area.move(_BADGE))
            text.write(canvas, mark.name, area.move(_MARK_WORD).topleft, mark_style(mark))
            if mark.is_fault:
                box = _WORDS
                text.write(canvas, "better", area.move(_BETTER_WORD).topleft, _BETTER, "centre")
                canvas.blit(mini_card(seat, marked.best_card), area.move(_BETTER_CARD))
        words = sentence(marked, self.analysis.voices)
        text.write_wrapped(canvas, words, box.move(area.topleft), text.BRIGHT)


def _row(index: int) -> pygame.Rect:
    return _FIRST_ROW.move(0, index * _ROW_PITCH)
