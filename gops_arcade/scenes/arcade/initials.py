"""Three initials for a place in the top ten."""

from collections.abc import Callable

import pygame

from gops_arcade.arcade.scores import INITIAL_LETTERS, INITIALS, UNSIGNED
from gops_arcade.content.assets import portrait_file
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.sprites import Mood, draw_centred, portrait
from gops_arcade.scenes.arcade.letters import MONITOR, LetterScene
from gops_arcade.scenes.arcade.top_ten import ordinal
from gops_arcade.scenes.game import Game
from gops_arcade.storage.arcade import arcade_file

_CLEAR_OF_THE_LETTERS = pygame.Rect(178, 0, 142, 163)


class InitialsScene(LetterScene):
    def __init__(self, game: Game, place: int, signed: Callable[[], None]) -> None:
        self._file = arcade_file(game.store)
        last = self._file.value.initials
        super().__init__(
            game, "high score!", INITIAL_LETTERS, INITIALS, "" if last == UNSIGNED else last
        )
        self._place = place
        self._signed = signed
        self._confetti = Particles(game.effects)
        if not game.settings.reduced_motion:
            self._confetti.confetti(40, 1.5)

    @property
    def note(self) -> str:
        score = self._file.value.scores[self._place].score
        return f"{ordinal(self._place)} with {score}. your initials?"

    def finish(self) -> None:
        cabinet = self._file.value
        initials = self.letters + UNSIGNED[len(self.letters) :]
        cabinet.sign(self._place, initials if self.letters else cabinet.initials)
        self._file.save()
        self.game.audio.play("star")
        self._signed()

    def update(self, seconds: float) -> None:
        self._confetti.update(seconds)

    def draw_monitor(self, canvas: pygame.Surface) -> None:
        mood = Mood.THINKING if self.letters and not self.is_full else Mood.GLOATING
        draw_centred(canvas, portrait(portrait_file("cat"))[mood], *MONITOR.center)
        canvas.set_clip(_CLEAR_OF_THE_LETTERS)
        self._confetti.draw(canvas)
        canvas.set_clip(None)
