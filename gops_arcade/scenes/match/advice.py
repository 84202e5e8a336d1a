"""Help for a player who wants it: the coach's suggestion, and what the assist gives away."""

from concurrent.futures import Future

import pygame

from gops_arcade.ai import Thought
from gops_arcade.ai.mixes import likeliest
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.rules import View
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.ui.prompts import TEXT_Y
from gops_arcade.study.coach import Advice, advise

_PLATE = pygame.Rect(4, 165, 0, 11)  # in the prompt bar, where it can cover no card
_PADDING = 4


class Coach:
    def __init__(self, game: Game) -> None:
        self.advice: Advice | None = None
        self._game = game
        self._asked: tuple[View, Future[Advice]] | None = None

    def suggestion(self, view: View) -> int | None:
        """None while the coach is switched off, or still thinking."""
        self.advice = None
        if not self._game.settings.coach:
            return None
        if self._asked is None or self._asked[0] is not view:
            self._asked = view, self._game.thinker.submit(advise, view)
        _, answer = self._asked
        self.advice = answer.result() if answer.done() else None
        return self.advice.card if self.advice else None


def draw_reason(canvas: pygame.Surface, advice: Advice) -> None:
    words = f"{advice.card}: {advice.reason}"
    plate = _PLATE.copy()
    plate.width = fonts.measure(words, fonts.SMALL) + 2 * _PADDING
    draw_panel(canvas, "plate-clubs", plate)
    text.write(canvas, words, (plate.x + _PADDING, TEXT_Y), text.BRIGHT)


def whispers(thought: Thought) -> list[str]:
    """A habit expects nothing of the player, so its own likeliest card is told as well."""
    lines = [f"expects {likeliest(thought.forecast)}"] if thought.forecast else []
    no_favourite = len(thought.mix) > 1 and max(thought.mix.values()) * len(thought.mix) < 1.01
    return [*lines, "any card" if no_favourite else f"likely {likeliest(thought.mix)}"]
