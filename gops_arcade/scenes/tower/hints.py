"""Hints, which the doorman gives one at a time and only when asked."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.campaign import Level
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text, widgets
from gops_arcade.graphics.canvas import WIDTH, Layer, Point
from gops_arcade.graphics.palette import INK, LILAC
from gops_arcade.graphics.scenery import backdrop
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.pages.menu_scene import draw_sign
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.scenes.ui.speech import SPOKEN, draw_speech_box

_STEP_NAMES = {
    1: ("the answer",),
    2: ("a nudge", "the answer"),
    3: ("a nudge", "a clue", "the answer"),
}
_HOST = pygame.Rect(9, 33, 96, 96)
_RIVAL = (258, 50)
_MOUTH, _WORDS_WIDTH = (114, 84), 120
_MOST_LINES = 13
_FOOT = pygame.Rect(0, 143, WIDTH, 37)
_STEPS = pygame.Rect(14, 148, 294, 14)
_ASIDE = text.style(fonts.SMALL, LILAC)


class HintScene(Scene):
    deaf_seconds = 0.2  # a doubled press must not give away a hint

    def __init__(
        self, game: Game, level: Level, given: int, on_give: Callable[[int], None]
    ) -> None:
        """Opening it asks for the first of several hints; the answer needs a press of its own."""
        super().__init__(game)
        self._level = level
        self._host = game.tutorial.rivals[0]
        self._rival = level.rivals[0]
        self._layer = Layer(self._paint)
        self._on_give = on_give
        self._names = _STEP_NAMES[len(level.hints)]
        self.given = min(given, len(level.hints))
        steps = [Button(name, partial(self._ask, n)) for n, name in enumerate(self._names)]
        rows = [*steps, Button("close", game.stack.pop)]
        self.menu = ButtonRow(game.audio, rows, _STEPS, max(0, self.given - 1))
        if not given and len(steps) > 1:
            self._ask(0)

    @property
    def words(self) -> str:
        step = self.menu.index
        if step == len(self._names):
            return "Keep an eye on your notebook, kid. A habit has a shape."
        if step < self.given:
            return self._level.hints[step]
        if step > self.given:
            return f"One thing at a time, kid. Try {self._names[self.given]} first."
        return f"Want {self._names[step]}? Say the word. It costs you no stars, only the fun."

    def _ask(self, step: int) -> None:
        if step == self.given:
            self.given += 1
            self._on_give(self.given)
            self.game.audio.play(f"voice-{self._host.voice}")
        elif step > self.given:
            self.menu.select(self.given)

    def prompts(self) -> Sequence[Prompt]:
        choose, step = Prompt(Action.LEFT, "choose"), self.menu.index
        if step < self.given:
            return choose, BACK
        asks = step == self.given < len(self._names)
        return choose, Prompt(Action.CONFIRM, "tell me") if asks else OK, BACK

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE):
            self.leave()
        elif press.action is not Action.CONFIRM or not self.is_deaf:
            self.menu.handle(press)

    def point(self, position: Point, clicked: bool) -> None:
        self.menu.point(position, clicked and not self.is_deaf)

    def draw(self, canvas: pygame.Surface) -> None:
        is_hint = self.menu.index < self.given
        self._layer.draw(canvas, self.words)
        mood = Mood.THINKING if is_hint else Mood.IDLE
        canvas.blit(widgets.enlarged(widgets.face(self._host.portrait, mood, self.clock)), _HOST)
        canvas.blit(widgets.face(self._rival.portrait, Mood.IDLE, self.clock, 1), _RIVAL)
        self.menu.draw(canvas, self.clock)
        pitch = _STEPS.width // len(self.menu.rows)
        for step in range(self.given, len(self._names)):
            draw_centred(canvas, sprite("ui/padlock"), _STEPS.x + step * pitch + 4, _STEPS.top + 1)

    def _paint(self, canvas: pygame.Surface) -> None:
        """The doorman has drawn the player aside, and the rival waits across the room."""
        canvas.blit(backdrop(self._level.backdrop), (0, 0))
        canvas.fill(INK, _FOOT)
        draw_sign(canvas, "a word in your ear")
        draw_panel(canvas, "panel-clubs", _HOST.inflate(6, 6))
        widgets.draw_name_plate(canvas, (_HOST.centerx - 24, _HOST.bottom - 46), self._host.name, 2)
        widgets.draw_frame(canvas, _RIVAL)
        widgets.draw_name_plate(canvas, _RIVAL, self._rival.name, 1)
        lines = min(len(fonts.wrap(self.words, fonts.SMALL, _WORDS_WIDTH)), _MOST_LINES)
        bubble = pygame.Rect(0, 0, _WORDS_WIDTH + 12, lines * text.LINE_HEIGHT + 11)
        bubble.midleft = _MOUTH
        draw_speech_box(canvas, bubble)
        look = SPOKEN if self.menu.index < self.given else _ASIDE
        text.write_wrapped(canvas, self.words, bubble.inflate(-12, -13), look, "centre")
