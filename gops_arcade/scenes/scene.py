"""What a screen is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from gops_arcade.controls import Action, Press
from gops_arcade.graphics.canvas import Point
from gops_arcade.graphics.palette import NIGHT_SHADE
from gops_arcade.graphics.text import Align
from gops_arcade.scenes.ui.prompts import Prompt

if TYPE_CHECKING:
    from gops_arcade.scenes.game import Game


class Scene(ABC):
    """Only the top scene of the stack gets presses and time."""

    is_overlay = False  # drawn over the scene beneath
    hides_beneath = False  # an overlay that leaves nothing of that scene in sight
    shade = NIGHT_SHADE  # how many steps an overlay darkens that scene
    music: str | None = None  # None leaves what is playing
    escape_means = Action.BACK
    takes_text = False  # keys that type go to `typed` and `erased`, and give no presses
    prompt_align: Align = "centre"
    deaf_seconds = 0.0  # for `is_deaf`

    def __init__(self, game: Game) -> None:
        self.game = game
        self.clock = 0.0  # seconds spent on top

    @property
    def motion_clock(self) -> float:
        """The clock for large background movement, which reduced motion stops."""
        return 0.0 if self.game.settings.reduced_motion else self.clock

    @property
    def is_deaf(self) -> bool:
        """Whether a press now was probably meant for the screen before. Each scene decides which
        presses it then ignores."""
        return self.clock < self.deaf_seconds

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...

    def prompts(self) -> Sequence[Prompt]:
        return ()

    def handle(self, press: Press) -> None:
        if press.action is Action.BACK:
            self.leave()

    def point(self, position: Point, clicked: bool) -> None:
        """The mouse moved or clicked. By default a click anywhere confirms."""
        if clicked:
            self.handle(Press(Action.CONFIRM, self.game.controls.last_used))

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. False offers it to the scene beneath."""
        return False

    def leave(self) -> None:
        self.game.audio.play("back")
        self.game.stack.pop()

    def update(self, seconds: float) -> None:  # noqa: B027 (the rest are optional)
        """Let time pass."""

    def typed(self, text: str) -> None:  # noqa: B027
        """Any characters at all were typed or pasted."""

    def erased(self) -> None:  # noqa: B027
        """Backspace was pressed while taking text."""

    def draw_footer(self, canvas: pygame.Surface) -> None:  # noqa: B027
        """Draw in the prompt bar, beside the prompts."""

    def on_top(self) -> None:  # noqa: B027
        """The scene has been pushed, or uncovered."""

    def on_removed(self) -> None:  # noqa: B027
        """The scene has left the stack for good."""
