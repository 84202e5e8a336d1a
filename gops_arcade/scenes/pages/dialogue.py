"""A message over the scene beneath, with a speaker or a question if it needs one."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from gops_arcade.campaign import Rival
from gops_arcade.controls import Action, Press
from gops_arcade.graphics import text
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.sprites import Mood, draw_centred, draw_panel, sprite
from gops_arcade.graphics.widgets import bob, draw_frame, face
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.menu import Button, ButtonRow
from gops_arcade.scenes.ui.prompts import BACK, OK, Prompt
from gops_arcade.scenes.ui.speech import Typewriter, doorman

_BOX = pygame.Rect(8, 45, 304, 72)
_FACE = (_BOX.x + 14, _BOX.y + 12)
_PAGE = pygame.Rect(84, _BOX.y + 7, 221, 58)
_BUTTON_SIZE = (74, 13)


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
    ) -> None:
        super().__init__(game)
        self.heading = heading
        self.words = words
        self._speaker = speaker
        voice = speaker.voice if speaker else None
        rows = (_PAGE.height - 9) // text.LINE_HEIGHT - 2 * bool(buttons)
        self._typewriter = Typewriter(game.audio, words, voice, _PAGE.width, rows)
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
        draw_panel(canvas, "panel", _BOX)
        draw_frame(canvas, _FACE)
        if self._speaker:
            canvas.blit(face(self._speaker.portrait, Mood.IDLE, self.clock), _FACE)
        else:
            canvas.blit(doorman(Mood.THINKING, self.clock), _FACE)
        text.write(canvas, self.heading, _PAGE.topleft, text.TITLE, width=_PAGE.width)
        self._typewriter.draw(canvas, _PAGE.move(0, 12), text.BRIGHT, False, text.LINE_HEIGHT)
        if self.menu and self._asking:
            self.menu.draw(canvas, self.clock)
        elif self._typewriter.seconds_shown >= 0:
            right, bottom = _BOX.bottomright
            draw_centred(canvas, sprite("ui/more-down"), right - 10, bottom - 8 + bob(self.clock))

    @property
    def _asking(self) -> bool:
        return self.menu is not None and self._typewriter.on_last_page

    def _button_row(self, buttons: Sequence[Button]) -> ButtonRow:
        area = pygame.Rect(0, 0, _BUTTON_SIZE[0] * len(buttons), _BUTTON_SIZE[1])
        area.bottomleft = _PAGE.left, _BOX.bottom - 6
        rows = [Button(button.label, partial(self._choose, button.act)) for button in buttons]
        return ButtonRow(self.game.audio, rows, area)

    def _choose(self, act: Callable[[], None]) -> None:
        self.game.stack.pop()
        act()


class Confirmation(Dialogue):
    def __init__(self, game: Game, heading: str, words: str, go_ahead: Button) -> None:
        super().__init__(game, heading, words, [Button("cancel", self._cancel), go_ahead])
        self.asker: Scene | None = None  # a menu that closed to ask, and is back on a cancel

    def leave(self) -> None:
        super().leave()
        self._cancel()

    def _cancel(self) -> None:
        if self.asker:
            self.game.stack.push(self.asker)


def confirm(game: Game, heading: str, words: str, label: str, act: Callable[[], None]) -> None:
    """Ask before something is lost. The safe answer is the one selected."""
    game.stack.push(Confirmation(game, heading, words, Button(label, act)))
