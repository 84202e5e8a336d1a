"""Entering a run's code, to play the same doors, rivals and deals."""

import functools
from collections.abc import Callable

import pygame

from gops_arcade.arcade import Run, seed_of
from gops_arcade.arcade.codes import ALPHABET, CODE_LENGTH, as_coded
from gops_arcade.content.assets import portrait_file
from gops_arcade.content.rival import Rival
from gops_arcade.graphics.sprites import Mood, draw_centred
from gops_arcade.graphics.widgets import face
from gops_arcade.scenes.arcade.letters import MONITOR, LetterScene
from gops_arcade.scenes.game import Game


class CodeScene(LetterScene):
    def __init__(self, game: Game, start: Callable[[int], None]) -> None:
        """`start` is given the seed, and replaces this scene."""
        super().__init__(game, "run code", ALPHABET, CODE_LENGTH)
        self._start = start
        self._refused: str | None = None

    @property
    def note(self) -> str:
        if self.is_full:
            return f"first up: {_first_rival(self.letters).name}"
        if self.letters == self._refused:
            return f"a code has {CODE_LENGTH} letters and digits"
        return "the same code, the same run"

    def typed(self, text: str) -> None:
        super().typed(as_coded(text))

    def finish(self) -> None:
        if not self.is_full:
            self._refused = self.letters
            self.game.audio.play("deny")
            return
        self.game.audio.play("confirm")
        self._start(seed_of(self.letters))

    def draw_monitor(self, canvas: pygame.Surface) -> None:
        who = _first_rival(self.letters).portrait if self.is_full else portrait_file("stranger")
        draw_centred(canvas, face(who, Mood.IDLE, self.clock), *MONITOR.center)


@functools.lru_cache(maxsize=1)
def _first_rival(code: str) -> Rival:
    """Lets two people see at a glance that they have entered the same code."""
    return Run.begin(seed_of(code)).doors[0].rival
