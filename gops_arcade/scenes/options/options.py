"""The options, which take effect at once and are remembered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import pygame

from gops_arcade.graphics.canvas import Layer
from gops_arcade.graphics.sprites import draw_panel, sprite
from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.controls import ControlsScene
from gops_arcade.scenes.options.deck import paint_room
from gops_arcade.scenes.pages.menu_scene import MenuScene, draw_help
from gops_arcade.scenes.table.prizes import draw_tag
from gops_arcade.scenes.ui.menu import Button, Option, PlacedMenu, option, switch
from gops_arcade.storage.settings import SPEEDS, VOLUMES

_PANELS = [pygame.Rect(x, y, 152, 52) for x in (5, 163) for y in (32, 92)]
_TOP_MARGIN, _ROWS_HEIGHT, _VALUE_WIDTH = 7, 42, 52
_LEVELS = {level: f"{level * 10}%" if level else "off" for level in VOLUMES}


def _level_at(across: float) -> int:
    """The meter has a bar for each level, and half a bar's margin at either end."""
    return min(int(across * len(VOLUMES) + 0.5), VOLUMES[-1])


class _Group(NamedTuple):
    name: str
    plate: str
    rows: list[Button | Option]


class OptionsScene(MenuScene):
    is_overlay = hides_beneath = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._groups = [
            _Group("play", "spades", self._play_rows()),
            _Group("sound and feel", "hearts", self._sound_rows()),
            _Group("screen", "clubs", self._screen_rows()),
            _Group("machine", "violet", self._machine_rows()),
        ]
        rows, places = [], []
        for group, panel in zip(self._groups, _PANELS, strict=True):
            pitch = _ROWS_HEIGHT // len(group.rows)
            for n, row in enumerate(group.rows):
                rows.append(row)
                places.append(
                    pygame.Rect(panel.x, panel.y + _TOP_MARGIN + n * pitch, panel.w, pitch)
                )
        self.menu = PlacedMenu(game.audio, rows, places)
        self.menu.value_width = _VALUE_WIDTH
        self._page = Layer(self._paint)

    def _play_rows(self) -> list[Button | Option]:
        speeds, motions = {s: s for s in SPEEDS}, {False: "full", True: "reduced"}
        calm = "Reduced motion has no shakes, flashes or wipes."
        return [
            option("speed", speeds, *self._kept("speed"), "How long a reveal takes.", icon="speed"),
            switch("coach", *self._kept("coach"), "Suggests a bid when you play alone.", "coach"),
            option("motion", motions, *self._kept("reduced_motion"), calm, icon="motion"),
        ]

    def _sound_rows(self) -> list[Button | Option]:
        return [
            self._volume("music", "How loud the music is."),
            self._volume("effects", "How loud cards and voices are."),
            switch("rumble", *self._kept("rumble"), "Pads shake when the cards clash.", "rumble"),
        ]

    def _screen_rows(self) -> list[Button | Option]:
        game = self.game
        fullscreen = switch(
            "fullscreen",
            lambda: game.display.mode.fullscreen,
            game.settings_changed,
            "Fill the screen. F11 does the same.",
            "fullscreen",
        )
        sizes, about = {True: "even", False: "fill"}, "Pixels of one size, or the largest picture."
        return [
            *([] if game.display.always_fullscreen else [fullscreen]),
            option("pixels", sizes, *self._kept("whole_pixels"), about, icon="pixels"),
            switch("scanlines", *self._kept("scanlines"), "An arcade monitor's look.", "scanlines"),
        ]

    def _machine_rows(self) -> list[Button | Option]:
        game, about = self.game, "Hides Quit and erasing, and goes back to the title when idle."
        return [
            switch("cabinet", *self._kept("cabinet"), about, "cabinet"),
            Button(
                "controls",
                lambda: game.stack.push(ControlsScene(game)),
                "See and change the keys and buttons.",
                "arcade",
            ),
        ]

    def _volume(self, label: str, help: str) -> Option:
        get, put = self._kept(f"{label}_volume")
        row = option(label, _LEVELS, get, put, help, wraps=False, icon=label)
        return replace(
            row,
            picture=lambda: sprite(f"icons/level-{get()}"),
            slide=lambda across: put(_level_at(across)),
        )

    def _kept(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        """How to get a setting, and how to put it."""

        def put(value: object) -> None:
            setattr(self.game.settings, name, value)
            self.game.settings_changed()

        return partial(getattr, self.game.settings, name), put

    def draw(self, canvas: pygame.Surface) -> None:
        self._page.draw(canvas)
        self.menu.draw(canvas, self.clock)
        draw_help(canvas, self.help)

    def _paint(self, canvas: pygame.Surface) -> None:
        paint_room(canvas, "options")
        for group, panel in zip(self._groups, _PANELS, strict=True):
            draw_panel(canvas, "panel", panel)
            draw_tag(canvas, group.name, (panel.centerx, panel.top - 5), group.plate)
