"""The options, which take effect at once and are remembered."""

from collections.abc import Mapping
from typing import Any

import pygame

from gops_arcade.scenes.game import Game
from gops_arcade.scenes.options.controls import ControlsScene
from gops_arcade.scenes.pages.menu_scene import MenuScene
from gops_arcade.scenes.ui.menu import Button, Menu, Option, option
from gops_arcade.storage.settings import SPEEDS, VOLUMES

_MENU = pygame.Rect(56, 31, 208, 110)
_SWITCH = {False: "off", True: "on"}
_LEVELS = {level: f"{level * 10}%" if level else "off" for level in VOLUMES}


class OptionsScene(MenuScene):
    is_overlay = True
    heading = "options"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        setting = self._setting
        rows: list[Button | Option] = [
            setting("speed", "speed", {s: s for s in SPEEDS}, "How long each reveal takes."),
            setting("music", "music_volume", _LEVELS, "How loud the music is."),
            setting("effects", "effects_volume", _LEVELS, "How loud cards and voices are."),
            setting("coach", "coach", _SWITCH, "Suggests a bid in single-player matches."),
            setting(
                "pixels",
                "whole_pixels",
                {True: "even", False: "fill"},
                "Pixels of one size, or the largest picture.",
            ),
            setting("scanlines", "scanlines", _SWITCH, "The look of an arcade monitor."),
            setting("reduced motion", "reduced_motion", _SWITCH, "No shakes, flashes or wipes."),
            setting("rumble", "rumble", _SWITCH, "Pads shake when the cards clash."),
            setting(
                "cabinet",
                "cabinet",
                _SWITCH,
                "Hides Quit and erasing, and goes back to the title when left alone.",
            ),
            Button("controls", lambda: game.stack.push(ControlsScene(game)), "Change the buttons."),
        ]
        if not game.display.always_fullscreen:
            fullscreen = option(
                "fullscreen",
                _SWITCH,
                lambda: game.display.mode.fullscreen,
                game.settings_changed,
                "Fill the screen. F11 does the same.",
            )
            rows.insert(4, fullscreen)
        self.menu = Menu(game.audio, rows, _MENU, row_height=_MENU.height // len(rows))

    def _setting(self, label: str, name: str, values: Mapping[Any, str], help: str) -> Option:
        settings = self.game.settings

        def put(value: object) -> None:
            setattr(settings, name, value)
            self.game.settings_changed()

        return option(
            label, values, lambda: getattr(settings, name), put, help, values is not _LEVELS
        )
