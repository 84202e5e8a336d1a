"""A first-timer's one code, step by step."""

import pygame

from gops_arcade.audio import Audio
from gops_arcade.controls import Action, Device, KeyboardHalf, Press
from gops_arcade.graphics import text, widgets
from gops_arcade.graphics.sprites import draw_centred, draw_panel, sprite
from gops_arcade.rules import Rules
from gops_arcade.scenes.table.code_cards import draw_code_card, draw_status
from gops_arcade.scenes.table.codes import CODES, CodeEntry, Status
from gops_arcade.scenes.ui.prompts import button_icon

CARD = 7
SIZE = 100, 100
_PRAISE_SECONDS = 0.7
# From the top left of its panel:
_TITLE_Y, _CARD_AT = 5, (8, 17)
_STEPS = tuple(pygame.Rect(34, 16 + 12 * n, 60, 12) for n in range(3))
_ADVICE = pygame.Rect(4, 56, 92, 22)
_STATUS = pygame.Rect(14, 80, 72, 15)
_ADVICE_BY_STEP = ("No cursor here!\nPush the gold arrow", "Now the white arrow", "Now lock it in")


def _letter(device: Device, direction: Action | None) -> str:
    """The key for an arrow, where that is a letter, such as W."""
    if direction is None or not isinstance(device, KeyboardHalf) or device.is_encoder:
        return ""
    label = device.label(direction) or ""
    return label if len(label) == 1 else ""


def _spoken(label: str | None) -> str:
    """A bare number would read as a step, or a card."""
    return f"button {label}" if label and label.isdecimal() else str(label)


class Walkthrough:
    """A guest may skip it with Confirm. Anyone else has to get the code right, or press Start."""

    def __init__(self, audio: Audio, is_guest: bool) -> None:
        self.entry = CodeEntry(Rules().deck)
        self.done = False
        self._audio = audio
        self._is_guest = is_guest
        self._wrong: int | None = None
        self._praised_for = 0.0

    @property
    def passed(self) -> bool:
        return self.entry.card == CARD

    @property
    def is_blank(self) -> bool:
        """Back then leaves it, and otherwise only clears the entry."""
        return not self.entry.directions and not self.passed

    def handle(self, press: Press) -> None:
        skips = press.action is Action.CONFIRM and (self._may_skip or self.passed)
        if skips or press.action is Action.PAUSE:
            self.done = True
        elif not self.passed and (sound := self.entry.press(press)):
            self._wrong = None if self.passed else self.entry.card
            if self._wrong:
                self.entry.clear()
            self._audio.play("deny" if self._wrong else sound)

    def update(self, seconds: float) -> None:
        self._praised_for += seconds * self.passed
        self.done |= self._praised_for > _PRAISE_SECONDS

    @property
    def _may_skip(self) -> bool:
        return self._is_guest and self.entry.status is Status.WAITING and not self._wrong

    def draw(
        self, canvas: pygame.Surface, area: pygame.Rect, seat: int, device: Device, clock: float
    ) -> None:
        corner, status = area.topleft, self.entry.status
        title = f"bid the {CARD}"
        text.write(canvas, title, (area.centerx, area.y + _TITLE_Y), text.TITLE, "centre")
        draw_code_card(canvas, (area.x + _CARD_AT[0], area.y + _CARD_AT[1]), "code", seat, CARD)
        given = self.entry.directions
        on_course = given == CODES[CARD][: len(given)] and status is not Status.SPOILT
        step = len(given) + self.passed if on_course else -1
        group, place = CODES[CARD]
        confirm = device.label(Action.CONFIRM) or ""
        icons = (sprite(f"ui/arrow-{group.value}-gold"), sprite(f"ui/arrow-{place.value}"))
        steps = zip((group, place, None), (*icons, button_icon(confirm)), strict=True)
        for index, (action, icon) in enumerate(steps):
            box = _STEPS[index].move(corner)
            draw_panel(canvas, "panel-neon" if index == step else "panel-idle", box)
            mark = "✓" if index < step else str(index + 1)
            text.write(canvas, mark, (box.x + 5, box.y + 4), text.ACCENT)
            nudge = widgets.bob(clock) * (index == step)
            if letter := _letter(device, action):
                draw_centred(canvas, button_icon(letter), box.centerx + 14, box.centery)
                nudge -= 6
            draw_centred(canvas, icon, box.centerx + 4 + nudge, box.centery)
        advice = self._advice(step, device)
        text.write_wrapped(canvas, advice, _ADVICE.move(corner), text.BRIGHT, "centre")
        box = _STATUS.move(corner)
        if self._may_skip:
            text.write(
                canvas, f"{_spoken(confirm)} skips", (box.centerx, box.y + 6), text.QUIET, "centre"
            )
        else:
            draw_status(canvas, box, seat, status, None)

    def _advice(self, step: int, device: Device) -> str:
        if self.passed:
            return "That's it! Nobody saw a thing"
        if self._wrong:
            return f"That was the {self._wrong}. Try again"
        if step < 0:
            return f"Not quite. {_spoken(device.label(Action.BACK))} clears it"
        return _ADVICE_BY_STEP[step]
