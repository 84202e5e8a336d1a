"""Spelling a few letters at the foyer's cabinet: typed, clicked, or picked with a d-pad."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame

from gops_arcade.controls import Action, KeyboardHalf, Press
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import Layer, Point
from gops_arcade.graphics.palette import GOLD, LIME, UMBER, VIOLET
from gops_arcade.graphics.sprites import draw_panel, picture
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.scene import Scene
from gops_arcade.scenes.ui.prompts import BACK, Prompt

ERASE, DONE = "del", "end"
MONITOR = pygame.Rect(203, 43, 70, 53)  # the cabinet's screen, in the picture

_PANEL = pygame.Rect(6, 28, 170, 130)
_HEADING_Y, _NOTE_Y = 8, 34
_SLOT_SIZE, _SLOT_Y, _SLOT_PITCH = (22, 26), 46, 25
_KEYS = pygame.Rect(11, 80, 160, 72)
_COLUMNS = 8
_KEY_SIZE = (_KEYS.width // _COLUMNS, 14)
_HOP_SECONDS, _HOP = 0.1, 2

_KEY = text.style(fonts.BOLD, *text.BODY.colours, drop=1)
_COMMAND = text.style(fonts.SMALL, LIME)
_CHOSEN = {
    _KEY: text.style(fonts.BOLD, UMBER),
    _COMMAND: text.style(fonts.SMALL, UMBER),
}
_SUGGESTED = text.style(fonts.HEADING, VIOLET, outline=True, drop=2)


class LetterScene(Scene):
    takes_text = True

    def __init__(
        self, game: Game, heading: str, alphabet: str, length: int, suggestion: str = ""
    ) -> None:
        """`suggestion` shows faintly until a letter is entered."""
        super().__init__(game)
        self.letters = ""
        self.keys = (*alphabet, ERASE, DONE)
        self.cursor = len(self.keys) - 1 if suggestion else 0
        self._heading = heading
        self._length = length
        self._suggestion = suggestion
        self._entered_at = -_HOP_SECONDS
        self._still = Layer(self._paint)

    @property
    @abstractmethod
    def note(self) -> str:
        """One line above the letters."""

    @abstractmethod
    def finish(self) -> None: ...

    @abstractmethod
    def draw_monitor(self, canvas: pygame.Surface) -> None: ...

    @property
    def is_full(self) -> bool:
        return len(self.letters) == self._length

    def prompts(self) -> Sequence[Prompt]:
        erases = self.letters and not isinstance(self.game.controls.last_used, KeyboardHalf)
        confirm = {ERASE: "erase", DONE: "ok"}.get(self.keys[self.cursor], "add")
        return (
            Prompt(Action.LEFT, "choose"),
            Prompt(Action.CONFIRM, confirm),
            Prompt(Action.BACK, "erase") if erases else BACK,
        )

    def handle(self, press: Press) -> None:
        if press.sideways:
            self._select((self.cursor + press.sideways) % len(self.keys))
        elif press.upwards:
            row, column = divmod(self.cursor, _COLUMNS)
            row = (row - press.upwards) % self._rows
            self._select(min(row * _COLUMNS + column, len(self.keys) - 1))
        elif press.action is Action.CONFIRM:
            self._strike(self.keys[self.cursor])
        elif press.action is Action.PAUSE:
            self._strike(DONE)
        elif press.action is Action.BACK:
            if self.letters and not isinstance(press.device, KeyboardHalf):
                self.erased()  # a keyboard has Backspace for that
            else:
                self.leave()

    def point(self, position: Point, clicked: bool) -> None:
        for index, key in enumerate(self.keys):
            if self._key_area(index).collidepoint(position):
                self._select(index)
                if clicked:
                    self._strike(key)
                return

    def typed(self, text: str) -> None:
        for letter in text.upper():
            self._add(letter)
        if self.letters:
            self.cursor = len(self.keys) - 1  # so that Enter ends it

    def erased(self) -> None:
        self.game.audio.play("back" if self.letters else "deny")
        self.letters = self.letters[:-1]

    def draw(self, canvas: pygame.Surface) -> None:
        self._still.draw(canvas, (self.note, self.cursor))
        for index in range(self._length):
            self._draw_slot(canvas, index)
        self.draw_monitor(canvas)

    @property
    def _rows(self) -> int:
        return -(-len(self.keys) // _COLUMNS)

    def _select(self, index: int) -> None:
        if index != self.cursor:
            self.cursor = index
            self.game.audio.play("cursor")

    def _strike(self, key: str) -> None:
        if key == DONE:
            self.finish()
        elif key == ERASE:
            self.erased()
        else:
            self._add(key)
            if self.is_full:
                self.cursor = len(self.keys) - 1

    def _add(self, letter: str) -> None:
        if self.is_full or letter not in self.keys:
            self.game.audio.play("deny")
            return
        self.letters += letter
        self._entered_at = self.clock
        self.game.audio.play("place")

    def _key_area(self, index: int) -> pygame.Rect:
        row, column = divmod(index, _COLUMNS)
        width, height = _KEY_SIZE
        top = _KEYS.centery - self._rows * height // 2
        area = pygame.Rect(_KEYS.x + column * width, top + row * height, width, height)
        if self.keys[index] == DONE:
            area.width = _KEYS.right - area.left
        return area

    def _paint(self, canvas: pygame.Surface) -> None:
        canvas.blit(picture("arcade/foyer"), (0, 0))
        x = _PANEL.centerx
        text.write(canvas, self._heading, (x, _HEADING_Y), text.HEADLINE, "centre", _PANEL.width)
        draw_panel(canvas, "panel", _PANEL)
        text.write(canvas, self.note, (x, _NOTE_Y), text.ACCENT, "centre", _KEYS.width)
        for index, key in enumerate(self.keys):
            area = self._key_area(index).inflate(-1, -1)
            look = _COMMAND if key in (ERASE, DONE) else _KEY
            if index == self.cursor:
                look = _CHOSEN[look]
            draw_panel(canvas, "panel-lit" if index == self.cursor else "panel-dim", area)
            top = area.centery - look.font.height // 2
            text.write(canvas, key, (area.centerx, top), look, "centre")

    def _draw_slot(self, canvas: pygame.Surface, index: int) -> None:
        slot = pygame.Rect((0, _SLOT_Y), _SLOT_SIZE)
        slot.centerx = _PANEL.centerx + (2 * index + 1 - self._length) * _SLOT_PITCH // 2
        is_next = index == len(self.letters)
        draw_panel(canvas, "panel-neon" if is_next else "panel-black", slot)
        if is_next and int(self.motion_clock * 3) % 2 == 0:
            canvas.fill(GOLD, (slot.x + 5, slot.bottom - 5, slot.width - 10, 2))
        shown, look = (
            (self.letters, text.HEADLINE) if self.letters else (self._suggestion, _SUGGESTED)
        )
        if index < len(shown):
            hops = index == len(self.letters) - 1 and self.clock < self._entered_at + _HOP_SECONDS
            text.write(
                canvas, shown[index], (slot.centerx, slot.y + 5 - _HOP * hops), look, "centre"
            )
