"""A pack's opening, its ending, and the scene at the end of each wing."""

from collections.abc import Sequence
from typing import Literal

import pygame

from gops_arcade.campaign.pack import StoryPage
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import CENTRE_X, STAGE, WIDTH
from gops_arcade.graphics.palette import AMBER, INK
from gops_arcade.graphics.particles import Particles
from gops_arcade.graphics.scenery import STORY_SIZE, story_picture
from gops_arcade.graphics.sprites import draw_panel
from gops_arcade.graphics.widgets import draw_twinkle
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import Prompt
from gops_arcade.scenes.ui.speech import Typewriter

Story = Literal["opening", "wing", "ending"]
_PICTURE_HEIGHT = STORY_SIZE[1]
_WORDS = pygame.Rect(16, 138, 288, 24)
_RIBBON_Y, _RIBBON_HEIGHT, _RIBBON_MARGIN = 119, 16, 10
_TWINKLES = ((52, 14), (268, 22), (118, 8), (214, 40))


class StoryScene(Scene):
    """One page. Each replaces the one before, so that a wipe turns it."""

    def __init__(
        self, game: Game, story: Story, pages: Sequence[StoryPage], ribbon: str = ""
    ) -> None:
        """The `ribbon` is a cheer across the foot of the first picture."""
        super().__init__(game)
        self.story = story
        self.ribbon = ribbon
        self.page, *self._rest = pages
        self.music = "champion" if story == "ending" else None
        self._picture = story_picture(self.page.picture)
        self._words = Typewriter(game.audio, self.page.words, None, _WORDS.width, 3)
        self._confetti = Particles(game.effects)
        is_finale = story == "ending" and not self._rest
        if is_finale:
            game.audio.play("jingle-ending")
        if (is_finale or ribbon) and not game.settings.reduced_motion:
            self._confetti.confetti(*((160, 12) if is_finale else (40, 2)))

    def prompts(self) -> Sequence[Prompt]:
        return Prompt(Action.CONFIRM, "next"), Prompt(Action.BACK, "skip")

    def handle(self, press: Press) -> None:
        if press.action in (Action.BACK, Action.PAUSE):
            self.leave()
        elif press.action is Action.CONFIRM and not self._words.advance():
            if self._rest:
                self.game.stack.replace(StoryScene(self.game, self.story, self._rest))
            else:
                self.game.stack.pop()

    def update(self, seconds: float) -> None:
        self._words.update(seconds)
        self._confetti.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._picture, (0, 0))
        for index, centre in enumerate(_TWINKLES):
            draw_twinkle(canvas, centre, self.clock + index * 0.7)
        self._confetti.draw(canvas)
        canvas.fill(INK, (0, _PICTURE_HEIGHT, WIDTH, STAGE.height - _PICTURE_HEIGHT))
        canvas.fill(AMBER, (0, _PICTURE_HEIGHT, WIDTH, 1))
        if self.ribbon:
            width = fonts.measure(self.ribbon, fonts.BOLD) + 2 * _RIBBON_MARGIN
            plate = pygame.Rect(CENTRE_X - width // 2, _RIBBON_Y, width, _RIBBON_HEIGHT)
            draw_panel(canvas, "panel", plate)
            text.write(canvas, self.ribbon, (CENTRE_X, plate.y + 4), text.TITLE, "centre")
        self._words.draw(canvas, _WORDS, text.BRIGHT, centred=True, pitch=text.LINE_HEIGHT)
