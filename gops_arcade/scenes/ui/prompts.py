"""The bar at the foot of the screen that names the buttons of the device last used."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from gops_arcade.controls import DIRECTIONS, Action, Device, KeyboardHalf
from gops_arcade.graphics import fonts, text
from gops_arcade.graphics.canvas import HEIGHT, SAFE_AREA, STAGE, WIDTH, Point
from gops_arcade.graphics.palette import INK
from gops_arcade.graphics.sprites import panel, sprite
from gops_arcade.graphics.text import Align

BAR = pygame.Rect(0, STAGE.bottom, WIDTH, HEIGHT - STAGE.bottom)
TEXT_Y = 168
_GAP, _PROMPT_GAP = 3, 10
_SHAPES = ("cross", "circle", "square", "triangle")
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Prompt(NamedTuple):
    action: Action  # LEFT stands for left and right, UP for up and down
    label: str
    devices: tuple[Device, ...] = ()  # whose buttons to show, if not the device last used


CHOOSE = Prompt(Action.UP, "choose")
OK = Prompt(Action.CONFIRM, "ok")
BACK = Prompt(Action.BACK, "back")


def button_name(device: Device, action: Action, escape_means: Action | None = None) -> str | None:
    if not isinstance(device, KeyboardHalf) or device.is_encoder:
        return "d-pad" if action in DIRECTIONS else device.label(action)
    if action is escape_means:
        return "esc"
    if action not in DIRECTIONS:
        return device.label(action)
    pair = DIRECTIONS[:2] if action in DIRECTIONS[:2] else DIRECTIONS[2:]
    names = (device.label(direction) or "" for direction in pair)
    return "".join(ARROWS.get(name, name[:1]) for name in names)


@functools.lru_cache(maxsize=64)
def button_icon(name: str) -> pygame.Surface:
    if name == "d-pad":
        return sprite("ui/dpad")
    if name in _SHAPES:
        return sprite(f"ui/button-{name}")
    letters = text.label(ARROWS.get(name, name), text.style(fonts.SMALL, INK))
    key = panel("key", (max(10, letters.get_width() + 6), 10)).copy()
    key.blit(letters, ((key.get_width() - letters.get_width()) // 2, 2))
    return key


class PromptBar:
    def __init__(self) -> None:
        self._surface = pygame.Surface(BAR.size)
        self._showing: object = None
        self._areas: list[tuple[pygame.Rect, Action]] = []

    def draw(
        self,
        canvas: pygame.Surface,
        prompts: Sequence[Prompt],
        device: Device,
        escape_means: Action,
        align: Align,
    ) -> None:
        showing = (prompts, device, device.bindings, device.relabellings, escape_means, align)
        if showing != self._showing:
            self._showing = showing
            self._paint(prompts, device, escape_means, align)
        canvas.blit(self._surface, BAR)

    def action_at(self, position: Point) -> Action | None:
        """Prompts can be clicked, which gives the mouse a way back and a way to pause."""
        return next((action for area, action in self._areas if area.collidepoint(position)), None)

    def _paint(
        self, prompts: Sequence[Prompt], device: Device, escape_means: Action, align: Align
    ) -> None:
        pieces: list[tuple[pygame.Surface, int]] = []
        self._areas = []
        x = 0
        for prompt in prompts:
            names = (
                button_name(d, prompt.action, escape_means) for d in prompt.devices or [device]
            )
            icons = [button_icon(name) for name in dict.fromkeys(names) if name]
            if not icons:
                continue  # this device has no such button
            start = x
            for image in (*icons, text.label(prompt.label, text.QUIET)):
                pieces.append((image, x))
                x += image.get_width() + _GAP
            if prompt.action not in DIRECTIONS:
                self._areas.append((pygame.Rect(start, BAR.y, x - start, BAR.h), prompt.action))
            x += _PROMPT_GAP - _GAP
        spare = SAFE_AREA.width - (x - _PROMPT_GAP)
        if spare < 0:
            fonts.misfits.debug("the prompts %s do not fit", prompts)
        left = SAFE_AREA.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        self._surface.fill(INK)
        for image, offset in pieces:
            self._surface.blit(
                image, (left + offset, TEXT_Y - BAR.y - (image.get_height() - 5) // 2)
            )
        for area, _ in self._areas:
            area.x += left
