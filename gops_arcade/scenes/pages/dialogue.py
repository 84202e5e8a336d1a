"""A message over the scene beneath, with a speaker or a question if it needs one."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.campaign import Rival
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.sprites import PORTRAIT_SIZE, Mood, draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import bob, face
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.scenes.ui.speech import Typewriter

_BOX = pygame.Rect(16, 51, 288, 60)
_MARGIN = 6
_BUTTON_SIZE = (78, 13)


class Dialogue(Scene):
    """Back always closes it, and chooses nothing."""

    is_overlay = True
    deaf_seconds = 0.2  # a press that was meant for the scene beneath must not dismiss it

    def __init__(
        self,
        game: Game,
        heading: str,
        words: str,
        buttons: Sequence[Button] = (),
        speaker: Rival | None = None,
        box: pygame.Rect = _BOX,
    ) -> None:
        """A `box` lower than a portrait shows none."""
        super().__init__(game)
        self.heading = heading
        self.words = words
        self._speaker = speaker if box.height > PORTRAIT_SIZE else None
        self._box = box
        self._page = self._box.inflate(-2 * _MARGIN - 4, -2 * _MARGIN)
        if self._speaker:
            self._page.left += PORTRAIT_SIZE + _MARGIN
            self._page.width -= PORTRAIT_SIZE + _MARGIN
        voice = speaker.voice if speaker else None
        rows = (self._page.height - 9) // text.LINE_HEIGHT - bool(buttons)
        self._typewriter = Typewriter(game.audio, words, voice, self._page.width, rows)
        if not speaker:
            self._typewriter.advance()
        self.menu = self._button_row(buttons) if buttons else None

    def prompts(self) -> Sequence[Prompt]:
        if self._asking:
            return Prompt(Action.LEFT, "choose"), OK, BACK
        return (Prompt(Action.CONFIRM, "next"),)

    def handle(self, press: Press) -> None:
        if self.is_deaf:
            return
        if press.action is Action.BACK:
            self.leave()
        elif self.menu and self._asking:
            self.menu.handle(press)
        elif press.action is Action.CONFIRM:
            self.game.audio.play("page")
            if not self._typewriter.advance():
                self.game.stack.pop()

    def point(self, position: Point, clicked: bool) -> None:
        if self.menu and self._asking:
            self.menu.point(position, clicked)
        else:
            super().point(position, clicked)

    def update(self, seconds: float) -> None:
        self._typewriter.update(seconds)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_panel(canvas, "panel", self._box)
        if self._speaker:
            picture = face(self._speaker.portrait, Mood.IDLE, self.clock)
            canvas.blit(picture, (self._box.x + _MARGIN, self._box.y + _MARGIN))
        text.write(canvas, self.heading, self._page.topleft, text.TITLE, width=self._page.width)
        self._typewriter.draw(canvas, self._page.move(0, 12), text.BRIGHT, False, text.LINE_HEIGHT)
        if self.menu and self._asking:
            self.menu.draw(canvas, self.clock)
        elif self._typewriter.seconds_shown >= 0:
            right, bottom = self._box.bottomright
            draw_centred(canvas, sprite("ui/more-down"), right - 10, bottom - 8 + bob(self.clock))

    @property
    def _asking(self) -> bool:
        return self.menu is not None and self._typewriter.on_last_page

    def _button_row(self, buttons: Sequence[Button]) -> ButtonRow:
        area = pygame.Rect(0, 0, _BUTTON_SIZE[0] * len(buttons), _BUTTON_SIZE[1])
        area.midbottom = self._page.centerx, self._box.bottom - 4
        rows = [Button(button.label, partial(self._choose, button.act)) for button in buttons]
        return ButtonRow(self.game.audio, rows, area)

    def _choose(self, act: Callable[[], None]) -> None:
        self.game.stack.pop()
        act()


def confirm(game: Game, heading: str, words: str, label: str, act: Callable[[], None]) -> None:
    """Ask before something is lost. The safe answer is the one selected."""
    buttons = [Button("cancel", lambda: None), Button(label, act)]
    game.stack.push(Dialogue(game, heading, words, buttons))
