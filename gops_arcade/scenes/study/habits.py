"""The player's own bids on graph paper, and what the reader makes of them."""

from collections.abc import Sequence
from concurrent.futures import Future

import pygame

from gops_arcade.ai import best_hunch
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.sprites import Mood, draw_panel, sprite
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.notebook.dossier import PRIZE, ROUND, NotebookPage, marks_of
from gops_arcade.scenes.notebook.plot import PEN, draw_plot
from gops_arcade.scenes.review.art import room
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.study.shelf import MatchShelf
from gops_arcade.scenes.study.solver import SOLVER
from gops_arcade.scenes.ui.prompts import BACK, Prompt
from gops_arcade.scenes.ui.speech import Bubble, Spot
from gops_arcade.study.habits import RECENT_MATCHES, as_chosen, hunch_in_words, is_own

_HEADING = (8, 8)
_PAPER = pygame.Rect(76, 4, 240, 122)
_PLOTS = ((PRIZE, pygame.Rect(80, 8, 115, 114)), (ROUND, pygame.Rect(197, 8, 115, 114)))
_KEY = pygame.Rect(4, 38, 68, 30)
_KEY_PITCH, _KEY_ICON, _KEY_WORDS = 11, (6, 6), (17, 7)
_PORTRAIT = (14, 82)
_SPEECH = Spot(pygame.Rect(8, 139, 304, 21), "up", 34)


class HabitsScene(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.views: list[View] = []  # oldest first
        self.verdict = ""
        self._shelf = MatchShelf(game.store.matches)
        self._looked_at = 0
        self._hunch: Future[str | None] | None = None
        self._bubble: Bubble | None = None
        self._layer = Layer(self._paint)

    def prompts(self) -> Sequence[Prompt]:
        return (BACK,)

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.CONFIRM):
            self.leave()

    def update(self, seconds: float) -> None:
        if self._bubble:
            self._bubble.update(seconds)
        elif self._hunch is None:
            self._gather()
        elif self._hunch.done():
            self.verdict = hunch_in_words(self._hunch.result(), len(self.views))
            self._bubble = Bubble(self.game.audio, self.verdict, SOLVER.voice, 1, _SPEECH, True)

    def draw(self, canvas: pygame.Surface) -> None:
        self._layer.draw(canvas, self._hunch is None)
        mood = Mood.THINKING
        if self._hunch and self._bubble:
            mood = Mood.GLOATING if self._hunch.result() else Mood.IDLE
            self._bubble.draw(canvas, _SPEECH)
        canvas.blit(widgets.face(SOLVER.portrait, mood, self.clock), _PORTRAIT)

    def _gather(self) -> None:
        """At most one record a frame."""
        shelf = self._shelf
        unseen = enumerate(shelf.volumes[self._looked_at :], self._looked_at + 1)
        own = next(((upto, volume) for upto, volume in unseen if is_own(volume.summary)), None)
        if len(self.views) == RECENT_MATCHES or (own is None and shelf.is_complete):
            self._hunch = self.game.thinker.submit(best_hunch, self.views)
        elif own is None:
            self._looked_at = len(shelf.volumes)
            shelf.read_some()
        else:
            self._looked_at, volume = own
            record = self.game.store.matches.load(volume.name)
            if record and (view := as_chosen(record)).history:
                self.views.insert(0, view)

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(room(1), (0, 0))
        for row, word in enumerate(("your", "habits")):
            text.write(canvas, word, (_HEADING[0], _HEADING[1] + row * _KEY_PITCH), text.TITLE)
        draw_panel(canvas, "bubble", _PAPER)
        marks = marks_of([NotebookPage(view, 0) for view in self.views]) if self._hunch else []
        for axis, area in _PLOTS:
            draw_plot(canvas, area, marks, axis)
        draw_panel(canvas, "bubble", _KEY)
        for row, (age, words) in enumerate((("new", "last match"), ("old", "earlier"))):
            line = _KEY.move(0, row * _KEY_PITCH)
            canvas.blit(sprite(f"notebook/{age}-1"), line.move(_KEY_ICON))
            text.write(canvas, words, line.move(_KEY_WORDS).topleft, PEN)
        draw_panel(canvas, "panel-clubs", widgets.portrait_area(_PORTRAIT).inflate(6, 6))
